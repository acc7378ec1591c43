#pragma once

#include "model/Foreign.h"
#include "model/Math.h"
#include "model/Path.h"

#include <optional>

namespace tarn {

/// A tile's number in its map, with its flips. Zero is no tile.
using Cell = std::uint32_t;

/// The diagonal flip swaps x and y, and comes before the others.
constexpr Cell flipX = 1U << 31U;
constexpr Cell flipY = 1U << 30U;
constexpr Cell flipDiagonal = 1U << 29U;
constexpr Cell allFlips = flipX | flipY | flipDiagonal;

constexpr int numberOf(Cell cell) {
    return static_cast<int>(cell & ~allFlips);
}

/// Numbers a block of a tileset's tiles, row by row. A range never changes, so no cell is ever renumbered: a
/// sheet that has grown gets a second range.
struct TileRange {
    Path src;
    int first = 1;
    ivec2 size{1}; ///< Columns and rows.
    Source source;

    std::int64_t end() const { return first + std::int64_t{size.x} * size.y; }
};

/// In the order of their numbers, which do not overlap.
using TileRanges = std::vector<TileRange>;

struct TileName {
    Path tileset;
    ivec2 at{0};

    bool operator==(const TileName&) const = default;
};

/// Nothing if no range holds its number.
std::optional<TileName> tileOf(const TileRanges& ranges, Cell cell);
/// By the first range that holds the tile, so that it has one number. Zero if none does.
Cell cellOf(const TileRanges& ranges, const TileName& tile);
/// Adds a range, unless all of a grid of that size has numbers. False if the numbers have run out.
bool numberTiles(TileRanges& ranges, const Path& tileset, ivec2 grid);

} // namespace tarn
