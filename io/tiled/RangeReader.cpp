#include "io/tiled/RangeReader.h"

#include "io/tiled/MadeFiles.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tiled.h"
#include "io/tiled/Tilesets.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

/// As much of a grid as has numbers before the next range.
ivec2 fitted(ivec2 grid, int room) {
    const int columns = std::clamp(grid.x, 1, room);
    return {columns, std::clamp(grid.y, 1, room / columns)};
}

int roomAfter(const TileRanges& ranges, size_t index) {
    return (index + 1 < ranges.size() ? ranges[index + 1].first : limits::tileNumbers + 1) -
           ranges[index].first;
}

void setUnfolded(TileRange& range, bool isSet) {
    XmlNode kept = keptIn(range.source);
    kept.line = range.source.line;
    take(kept, unfoldedNote);
    if (isSet) {
        put(kept, unfoldedNote, "1");
    }
    range.source = keep(std::move(kept));
}

} // namespace

RangeReader::RangeReader(Reader& reader, Assets& assets, const Path& folder, std::vector<XmlNode> tilesets) {
    for (XmlNode& node : tilesets) {
        TileRange range{reader.path(node, "source"), reader.whole(node, "firstgid", 1, 1, limits::tileNumbers)};
        if (range.src.empty()) {
            range.source.line = node.line;
            Tileset tileset = readTileset(reader, std::move(node), true);
            const std::string name = fileStemOf(tileset);
            range.src = placeMadeFile(assets, folder, name, std::move(tileset));
        } else {
            range.source = keep(std::move(node));
        }
        ranges_.push_back(std::move(range));
    }
    std::ranges::stable_sort(ranges_, {}, &TileRange::first);
    for (size_t i = 0; i < ranges_.size();) {
        TileRange& range = ranges_[i];
        const int room = roomAfter(ranges_, i);
        if (room == 0) {
            XmlNode kept = keptIn(range.source);
            kept.line = range.source.line;
            put(kept, "firstgid", std::to_string(range.first));
            range.source = keep(std::move(kept));
            empty_.push_back(std::move(range));
            ranges_.erase(ranges_.begin() + i);
            continue;
        }
        const TilesetPtr tileset = assets.findTileset(range.src);
        const ivec2 grid = tileset ? idGridOf(*tileset) : ivec2(0);
        lastIsMissing_ = grid.x == 0 && !(tileset && isCollection(*tileset));
        range.size = lastIsMissing_ ? ivec2(room, 1) : fitted(grid, room);
        setUnfolded(range, lastIsMissing_);
        if (const auto sheet = tileset ? imageSizeOf(tileset->src) : std::nullopt;
            sheet && tileset->gridOn(*sheet).x != grid.x) {
            reader.warn(
                fmt::format("{} has {} columns now, but its tileset says {}; tiles keep their old places",
                            tileset->src.fileName(), tileset->gridOn(*sheet).x, grid.x),
                range.source.line);
        }
        ++i;
    }
}

TileRanges RangeReader::finish(int highest) {
    if (lastIsMissing_) {
        ranges_.back().size.x = std::max(highest + 1 - ranges_.back().first, 1);
    }
    for (TileRange& range : empty_) {
        range.first = std::max(static_cast<int>(ranges_.back().end()), highest + 1);
        if (range.first <= limits::tileNumbers) { // It has no tiles to lose.
            ranges_.push_back(std::move(range));
        }
    }
    return std::move(ranges_);
}

bool isUnfolded(const TileRange& range) {
    return lookUp(keptIn(range.source), unfoldedNote) != nullptr;
}

Edit foldFoundTilesets(const Map& map, const Assets& assets) {
    Edit edit;
    for (size_t i = 0; i < map.tileRanges.size(); ++i) {
        const TilesetPtr tileset =
            isUnfolded(map.tileRanges[i]) ? assets.findTileset(map.tileRanges[i].src) : nullptr;
        if (const ivec2 grid = tileset ? idGridOf(*tileset) : ivec2(0); grid.x > 0) {
            edit.tileRanges = edit.tileRanges.value_or(map.tileRanges);
            TileRange& range = (*edit.tileRanges)[i];
            range.size = fitted(grid, roomAfter(map.tileRanges, i));
            setUnfolded(range, false);
        }
    }
    return edit;
}

} // namespace tarn::tiled
