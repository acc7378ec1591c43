#pragma once

#include "model/Map.h"

namespace tarn::tiled {

/// The cells that hold all tiles of all layers.
PixelRect cellsWithTiles(const Map& map);

/// In pixels: a finite map's size or, for an infinite one, the chunks that Tiled takes it to cover.
std::optional<PixelRect> boundsInTiled(const Map& map, std::optional<ivec2> size, ivec2 cellSize);

} // namespace tarn::tiled
