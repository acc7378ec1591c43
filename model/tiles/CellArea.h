#pragma once

#include "model/Limits.h"
#include "model/tiles/TileGrid.h"

namespace tarn {

/// Cells side by side in one row.
struct Span {
    ivec2 start{0};
    int length = 0;

    PixelRect rect() const { return {start.x, start.y, length, 1}; }
};

using CellArea = std::vector<Span>;

constexpr PixelRect allCells{-limits::tileExtent, -limits::tileExtent, 2 * limits::tileExtent,
                             2 * limits::tileExtent};
/// In one fill or one shape.
constexpr std::int64_t mostCellsAtOnce = std::int64_t{1} << 24U;

inline std::int64_t cellCount(const PixelRect& rect) {
    return std::int64_t{rect.width} * rect.height;
}

/// The least rectangle that holds both cells.
inline PixelRect rectThrough(ivec2 corner, ivec2 opposite) {
    return PixelRect::between(glm::min(corner, opposite), glm::max(corner, opposite) + 1);
}

PixelRect rectAround(std::span<const ivec2> places);

/// The rectangle or, if round, the ellipse within it.
CellArea areaOf(const PixelRect& rect, bool round = false);

/// A straight line, with both its ends. Without diagonal steps, each place shares a side with the next.
std::vector<ivec2> placesAlong(ivec2 from, ivec2 to, bool diagonals);

/// Whether two cells that differ still count as the same ground.
using Likeness = std::function<bool(Cell, Cell)>;

/// The cells like the one at the start that join it by their sides, within the clip. Empty cells that tiles do
/// not enclose would never end, so they stop at the edge of the room. Nothing if they are too many.
std::optional<CellArea> floodFrom(const TileGrid& tiles, ivec2 start, const PixelRect& clip,
                                  const PixelRect& room, const Likeness& alike);

} // namespace tarn
