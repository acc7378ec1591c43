#pragma once

#include "model/Map.h"

namespace tarn {

PixelRect cellsUnder(const PixelRect& pixels, const Layer& layer);

/// The layer's cells that the map's bounds cover, outside which no tile is painted. Nothing if the map has no
/// end.
std::optional<PixelRect> cellsInBounds(const Map& map, const Layer& layer);

} // namespace tarn
