#pragma once

#include "model/tiles/TerrainRules.h"
#include "model/tiles/TileCanvas.h"

namespace tarn {

// Corners and edges are points of a grid of half cells, on which the middle of cell c is at 2c + 1.

struct TerrainWish {
    int terrain = 0;
    int ground = 0;      ///< What is taken to be wherever no tile of the set says.
    bool erases = false; ///< Then only tiles of the set change.
    std::uint32_t seed = 0;
};

/// Puts a terrain on some points, and chooses the tiles that touch them. Where no tile fits, it changes as
/// little of what is around as will make one fit, which is how two terrains come to meet through a third.
void solveTerrain(TileCanvas& canvas, const TerrainRules& rules, const CellArea& points,
                  const TerrainWish& wish);

/// The cells that have any of these points on their outline.
PixelRect cellsTouching(const PixelRect& points);

} // namespace tarn
