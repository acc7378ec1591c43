#pragma once

#include "model/Image.h"
#include "model/tiles/Terrains.h"

namespace tarn {

/// Adds the terrain that a block of a sheet shows in one of the usual layouts: 3 x 3, with any inner corners
/// that are near it; 16 corner or edge tiles; or 47 tiles. Where several layouts have its size, the pixels
/// decide. What surrounds the terrain becomes one too, if the sheet has a plain tile of it. Nothing if no
/// layout fits.
std::optional<TerrainIndex> addTerrainFromBlock(Tileset& tileset, const Image& sheet, const PixelRect& block);

} // namespace tarn
