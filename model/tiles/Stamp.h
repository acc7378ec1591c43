#pragma once

#include "model/Assets.h"
#include "model/tiles/TileGrid.h"

namespace tarn {

/// A block of tiles to paint with, from cell (0, 0). It has its own numbers, so it means the same in any map.
struct Stamp {
    TileRanges ranges;
    TileGrid cells;
    ivec2 size{0};

    bool empty() const { return cells.chunkCount() == 0; }
};

enum class StampTurn { LeftRight, UpDown, Clockwise, Anticlockwise };

/// The columns in which a palette shows a tileset of separate images.
constexpr int collectionColumns = 5;

/// Where a palette shows a tile, in columns and rows.
ivec2 placeInPalette(const Tileset& tileset, ivec2 tile);

/// The tiles as they lie in the palette. Of several, those that are blank and mean nothing are left out, so
/// that the corners of a tree wipe nothing.
Stamp stampOfTiles(const Assets& assets, const Path& tileset, std::span<const ivec2> tiles);
Stamp stampOfRegion(const TileRanges& ranges, const TileGrid& tiles, const PixelRect& region);

Stamp turned(const Stamp& stamp, StampTurn turn);

/// Gives numbers to all of a tileset, unless this tile has one. Zero if the numbers have run out.
Cell numberTile(TileRanges& ranges, const TileName& tile, const Assets& assets);
/// In a map's numbers, to which it adds any that it needs. Nothing if they have run out.
std::optional<Stamp> renumbered(const Stamp& stamp, TileRanges ranges, const Assets& assets);

/// Those of the stamp's tiles that are of the same tileset as its first.
std::vector<TileName> tilesIn(const Stamp& stamp);

} // namespace tarn
