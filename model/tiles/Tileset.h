#pragma once

#include "model/Marker.h"

#include <map>

namespace tarn {

// A tile is known by its column and row, so it keeps its picture when its sheet grows. A tileset of separate
// images has one row.

struct TileFrame {
    ivec2 tile{0};
    int milliseconds = 100;
    Source source;
};

/// What is said of one tile. Most tiles of a sheet need none.
struct Tile {
    ivec2 at{0};
    Path src; ///< In a tileset with no sheet.
    std::optional<PixelRect> rect;
    std::string className;
    /// If set, it stands upright, with its foot at the bottom of the cell this many rows below its own.
    std::optional<int> stand;
    float chance = 1; ///< Its weight where a tile is picked at random.
    std::vector<TileFrame> frames;
    std::vector<Collider> colliders;
    Properties properties;
    Source source;
};

struct Terrain {
    std::string name;
    Color color;
    float chance = 1;
    Properties properties;
    Source source;
};

enum class TerrainKind { Corner, Edge, Mixed };

/// A tile's terrain at each edge and corner, clockwise from the top edge: 0 for none, else 1 + its index.
using TerrainMarks = std::array<std::uint8_t, 8>;

/// Terrains that can meet, and the tiles that show them.
struct TerrainSet {
    std::string name;
    TerrainKind kind = TerrainKind::Corner;
    std::vector<Terrain> terrains;
    std::map<ivec2, TerrainMarks, ByRows> tiles;
    Properties properties;
    Source source;
};

/// How a tile that is not the size of its layer's cells is drawn.
enum class TileFit { Own, Stretch, Keep };

struct Tileset {
    std::string name;
    std::string className;
    Path src; ///< The sheet. With none, each tile has its own image.
    ivec2 tileSize{16};
    int margin = 0;
    int spacing = 0;
    std::optional<Color> colorKey;
    vec2 offset{0}; ///< In pixels, right and down.
    TileFit fit = TileFit::Own;
    std::map<ivec2, Tile, ByRows> tiles;
    std::vector<TerrainSet> terrainSets;
    Properties properties;
    Source source;
    Source document; ///< What stands before and after the root element.

    /// Null if nothing is said of it.
    const Tile* tile(ivec2 at) const;
    /// Adds it if nothing was said of it.
    Tile& describe(ivec2 at);

    PixelRect rectOnSheet(ivec2 at) const;
    /// The columns and rows of whole tiles that a sheet of that size holds.
    ivec2 gridOn(ivec2 sheetSize) const;
};

using TilesetPtr = std::shared_ptr<const Tileset>;

} // namespace tarn
