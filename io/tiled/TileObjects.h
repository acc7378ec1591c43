#pragma once

#include "model/Assets.h"
#include "model/Map.h"

// A tile object is an entity whose definition is one sprite, which stands at the object's anchor.
namespace tarn::tiled {

/// In pixels.
struct TileShape {
    vec2 size{1};
    vec2 anchor{0}; ///< From the top left.
};

/// Nothing if the tileset has no picture for it.
std::optional<TileShape> shapeOfTile(const Tileset& tileset, ivec2 at);
Definition definitionOfTile(const TileName& tile, const Tileset& tileset, const TileShape& shape);
/// What its tile makes now. Nothing if it has no tile that can be read.
std::optional<Definition> remadeFromTile(const Definition& definition, const Assets& assets);
/// Whether it says just what its tile does, so that Tiled's gid stands for all of it.
bool isPlainTile(const Definition& definition, const Assets& assets);

/// Flips the sprite where it is, as Tiled does. A negative scale would flip it about its anchor instead.
Override flipOverride(Cell flips, vec2 size, vec2 pivot);

/// From an entity's position to the anchor of the tile object that covers the same pixels, on the screen.
vec2 anchorOffset(const TileShape& shape, vec2 pivot, const Transform& transform);

} // namespace tarn::tiled
