#pragma once

#include "model/Image.h"
#include "model/tiles/TerrainRules.h"

#include <span>

namespace tarn {

/// Adds the terrain that a block of a sheet shows in one of the usual layouts: 3 x 3, with any inner corners
/// that are near it; 16 corner or edge tiles; or 47 tiles. Where several layouts have its size, the pixels
/// decide. What surrounds the terrain becomes one too, if the sheet has a plain tile of it. Nothing if no
/// layout fits.
std::optional<TerrainIndex> addTerrainFromBlock(Tileset& tileset, const Image& sheet, const PixelRect& block);

/// Adds a terrain that wholly covers some tiles to a set or, past the last, to a new one. Nothing if the set is
/// full.
std::optional<TerrainIndex> addTerrain(Tileset& tileset, int set, std::span<const ivec2> tiles);

/// With its marks, and its set if it was the last.
void removeTerrain(Tileset& tileset, TerrainIndex index);

/// The tile that shows the most of it.
std::optional<ivec2> emblemOf(const Tileset& tileset, TerrainIndex index);

} // namespace tarn
