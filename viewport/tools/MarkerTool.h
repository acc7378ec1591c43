#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// Draws one marker, and is then done.
std::unique_ptr<Tool> makeMarkerTool(MarkerShape shape);
/// Something else that is drawn as a marker is, but on the grid.
struct Outlined {
    QString name;         ///< Of the edit.
    bool repeats = false; ///< The tool stays in hand for another.
    /// From its corners on the ground, in the layer that it goes to.
    std::function<Object(const ToolContext&, Points)> make;
};

std::unique_ptr<Tool> makeOutlineTool(MarkerShape shape, Outlined outlined);

/// The corners of the one selected marker or hatch. A polygon's or a line's also add and remove points.
std::vector<Handle> markerHandles(const ToolContext& context);

} // namespace tarn
