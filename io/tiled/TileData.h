#pragma once

#include "io/tiled/Reader.h"
#include "io/tiled/Writer.h"

#include <functional>

// A layer's <data>. A gid has the bits of a Cell, so tiles copy straight in and out.
namespace tarn::tiled {

/// Only hexagonal maps use this bit of a gid, and the others must clear it.
constexpr Cell hexagonalTurn = 1U << 28U;

/// Empty ones included, in all of a map's layers.
constexpr std::int64_t mostClaimedCells =
    std::int64_t{limits::tileChunks} * TileGrid::chunkSide * TileGrid::chunkSide;

/// Refuses a map that claims more cells or blocks of them than the limits, before any is unpacked.
void checkClaimedCells(Reader& reader, const XmlNode& map, ivec2 mapSize);

/// Leaves only the encoding in the element. Returns the highest tile number.
int readTileData(Reader& reader, XmlNode& data, const PixelRect& area, TileGrid& tiles);

struct DataLayout {
    std::optional<ivec2> mapSize; ///< With none, the data is in chunks.
    ivec2 chunkSize{16};
    int compressionLevel = -1;
    std::function<void(std::span<Cell>)> toGids;
};

/// In the encoding that was kept, or else as CSV.
XmlNode dataElement(Draft data, const TileGrid& tiles, const DataLayout& layout);

} // namespace tarn::tiled
