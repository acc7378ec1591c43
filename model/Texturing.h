#pragma once

#include "model/Map.h"

namespace tarn {

// What dropping an image on something does. A texture that takes another's place keeps its width.

struct DroppedTexture {
    Path file;
    vec2 size; ///< In metres, where nothing else says how wide it is.
};

/// Pixel art is as large as on a sprite, and anything else is 2 m wide.
DroppedTexture droppedTexture(const Path& file, ivec2 pixels, const MapSettings& settings);

void applyTexture(Mesh& mesh, const DroppedTexture& texture);
void applyTexture(Room& room, int side, const DroppedTexture& texture);
void applyToAllWalls(Room& room, const DroppedTexture& texture);

} // namespace tarn
