#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// Draws one marker, and is then done.
std::unique_ptr<Tool> makeMarkerTool(MarkerShape shape);
/// The same for a room, from a rectangle or a polygon.
std::unique_ptr<Tool> makeRoomTool(MarkerShape shape);

/// The corners of the one selected marker or room. A polygon's or a line's also add and remove points.
std::vector<Handle> markerHandles(const ToolContext& context);

} // namespace tarn
