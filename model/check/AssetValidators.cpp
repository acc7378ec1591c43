#include "model/Authoring.h"
#include "model/References.h"
#include "model/check/Validators.h"
#include "model/scene/WaterChoice.h"

#include <fmt/core.h>

#include <span>

namespace tarn {
namespace {

Problem unreadable(const Reference& reference, const std::string& cause) {
    return {.severity = Severity::Error,
            .message = fmt::format("cannot use {}: {}", reference.path.fileName(), cause),
            .line = reference.line,
            .missing = reference.path,
            .missingKind = reference.kind};
}

std::string misspelling(const Path& written, const Path& found) {
    const Path shared = found.folder().folderHolding(written);
    return fmt::format("{} is spelled {} on disk, and some systems mind the letter case",
                       written.relativeTo(shared), found.relativeTo(shared));
}

void checkFilesOfModel(const Model& model, const Reference& reference, Problems& problems) {
    const auto add = [&](Severity severity, const std::string& fault) {
        problems.push_back({severity, fmt::format("{}: {}", reference.path.fileName(), fault), reference.line});
    };
    for (const std::string& fault : model.faults) {
        add(Severity::Error, fault);
    }
    for (const auto& [written, found] : model.misspelled) {
        add(Severity::Warning, misspelling(written, found));
    }
}

void checkSpelling(const Assets& assets, const Reference& reference, Problems& problems) {
    const Path& written = reference.path;
    const Path& found = assets.locate(written);
    if (found.empty() || found == written) {
        return;
    }
    const auto respell = [written, found](const Map& map, const Assets& now) {
        return relink(map, now, written, found);
    };
    problems.push_back({.message = misspelling(written, found),
                        .line = reference.line,
                        .fix = Fix{"Correct the letter case", respell}});
}

void checkReferences(const Assets& assets, const std::vector<Reference>& references, Problems& problems) {
    for (const Reference& reference : references) {
        if (const auto fault = assets.faultOf(reference.kind, reference.path)) {
            problems.push_back(unreadable(reference, fault->line > 0
                                                         ? fmt::format("line {}: {}", fault->line, fault->cause)
                                                         : fault->cause));
            continue;
        }
        checkSpelling(assets, reference, problems);
        if (reference.kind == AssetKind::Model && !reference.retextured) {
            checkFilesOfModel(**assets.model(reference.path), reference, problems);
        }
    }
}

void checkObject(const Scene& scene, const SceneObject& object, Problems& problems) {
    checkReferences(scene.assets(), referencesOf(*object.source), problems);
    const Entity* entity = object.source->entity();
    if (entity && !entity->tarnishFile.empty()) {
        const Reference file{AssetKind::Mask, entity->tarnishFile, object.source->source.line};
        if (entity->tarnish) {
            checkSpelling(scene.assets(), file, problems);
        } else {
            const Loaded<Mask> again = scene.assets().source()->readMask(file.path);
            problems.push_back(
                unreadable(file, again ? "it could not be read when the map was opened" : again.error().cause));
        }
    }
    if (entity && entity->def.empty()) {
        problems.push_back({Severity::Error, "the entity names no definition"});
    }
}

void checkDefinition(const Scene& scene, const Path& /*path*/, const Definition& definition,
                     Problems& problems) {
    checkReferences(scene.assets(), referencesOf(definition), problems);
    forEachNode(definition.tree.nodes, [&](const Node& node) {
        const auto* sprite = std::get_if<Sprite>(&node.content);
        if (!sprite) {
            return;
        }
        const ImagePtr image = scene.assets().image(sprite->src).value_or(nullptr);
        if (sprite->src.empty()) {
            problems.push_back({Severity::Error, "the sprite names no image", node.source.line});
        } else if (image && sprite->rect && sprite->rect->intersected(image->rect()) != *sprite->rect) {
            problems.push_back({.message = fmt::format("the sprite's rect reaches outside {}, which is {} x {}",
                                                       sprite->src.fileName(), image->size.x, image->size.y),
                                .line = node.source.line});
        }
    });
}

/// Looking at every cell is slow, so it does that only if a sheet has shrunk, or some numbers belong to no
/// tileset.
void checkLostTiles(const Scene& scene, Problems& problems) {
    const TileRanges& ranges = scene.map().tileRanges;
    bool mayBeLost = false;
    for (std::int64_t next = 1; const TileRange& range : ranges) {
        const TilesetPtr tileset = scene.assets().findTileset(range.src);
        if (!tileset || (!tileset->src.empty() && !scene.assets().image(tileset->src))) {
            return;
        }
        mayBeLost = mayBeLost || std::exchange(next, range.end()) != range.first ||
                    glm::any(glm::greaterThan(range.size, gridOf(*tileset, scene.assets())));
    }
    for (const int number : mayBeLost ? tilesInUse(scene) : std::vector<int>()) {
        if (const std::optional<TileName> name = tileOf(ranges, number);
            number < ranges.back().end() && !scene.tileArts()->of(number).isFound) {
            problems.push_back(
                {.message =
                     name ? fmt::format("the map uses a tile that {} no longer has, at column {} and row {}",
                                        name->tileset.fileName(), name->at.x, name->at.y)
                          : fmt::format("no tileset holds the tile number {}", number)});
            return;
        }
    }
}

void checkTilesets(const Scene& scene, Problems& problems) {
    checkLostTiles(scene, problems);
    const Map& map = scene.map();
    for (const Path& path : tilesetsUsedBy(map)) {
        const Reference file{AssetKind::Tileset, path,
                             std::ranges::find(map.tileRanges, path, &TileRange::src)->source.line};
        checkReferences(scene.assets(), {file}, problems);
        const size_t first = problems.size();
        checkReferences(scene.assets(), referencesIn(scene.assets(), file), problems);
        for (Problem& problem : std::span(problems).subspan(first)) {
            problem.file = path;
        }
    }
}

void checkLayers(const Scene& scene, Problems& problems) {
    checkTilesets(scene, problems);
    checkReferences(scene.assets(), referencesOfSettings(scene.map()), problems);
    for (const Layer& layer : scene.map().layers) {
        const size_t first = problems.size();
        checkReferences(scene.assets(), referencesOf(layer), problems);
        const Reference reference{AssetKind::Mask, layer.maskFile, layer.source.line};
        if (!layer.maskError.empty()) {
            problems.push_back(unreadable(reference, layer.maskError));
        } else if (!layer.maskFile.empty()) {
            checkSpelling(scene.assets(), reference, problems);
        }
        for (Problem& problem : std::span(problems).subspan(first)) {
            problem.layer = layer.id;
        }
    }
}

} // namespace

const Validator missingAssets{checkObject, checkDefinition, checkLayers};

} // namespace tarn
