#pragma once

#include "model/Assets.h"

#include <QImage>

#include <span>

namespace tarn {

// Several tiles of a sheet as one thing, such as a house. Points are in pixels from its top left.

/// With the spacing between them closed up.
QImage blockPicture(const Tileset& tileset, std::span<const ivec2> tiles, const Assets& assets);

/// A shape that several of the tiles share comes once.
std::vector<Collider> collidersOfBlock(const Tileset& tileset, std::span<const ivec2> tiles);
/// Each tile gets the shapes that meet it, with upright rectangles cut to it. The first gets any that meet
/// none.
void shareOutColliders(Tileset& tileset, std::span<const ivec2> tiles, const std::vector<Collider>& colliders);

} // namespace tarn
