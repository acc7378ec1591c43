#pragma once

#include "io/tiled/Tree.h"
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
/// The shape that its tile had, which its entities' scales go by. Nothing if opening a Tiled map did not make
/// it.
std::optional<TileShape> shapeAsMade(const Definition& definition);
/// Whether nobody has edited it, though its tile may have changed since.
bool isAsMade(const Definition& definition);
/// Whether it has nothing to add to its tile, so that Tiled's gid stands for all of it.
bool isPlainTile(const Definition& definition, const Assets& assets);
/// Whether it was made from that tile, or from the one of which the map embeds a copy.
bool isMadeFrom(const Definition& definition, const TileName& tile, const TileRanges& ranges,
                const Assets& assets);

// The kept attributes of a tile object that names its own definition, which may not lead back to the tile.
constexpr std::string_view tileNote = "tile-number";
constexpr std::string_view definitionNote = "definition";
constexpr std::string_view pivotNote = "pivot";

void putPair(XmlNode& node, std::string_view name, vec2 pair);
std::optional<vec2> pairIn(const XmlNode& node, std::string_view name);

vec2 pivotOf(const Definition& definition, const TileShape& shape);
/// Flips the sprite where it is, as Tiled does. A negative scale would flip it about its anchor instead.
Override flipOverride(Cell flips, vec2 size, vec2 pivot);

/// From an entity's position to the anchor of the tile object that covers the same pixels, on the screen.
/// The signs are those of that object's width and height.
vec2 anchorOffset(const TileShape& shape, vec2 pivot, const Transform& transform, vec2 signs);

} // namespace tarn::tiled
