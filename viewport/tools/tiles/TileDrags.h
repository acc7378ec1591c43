#pragma once

#include "viewport/tools/Tool.h"
#include "viewport/tools/tiles/TileWork.h"

namespace tarn {

/// All that a gesture paints with.
struct TileJob {
    TileWork work;
    std::unique_ptr<Ink> ink;
    QString name; ///< Of its undo step.
};

/// Follows the pointer or, if straight, goes to it from the start. It leaves where it ends in last.
std::unique_ptr<Drag> makeStrokeDrag(TileJob job, vec2 start, bool straight, std::optional<vec2>& last);
std::unique_ptr<Drag> makeTileShapeDrag(TileJob job, ivec2 start, bool round);
/// Takes the tiles that it spans as the stamp: from the layer or, if that has none there, the topmost that has.
std::unique_ptr<Drag> makePickDrag(const Layer& layer, const Pointer& pointer);

/// Makes a piece of a map the stamp, and shows its tiles in the palette.
void chooseStamp(Document& document, Stamp stamp);

/// In cells.
int tileBrushWidth(const ToolSettings& settings);

} // namespace tarn
