#include "io/Opening.h"

#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/Tiled.h"
#include "model/Authoring.h"
#include "model/Text.h"

namespace tarn {

std::string baseName(const Path& file) {
    const Path shorter = Path::fromUtf8(file.stem());
    return assetKindOf(shorter) == AssetKind::None ? file.stem() : shorter.stem();
}

Path unusedDefinitionPath(const Path& folder, const std::string& name, const Assets& assets) {
    const auto pathOf = [&](const std::string& stem) { return folder / (stem + ".edef"); };
    const auto isTaken = [&](const std::string& stem) {
        return !assets.locate(pathOf(stem)).empty() || !locateFile(pathOf(stem)).empty();
    };
    return pathOf(unusedName(safeFileName(name), isTaken));
}

namespace {

Result<Opened> readAsMap(const Path& path, const FileSource& source, Assets& assets,
                         const Path& definitionFolder) {
    const Path file = realPath(path);
    if (path.extension() == ".tarn" || file.extension() == ".tarn") {
        return source.readMap(file).map([&](Map map) {
            tiled::foldFoundTilesets(map, assets).swapInto(map, assets);
            MapFile stored(file, map);
            return Opened{std::move(map), std::move(stored)};
        });
    }
    if (emergence::isLevelName(file)) {
        return emergence::importLevel(file, source, assets).map([&](Map map) {
            MapFile stored(file, map);
            return Opened{std::move(map), std::move(stored)};
        });
    }
    const Path folder = definitionFolder.empty() ? file.folder() : definitionFolder;
    if (tiled::isMapName(path) || tiled::isMapName(file)) {
        return tiled::importMap(file, assets, folder).map([&](tiled::Imported imported) {
            MapFile stored(file, imported.map);
            return Opened{std::move(imported.map), std::move(stored), {}, std::move(imported.faults)};
        });
    }
    const AssetKind kind = assetKindOf(file);
    if (kind == AssetKind::None || kind == AssetKind::Tileset || kind == AssetKind::Shader) {
        return failure("Tarn opens maps (.tarn, .tmx, .tmj, .json, .emap, .emapc), definitions (.edef), models "
                       "(.gltf, .glb, "
                       ".obj, .fbx, .emesh) and images",
                       path.text());
    }
    if (const auto fault = assets.faultOf(kind, file)) {
        return failure(*fault);
    }
    if (kind == AssetKind::Definition) {
        return Opened{mapShowing(file), {}, file};
    }
    const Definition made = kind == AssetKind::Model ? definitionOf(Mesh{.src = file}, {}, assets)
                                                     : definitionOf(Sprite{.src = file}, {}, assets);
    // One that says just the same is used again, so that repeating a command makes no second file.
    Path subject = folder / (baseName(file) + ".edef");
    const DefinitionPtr existing = assets.findDefinition(subject);
    if (!existing || emergence::owns(subject, source) ||
        formatDefinition(*existing, subject) != formatDefinition(made, subject)) {
        subject = unusedDefinitionPath(folder, baseName(file), assets);
        assets.put(subject, made);
    }
    return Opened{mapShowing(subject), {}, subject};
}

} // namespace

Result<Opened> openFile(const Path& path, const FileSource& source, Assets& assets,
                        const Path& definitionFolder) {
    const Path file = realPath(path);
    return finishInterruptedSave(file).and_then([&] {
        const FileStamps before{{file, stampOf(file)}}; // It may change while it is being read.
        return readAsMap(path, source, assets, definitionFolder).map([&](Opened opened) {
            opened.file.backdate(before);
            return opened;
        });
    });
}

} // namespace tarn
