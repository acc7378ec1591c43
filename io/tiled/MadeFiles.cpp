#include "io/tiled/MadeFiles.h"

#include "io/MapFile.h"
#include "io/tiled/TileObjects.h"
#include "io/tiled/Tiled.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tarn::tiled {
namespace {

SharedFiles neverWritten(const Assets& assets) {
    SharedFiles files = assets.unsaved();
    std::erase_if(files, [&](const auto& entry) { return !assets.source()->locate(entry.first).empty(); });
    return files;
}

bool hasRange(const Map& map, const Path& tileset) {
    return std::ranges::count(map.tileRanges, tileset, &TileRange::src) > 0;
}

/// The first path that is not taken. A definition's number goes on its folder, since it is slow to look for
/// each of many new names among as many old ones.
Path firstPath(const Path& folder, const std::string& name, const SharedFile& made,
               const std::function<bool(const Path&)>& isTaken) {
    const std::string stem = safeFileName(name);
    const auto pathOf = [&](const std::string& number) {
        return std::holds_alternative<Tileset>(made)
                   ? folder / (stem + number + ".tileset")
                   : Path::fromUtf8(folder.text() + number) / (stem + ".edef");
    };
    return pathOf(unusedName("", [&](const std::string& number) { return isTaken(pathOf(number)); }));
}

/// The file on disk that an earlier save made of the same thing, or nothing.
Path findEarlierCopy(const Assets& placed, const std::set<Path>& taken, const Path& folder,
                     const std::string& name, const SharedFile& made) {
    const auto holdsOther = [&](const Path& wished) {
        const Path& path = placed.locate(wished);
        if (path.empty()) {
            return false;
        }
        const SharedFilePtr there =
            taken.contains(path) ? nullptr : placed.source()->readShared(path).value_or(nullptr);
        return !there || formatShared(*there, path) != formatShared(made, path);
    };
    return placed.locate(firstPath(folder, name, made, holdsOther));
}

std::string ownNameOf(const Tile& tile) {
    return safeFileName(tile.className.empty() ? tile.src.stem() : tile.className);
}

} // namespace

Path placeMadeFile(Assets& assets, const Path& folder, const std::string& name, SharedFile made) {
    Path path =
        firstPath(folder, name, made, [&](const Path& wished) { return !assets.locate(wished).empty(); });
    assets.put(path, std::move(made));
    return path;
}

std::string fileStemOf(const Tileset& tileset) {
    return trimmed(tileset.name).empty() ? "tiles" : tileset.name;
}

std::string TileFileNames::stemOf(const TilesetPtr& tileset, ivec2 at) {
    const auto [counts, isNew] = counts_.try_emplace(tileset);
    if (isNew) {
        for (const auto& [place, tile] : tileset->tiles) {
            ++counts->second[lowerAscii(ownNameOf(tile))];
        }
    }
    const std::string own = tileset->tile(at) ? ownNameOf(*tileset->tile(at)) : "";
    return !own.empty() && counts->second[lowerAscii(own)] == 1
               ? own
               : fmt::format("{}-{}-{}", own.empty() ? "tile" : own, at.x, at.y);
}

Path definitionFolderOf(const Path& folder, const Path& tileset) {
    return folder / (tileset.stem() + "-objects");
}

std::set<Path> filesHeldWithin(const Map& map, const Assets& assets) {
    std::set<Path> held;
    for (const auto& [path, file] : neverWritten(assets)) {
        const auto* definition = std::get_if<Definition>(file.get());
        if (definition ? isPlainTile(*definition, assets) : isTarnTileset(path) && hasRange(map, path)) {
            held.insert(path);
        }
    }
    return held;
}

SharedFiles remadeDefinitions(const Assets& assets) {
    SharedFiles remade;
    for (const auto& [path, file] : neverWritten(assets)) {
        const auto* definition = std::get_if<Definition>(file.get());
        if (auto fresh = definition ? remadeFromTile(*definition, assets) : std::nullopt;
            fresh && formatShared(*fresh, path) != formatShared(*file, path)) {
            remade[path] = std::make_shared<const SharedFile>(std::move(*fresh));
        }
    }
    return remade;
}

Edit moveMadeFiles(const Map& map, const Assets& assets, const Path& target, const SharedFiles& others) {
    Assets placed(assets.source());
    for (const auto& [path, file] : others) {
        placed.exchange(path, file);
    }
    std::map<Path, Path> moves;
    std::set<Path> taken;
    const auto moved = [&](const Path& path) { return moves.contains(path) ? moves[path] : path; };
    const auto place = [&](const Path& folder, const std::string& name, const SharedFile& made) {
        const Path copy =
            tiled::isMapName(target) ? Path() : findEarlierCopy(placed, taken, folder, name, made);
        return *taken.insert(copy.empty() ? placeMadeFile(placed, folder, name, made) : copy).first;
    };
    const SharedFiles files = neverWritten(assets);
    // In the order of opening, so that two of one name keep their numbers.
    for (const TileRange& range : map.tileRanges) {
        if (files.contains(range.src) && isTarnTileset(range.src) && !moves.contains(range.src)) {
            const SharedFile& file = *files.at(range.src);
            moves[range.src] = place(target.folder(), fileStemOf(std::get<Tileset>(file)), file);
        }
    }
    for (const auto& [path, file] : files) {
        if (const auto* made = std::get_if<Definition>(file.get()); made && made->tile) {
            Definition definition = *made;
            definition.tileset = moved(made->tileset);
            moves[path] =
                place(definitionFolderOf(target.folder(), definition.tileset), path.stem(), definition);
        }
    }
    if (std::ranges::all_of(moves, [](const auto& move) { return move.first == move.second; })) {
        return {};
    }
    Edit edit{.shared = placed.unsaved()};
    std::erase_if(edit.shared, [&](const auto& entry) { return others.contains(entry.first); });
    for (const auto& [from, to] : moves) {
        edit.shared.emplace(from, nullptr);
    }
    for (size_t i = 0; i < map.tileRanges.size(); ++i) {
        if (moves.contains(map.tileRanges[i].src)) {
            edit.tileRanges = edit.tileRanges.value_or(map.tileRanges);
            (*edit.tileRanges)[i].src = moved(map.tileRanges[i].src);
        }
    }
    for (const auto& [id, object] : map.objects) {
        if (object->entity() && moves.contains(object->entity()->def)) {
            Object following = *object;
            std::get<Entity>(following.content).def = moved(object->entity()->def);
            edit.put(std::move(following));
        }
    }
    return edit;
}

} // namespace tarn::tiled
