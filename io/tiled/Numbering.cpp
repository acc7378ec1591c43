#include "io/tiled/Numbering.h"

#include "io/tiled/RangeReader.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tiled.h"
#include "io/tiled/Tilesets.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

/// Whether its numbers count as ids do.
bool countsAsIds(const TileRange& range, int columns) {
    return range.size.x == columns || isUnfolded(range) || (range.size.y == 1 && range.size.x < columns);
}

int wishedGid(const TileRange& range) {
    return plainNumber(valueOr(keptIn(range.source), "firstgid")).value_or(range.first);
}

} // namespace

Numbering::Numbering(Writer& writer, const Map& map, const Assets& assets,
                     const std::vector<TileName>& ofObjects)
    : writer_(writer), map_(map), assets_(assets) {
    for (const TileRange& range : map.tileRanges) {
        Entry& entry = entryFor(range.src);
        // A sheet that has grown has several ranges too, but of different sizes.
        if (std::ranges::count(entry.ranges, range.size, &TileRange::size) > 0) {
            writer.warn(fmt::format("{} was listed twice and is now listed once, so some tiles have new gids",
                                    range.src.fileName()));
        }
        entry.ranges.push_back(&range);
    }
    // An empty tileset shares its first gid with the next.
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::pair(wishedGid(*entry.ranges.front()), -entry.ranges.front()->first);
    });
    for (const TileName& tile : ofObjects) {
        Entry& entry = entryFor(tile.tileset);
        entry.needed = glm::max(entry.needed, tile.at + 1);
    }
    for (Entry& entry : entries_) {
        findNeededTiles(entry);
    }
    assignGids();
}

Numbering::Entry& Numbering::entryFor(const Path& src) {
    const TilesetPtr tileset = assets_.findTileset(src);
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.src == src || (tileset && entry.tileset == tileset);
    });
    return found != entries_.end() ? *found : entries_.emplace_back(Entry{src, tileset});
}

const std::vector<std::uint8_t>& Numbering::usedNumbers() {
    if (used_.empty()) {
        used_.resize(map_.tileRanges.back().end() + 1); // The last stands for all that are past the ranges.
        for (const Layer& layer : map_.layers) {
            layer.tiles.forEachChunk([&](ivec2, const TileGrid::Chunk& cells) {
                for (const Cell cell : cells) {
                    used_[std::min<size_t>(numberOf(cell), used_.size() - 1)] = 1;
                }
            });
        }
    }
    return used_;
}

void Numbering::findNeededTiles(Entry& entry) {
    const ivec2 own = entry.tileset ? idGridOf(*entry.tileset) : ivec2(0);
    for (const TileRange* range : entry.ranges) {
        if (!entry.tileset || range->size.x == own.x) {
            entry.needed = glm::max(entry.needed, range->size);
        } else if (!isUnfolded(*range)) {
            for (int number = range->first; number < range->end(); ++number) {
                if (usedNumbers()[number] != 0) {
                    entry.needed = glm::max(entry.needed, placeOfId(number - range->first, range->size.x) + 1);
                }
            }
        }
    }
    entry.grid = entry.tileset ? idGridOf(*entry.tileset, entry.needed) : entry.needed;
    const bool hasOutgrown = entry.tileset && !isCollection(*entry.tileset) && entry.grid.x != own.x;
    entry.isEmbedded = entry.tileset && (isTarnTileset(entry.src) || hasOutgrown);
    if (hasOutgrown && !isTarnTileset(entry.src)) {
        writer_.warn(
            fmt::format("the map holds its own copy of {}, which has no ids for its sheet's new columns",
                        entry.src.fileName()));
    } else if (!entry.tileset && isTarnTileset(entry.src)) {
        writer_.warn(fmt::format("{} cannot be read, so Tiled gets no copy of it", entry.src.fileName()));
    }
}

void Numbering::assignGids() {
    std::int64_t next = 1;
    bool staysAlike = true;
    for (Entry& entry : entries_) {
        const TileRange* range = entry.ranges.empty() ? nullptr : entry.ranges.front();
        const bool isAsRead = entry.ranges.size() == 1 && countsAsIds(*range, entry.grid.x);
        const bool isEmpty = entry.grid.x == 0 && !(range && isUnfolded(*range));
        entry.first = static_cast<int>(std::max<std::int64_t>(next, range ? wishedGid(*range) : 1));
        staysAlike = staysAlike && (!range || isEmpty || (isAsRead && entry.first == range->first));
        const ivec2 last = isAsRead ? glm::max(range->size, entry.needed) : entry.grid;
        next = entry.first + (isEmpty ? 0 : idOfPlace(last - 1, entry.grid.x) + 1);
    }
    if (staysAlike) {
        return;
    }
    gids_.resize(map_.tileRanges.back().end());
    for (const Entry& entry : entries_) {
        for (const TileRange* range : entry.ranges) {
            for (int number = range->first; number < range->end(); ++number) {
                gids_[number] =
                    entry.first + idOfPlace(placeOfId(number - range->first, range->size.x), entry.grid.x);
            }
        }
    }
}

std::vector<XmlNode> Numbering::tilesetElements() const {
    std::vector<XmlNode> elements;
    for (const Entry& entry : entries_) {
        if (entry.isEmbedded) {
            elements.push_back(tilesetElement(writer_, *entry.tileset, entry.grid, entry.first));
            continue;
        }
        Draft reference =
            writer_.draft("tileset", entry.ranges.empty() ? Source() : entry.ranges.front()->source);
        take(reference.kept(), unfoldedNote);
        reference.set("firstgid", entry.first);
        reference.setPath("source", entry.src, writer_.folder);
        elements.push_back(reference.finish());
    }
    return elements;
}

Cell Numbering::gidOf(const TileName& tile) const {
    const TilesetPtr tileset = assets_.findTileset(tile.tileset);
    const auto entry = tileset ? std::ranges::find(entries_, tileset, &Entry::tileset)
                               : std::ranges::find(entries_, tile.tileset, &Entry::src);
    return entry == entries_.end() ? 0 : entry->first + idOfPlace(tile.at, entry->grid.x);
}

void Numbering::toGids(std::span<Cell> cells) const {
    if (gids_.empty()) {
        return;
    }
    for (Cell& cell : cells) {
        const size_t number = numberOf(cell);
        const Cell gid = number < gids_.size() ? gids_[number] : 0;
        if (gid == 0 && number != 0) {
            writer_.warn("tiles that no tileset holds are left out");
        }
        cell = gid == 0 ? 0 : gid | (cell & allFlips);
    }
}

} // namespace tarn::tiled
