#pragma once

#include "io/tiled/Numbering.h"
#include "io/tiled/Templates.h"
#include "io/tiled/TileObjects.h"

namespace tarn::tiled {

/// Writes markers as shapes, entities that come from tiles as tile objects, and all else as points.
class ObjectWriter {
public:
    /// Gives every object its id in Tiled, since a property may name any of them.
    ObjectWriter(Writer& writer, const Map& map, const Assets& assets,
                 const std::vector<std::vector<const Object*>>& byLayer);

    std::vector<TileName> tiles() const;
    XmlNode write(const Object& object, const Numbering& numbering);

    int nextId = 1;

private:
    struct TileUse {
        TileName name;
        TileShape shape;
        vec2 pivot{0}; ///< The definition's own.
        bool isPlain = false;
    };

    std::optional<TileUse> tileOfDefinition(const Path& path) const;
    /// The tile that it was read with, where its definition does not lead to one of the map's.
    std::optional<TileUse> notedTileOf(const Object& object) const;
    const TileUse* findTile(const Object& object) const;

    // Each takes from the object whatever Tiled carries, and leaves what has to be added.
    /// Gives its flips.
    Cell writeTileObject(Draft& draft, Object& rest, const TileUse& tile, Cell gid) const;
    void writeMarker(Draft& draft, Object& rest, const Numbering& numbering) const;
    void writePlace(Draft& draft, Object& rest, vec2 offset) const;

    Writer& writer_;
    const TileRanges& ranges_;
    const Assets& assets_;
    double pixelsPerUnit_;
    Templates templates_;
    std::map<Path, std::optional<TileUse>> tiles_; ///< By definition.
    std::unordered_map<ObjectId, TileUse> notedTiles_;
};

} // namespace tarn::tiled
