#include "io/EngineFiles.h"

#include "io/MapFile.h"
#include "io/QtDecoders.h"
#include "io/emergence/Emergence.h"
#include "model/References.h"
#include "model/Text.h"

namespace tarn {
namespace {

std::set<Path> definitionsToCopy(const Map& map, const Assets& assets, const FileSource& source,
                                 const Path& from) {
    const bool isLevel = emergence::isLevelName(from);
    const Path game = emergence::gameFolderOf(from);
    std::set<Path> files;
    for (const auto& [path, file] : assets.unsaved()) {
        // A new one was put in the game's folder only for want of another.
        const bool isNew = source.locate(path).empty();
        if (std::holds_alternative<Definition>(*file) &&
            (isNew ? isLevel && path.isInside(game.empty() ? from.folder() : game)
                   : emergence::owns(path, source))) {
            files.insert(path);
        }
    }
    for (const Path& used : isLevel ? definitionsUsedBy(map) : std::set<Path>()) {
        if (assets.findDefinition(used) && emergence::owns(assets.locate(used), source)) {
            files.insert(assets.locate(used));
        }
    }
    return files;
}

} // namespace

Result<> checkNoneIsTheEngines(const std::map<Path, std::string>& files) {
    const std::shared_ptr<const FileSource> source = makeFileSource();
    for (const auto& [path, bytes] : files) {
        if (emergence::owns(path, *source)) {
            return failure(
                "this is a file of the Emergence engine, which Tarn never replaces; choose another name",
                path.text());
        }
    }
    return {};
}

Edit copyEngineDefinitions(const Map& map, const Assets& assets, const FileSource& source, const Path& from,
                           const Path& target) {
    const SharedFiles unsaved = assets.unsaved();
    Edit edit;
    std::map<Path, Path> copies;
    std::set<std::string> taken;
    for (const Path& original : definitionsToCopy(map, assets, source, from)) {
        const SharedFile definition = *assets.findDefinition(original);
        const auto pathOf = [&](const std::string& stem) {
            return target.folder() / ("entities/" + stem + ".edef");
        };
        const auto isTaken = [&](const std::string& stem) {
            const Path& there = assets.locate(pathOf(stem));
            const DefinitionPtr other = there.empty() ? nullptr : assets.findDefinition(there);
            const bool isSame = other && there == pathOf(stem) && !emergence::owns(there, source) &&
                                formatShared(*other, there) == formatShared(definition, there);
            return taken.contains(lowerAscii(stem)) || (!there.empty() && !isSame);
        };
        const std::string stem = unusedName(original.stem(), isTaken);
        taken.insert(lowerAscii(stem));
        if (pathOf(stem) != original) {
            copies[original] = pathOf(stem);
            edit.put(pathOf(stem), definition);
            if (unsaved.contains(original)) {
                edit.shared[original] = nullptr;
            }
        }
    }
    if (copies.empty()) {
        return edit;
    }
    for (const auto& [id, object] : map.objects) {
        if (const Entity* entity = object->entity(); entity && copies.contains(assets.locate(entity->def))) {
            Object following = *object;
            std::get<Entity>(following.content).def = copies[assets.locate(entity->def)];
            edit.put(std::move(following));
        }
    }
    return edit;
}

} // namespace tarn
