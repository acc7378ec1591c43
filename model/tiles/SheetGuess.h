#pragma once

#include "model/Image.h"
#include "model/tiles/Tileset.h"

namespace tarn {

/// The tile size, margin, spacing and colour key that a sheet seems to have.
Tileset guessTileset(const Image& sheet);

} // namespace tarn
