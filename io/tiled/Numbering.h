#pragma once

#include "io/tiled/Writer.h"
#include "model/Assets.h"

#include <span>

namespace tarn::tiled {

/// The tilesets that a map is written with, and the gids of their tiles. Numbers stay as they are wherever they
/// can.
class Numbering {
public:
    Numbering(Writer& writer, const Map& map, const Assets& assets, const std::vector<TileName>& ofObjects);

    std::vector<XmlNode> tilesetElements() const;
    /// Zero if the map has no such tileset.
    Cell gidOf(const TileName& tile) const;
    void toGids(std::span<Cell> cells) const;
    bool isWithinLimit() const { return entries_.empty() || entries_.back().first <= limits::tileNumbers; }

private:
    struct Entry {
        Path src;
        TilesetPtr tileset; ///< Null if it cannot be read.
        std::vector<const TileRange*> ranges;
        ivec2 needed{0};
        ivec2 grid{0};
        bool isEmbedded = false;
        int first = 0;
    };

    Entry& entryFor(const Path& src);
    void findNeededTiles(Entry& entry);
    const std::vector<std::uint8_t>& usedNumbers();
    void assignGids();

    Writer& writer_;
    const Map& map_;
    const Assets& assets_;
    std::vector<Entry> entries_;
    std::vector<std::uint8_t> used_;
    std::vector<Cell> gids_; ///< By number. Empty if each is its own gid.
};

} // namespace tarn::tiled
