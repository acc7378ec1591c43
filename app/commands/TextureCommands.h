#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// A side of a room, or a piece of geometry.
struct TextureTarget {
    ObjectId object;
    int side = floorSide;
    bool takesAllWalls = false;
};

/// What is under the pointer, if that takes a texture and is not locked. Shift means all of a room's walls.
std::optional<TextureTarget> textureTargetAt(const ToolContext& context, const Pointer& pointer);

/// Nothing for what is no image, and for one with clear pixels or a definition of its own, which is a sprite.
std::optional<Edit> texturing(const Document& document, const TextureTarget& target, const Path& image);

} // namespace tarn
