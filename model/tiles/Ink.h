#pragma once

#include "model/tiles/Stamp.h"
#include "model/tiles/TileCanvas.h"

namespace tarn {

/// A straight piece of a stroke. Its points are in cells, with their fractions.
struct StrokePiece {
    vec2 start{0}; ///< Of the whole stroke.
    vec2 from{0};
    vec2 to{0};
    int width = 1;
};

/// What the tile tools lay down. Each tool works with any.
class Ink {
public:
    virtual ~Ink() = default;

    virtual void stroke(TileCanvas& canvas, const StrokePiece& piece) const;
    virtual void shape(TileCanvas& canvas, const PixelRect& rect, bool round) const;
    /// A pattern starts at the anchor.
    virtual void fill(TileCanvas& canvas, const CellArea& area, ivec2 anchor) const = 0;
    /// As a Likeness, for finding what to fill.
    virtual bool areAlike(Cell /*a*/, Cell /*b*/) const { return false; }
};

/// Where a stamp lies that is held over a cell.
PixelRect stampRect(ivec2 centre, ivec2 size);

std::unique_ptr<Ink> makeEraserInk();
/// Repeats a stamp side by side, so that a dragged tree does not paint over itself. It must not be empty.
std::unique_ptr<Ink> makeStampInk(Stamp stamp);
/// Puts any of a stamp's tiles in each cell, by their chances. It must not be empty.
std::unique_ptr<Ink> makeRandomInk(const Stamp& stamp, const Assets& assets, std::uint32_t seed);

} // namespace tarn
