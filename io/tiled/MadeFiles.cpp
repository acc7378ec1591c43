#include "io/tiled/MadeFiles.h"

#include "io/MapFile.h"
#include "io/tiled/TileObjects.h"
#include "io/tiled/Tiled.h"
#include "model/Text.h"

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

} // namespace

Path placeMadeFile(Assets& assets, const Path& folder, const std::string& name, SharedFile made) {
    const bool isTileset = std::holds_alternative<Tileset>(made);
    const auto pathOf = [&](const std::string& stem) {
        return folder / (stem + (isTileset ? ".tileset" : ".edef"));
    };
    const auto holdsOther = [&](const std::string& stem) {
        const Path path = pathOf(stem);
        if (assets.locate(path).empty()) {
            return false;
        }
        const TilesetPtr tileset = assets.findTileset(path);
        const DefinitionPtr definition = assets.findDefinition(path);
        return (!tileset && !definition) ||
               formatShared(tileset ? SharedFile(*tileset) : SharedFile(*definition), path) !=
                   formatShared(made, path);
    };
    const Path wished = pathOf(unusedName(safeFileName(name), holdsOther));
    if (assets.locate(wished).empty()) {
        assets.put(wished, std::move(made));
    }
    return assets.locate(wished);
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
        if (auto fresh = definition && !isPlainTile(*definition, assets) ? remadeFromTile(*definition, assets)
                                                                         : std::nullopt) {
            remade[path] = std::make_shared<const SharedFile>(std::move(*fresh));
        }
    }
    return remade;
}

Edit moveMadeFiles(const Map& map, const Assets& assets, const Path& folder) {
    Assets placed(assets.source());
    std::map<Path, Path> moves;
    const auto moved = [&](const Path& path) { return moves.contains(path) ? moves[path] : path; };
    const SharedFiles files = neverWritten(assets);
    for (const auto& [path, file] : files) {
        if (std::holds_alternative<Tileset>(*file) && isTarnTileset(path) && hasRange(map, path)) {
            moves[path] = placeMadeFile(placed, folder, path.stem(), *file);
        }
    }
    for (const auto& [path, file] : files) {
        if (const auto* made = std::get_if<Definition>(file.get()); made && made->tile) {
            Definition definition = *made;
            definition.tileset = moved(made->tileset);
            moves[path] =
                placeMadeFile(placed, definitionFolderOf(folder, definition.tileset), path.stem(), definition);
        }
    }
    Edit edit{.shared = placed.unsaved()};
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
