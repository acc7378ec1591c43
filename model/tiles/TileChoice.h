#pragma once

#include "model/tiles/Stamp.h"
#include "model/tiles/TerrainRules.h"

namespace tarn {

/// What is chosen in the palette, and so what the tile tools paint with: a terrain, or else the stamp.
struct TileChoice {
    Path tileset;
    std::vector<ivec2> tiles;
    std::optional<TerrainIndex> terrain;
    Stamp stamp; ///< Those tiles, perhaps turned, or a piece of a map.

    bool empty() const { return !terrain && stamp.empty(); }
};

} // namespace tarn
