#include "io/ProjectCopy.h"

#include "io/Aseprite.h"
#include "io/Opening.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "model/References.h"
#include "model/Text.h"

#include <algorithm>

namespace tarn {
namespace {

void gather(const Path& named, const Assets& assets, std::map<Path, std::string>& files) {
    const Path file = locateFile(named);
    Result<std::string> bytes = readFile(file);
    if (!bytes || !files.emplace(file, std::move(*bytes)).second) {
        return;
    }
    const AssetKind kind = assetKindOf(file);
    if (kind == AssetKind::Image) {
        gather(asepriteFileBeside(file), assets, files);
    }
    if (kind == AssetKind::Model && assets.model(file)) {
        for (const Path& part : (*assets.model(file))->files) {
            gather(part, assets, files);
        }
    } else {
        for (const Reference& reference : referencesIn(assets, {kind, file})) {
            gather(reference.path, assets, files);
        }
    }
}

} // namespace

Result<Path> copyIntoProject(const Path& file, const Path& project, const Assets& assets) {
    std::map<Path, std::string> files;
    gather(file, assets, files);
    Path shared = file.folder();
    for (const auto& [path, bytes] : files) {
        shared = shared.folderHolding(path);
    }
    // One file goes to the top of the project, and several to a folder of their own.
    const std::string ending = file.fileName().substr(baseName(file).size());
    const auto placeOf = [&](const Path& path, const std::string& name) {
        return files.size() == 1 ? project / (name + ending) : project / name / path.relativeTo(shared);
    };
    const std::string name = unusedName(baseName(file), [&](const std::string& wish) {
        return std::ranges::any_of(files, [&](const auto& entry) {
            const Path existing = locateFile(placeOf(entry.first, wish));
            return !existing.empty() && readFile(existing).value_or("") != entry.second;
        });
    });
    std::map<Path, std::string> copies;
    for (auto& [path, bytes] : files) {
        copies[placeOf(path, name)] = std::move(bytes);
    }
    return writeTogether(placeOf(file, name), copies).map([&] { return placeOf(file, name); });
}

} // namespace tarn
