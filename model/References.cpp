#include "model/References.h"

#include <algorithm>

namespace tarn {
namespace {

/// Calls visit(reference) for each file that the element names. A visitor of a mutable element may change it.
template <class Element, class Visitor>
void visitFields(Element& element, const Visitor& visit, int line) {
    forEachField(element, [&](const auto& field, auto& owner) {
        if (field.type != FieldType::File || field.asset == AssetKind::Mask) {
            return;
        }
        Reference reference{field.asset, std::get<Path>(field.get(owner)), line};
        if constexpr (std::is_same_v<std::remove_cvref_t<decltype(owner)>, Mesh>) {
            reference.retextured = !owner.texture.empty();
        }
        if (!reference.path.empty()) {
            visit(reference);
            if constexpr (!std::is_const_v<Element>) {
                field.set(owner, reference.path);
            }
        }
    });
}

template <class Element, class Visitor>
void visitFields(Element& element, const Visitor& visit) {
    visitFields(element, visit, element.source.line);
}

AssetKind kindOfOverride(std::string_view name, const Path& path) {
    // "src" is a mesh's model or a sprite's image.
    return name == "src" && assetKindOf(path) == AssetKind::Model ? AssetKind::Model : AssetKind::Image;
}

template <class ObjectType, class Visitor>
void visitObject(ObjectType& object, const Visitor& visit) {
    visitFields(object, visit);
    if (auto* room = std::get_if<Room>(&object.content)) {
        for (auto& face : room->faces) {
            visitFields(face, visit);
        }
    }
    auto* entity = std::get_if<Entity>(&object.content);
    if (!entity) {
        return;
    }
    for (auto& override : entity->overrides) {
        for (auto& [name, value] : override.values) {
            if (auto* path = std::get_if<Path>(&value); path && !path->empty()) {
                Reference reference{kindOfOverride(name, *path), *path, override.source.line};
                visit(reference);
                if constexpr (!std::is_const_v<ObjectType>) {
                    *path = reference.path;
                }
            }
        }
    }
}

template <class DefinitionType, class Visitor>
void visitDefinition(DefinitionType& definition, const Visitor& visit) {
    forEachNode(definition.tree.nodes, [&](auto& node) {
        visitFields(node, visit);
        if (auto* sprite = std::get_if<Sprite>(&node.content)) {
            for (auto& animation : sprite->animations) {
                for (auto& frame : animation.frames) {
                    visitFields(frame, visit);
                }
            }
        }
    });
}

template <class TilesetType, class Visitor>
void visitTileset(TilesetType& tileset, const Visitor& visit) {
    visitFields(tileset, visit);
    for (auto& [at, tile] : tileset.tiles) {
        visitFields(tile, visit);
    }
}

/// Where a file is, if it moved along with one that is known to have moved.
class Move {
public:
    Move(const Assets& assets, const Path& from, const Path& to)
        : assets_(assets), from_(from), to_(to), oldFolder_(from.folder()), newFolder_(to.folder()) {
        while (!oldFolder_.fileName().empty() && oldFolder_.fileName() == newFolder_.fileName()) {
            oldFolder_ = oldFolder_.folder();
            newFolder_ = newFolder_.folder();
        }
    }

    Path operator()(const Path& path) const {
        if (path == from_) {
            return to_;
        }
        if (!path.isInside(oldFolder_) || !assets_.locate(path).empty()) {
            return path;
        }
        const Path& moved = assets_.locate(newFolder_ / path.relativeTo(oldFolder_));
        return moved.empty() ? path : moved;
    }

private:
    const Assets& assets_;
    Path from_;
    Path to_;
    Path oldFolder_;
    Path newFolder_;
};

} // namespace

std::vector<Reference> referencesOf(const Object& object) {
    std::vector<Reference> result;
    visitObject(object, [&](Reference& reference) { result.push_back(std::move(reference)); });
    return result;
}

std::vector<Reference> referencesOf(const Definition& definition) {
    std::vector<Reference> result;
    visitDefinition(definition, [&](Reference& reference) { result.push_back(std::move(reference)); });
    return result;
}

std::vector<Reference> referencesOf(const Tileset& tileset) {
    std::vector<Reference> result;
    visitTileset(tileset, [&](Reference& reference) { result.push_back(std::move(reference)); });
    return result;
}

std::vector<Reference> referencesOf(const Layer& layer) {
    std::vector<Reference> result;
    visitFields(layer, [&](Reference& reference) { result.push_back(std::move(reference)); });
    return result;
}

std::vector<Reference> referencesOfSettings(const Map& map) {
    std::vector<Reference> result;
    visitFields(
        map.settings, [&](Reference& reference) { result.push_back(std::move(reference)); }, map.source.line);
    return result;
}

std::vector<Reference> referencesIn(const Assets& assets, const Reference& file) {
    if (const auto definition =
            file.kind == AssetKind::Definition ? assets.findDefinition(file.path) : nullptr) {
        return referencesOf(*definition);
    }
    const auto tileset = file.kind == AssetKind::Tileset ? assets.findTileset(file.path) : nullptr;
    return tileset ? referencesOf(*tileset) : std::vector<Reference>();
}

std::vector<Reference> filesNamedBy(const Map& map) {
    std::vector<Reference> files = referencesOfSettings(map);
    const auto add = [&](const auto& element) {
        std::ranges::move(referencesOf(element), std::back_inserter(files));
    };
    for (const auto& [id, object] : map.objects) {
        if (!object->entity() || !object->entity()->overrides.empty()) {
            add(*object);
        }
    }
    std::ranges::for_each(map.layers, add);
    for (const Path& definition : definitionsUsedBy(map)) {
        files.push_back({AssetKind::Definition, definition});
    }
    for (const Path& tileset : tilesetsUsedBy(map)) {
        files.push_back({AssetKind::Tileset, tileset});
    }
    const auto keyOf = [](const Reference& file) { return std::tie(file.path, file.kind, file.retextured); };
    std::ranges::sort(files, {}, keyOf);
    files.erase(std::ranges::unique(files, {}, keyOf).begin(), files.end());
    return files;
}

std::vector<Path> tilesetsUsedBy(const Map& map) {
    std::vector<Path> result;
    for (const TileRange& range : map.tileRanges) {
        if (std::ranges::count(result, range.src) == 0) {
            result.push_back(range.src);
        }
    }
    return result;
}

std::set<Path> definitionsUsedBy(const Map& map) {
    tsl::robin_set<Path> used;
    for (const auto& [id, object] : map.objects) {
        if (const Entity* entity = object->entity()) {
            used.insert(entity->def);
        }
    }
    return {used.begin(), used.end()};
}

void renameIn(Object& object, const Renamer& rename) {
    visitObject(object, rename);
}

void renameIn(Definition& definition, const Renamer& rename) {
    visitDefinition(definition, rename);
}

void renameIn(Tileset& tileset, const Renamer& rename) {
    visitTileset(tileset, rename);
}

void renameIn(Layer& layer, const Renamer& rename) {
    visitFields(layer, rename);
}

void renameIn(MapSettings& settings, const Renamer& rename) {
    visitFields(settings, rename, 0);
}

Edit relink(const Map& map, const Assets& assets, const Path& from, const Path& to) {
    const Move moved(assets, from, to);
    const auto hasMoved = [&](const Reference& reference) { return moved(reference.path) != reference.path; };
    const auto follow = [&](Reference& reference) { reference.path = moved(reference.path); };

    Edit edit;
    if (std::ranges::any_of(referencesOfSettings(map), hasMoved)) {
        visitFields(edit.settings.emplace(map.settings), follow, 0);
    }
    for (const auto& [id, object] : map.objects) {
        const Path old = object->entity() ? object->entity()->tarnishFile : Path();
        const bool hasTarnishMoved = !old.empty() && (moved(old) != old || old == to);
        if (hasTarnishMoved || std::ranges::any_of(referencesOf(*object), hasMoved)) {
            Object mended = *object;
            visitObject(mended, follow);
            if (hasTarnishMoved) {
                std::get<Entity>(mended.content).tarnishFile = moved(old);
                readTarnish(mended, *assets.source());
            }
            edit.put(std::move(mended));
        }
    }
    for (const Path& used : definitionsUsedBy(map)) {
        const Path path = moved(used);
        const DefinitionPtr definition = assets.findDefinition(path);
        if (definition && std::ranges::any_of(referencesOf(*definition), hasMoved)) {
            Definition mended = *definition;
            visitDefinition(mended, follow);
            edit.put(path, std::move(mended));
        }
    }
    for (const Path& used : tilesetsUsedBy(map)) {
        const Path path = moved(used);
        if (path != used) {
            edit.tileRanges = edit.tileRanges.value_or(map.tileRanges);
            for (TileRange& range : *edit.tileRanges) {
                range.src = range.src == used ? path : range.src;
            }
        }
        if (const TilesetPtr tileset = assets.findTileset(path);
            tileset && std::ranges::any_of(referencesOf(*tileset), hasMoved)) {
            Tileset mended = *tileset;
            visitTileset(mended, follow);
            edit.put(path, std::move(mended));
        }
    }
    for (const Layer& layer : map.layers) {
        const Path file = moved(layer.maskFile);
        const bool hasMaskMoved = file != layer.maskFile || (file == to && !layer.maskError.empty());
        if (hasMaskMoved || std::ranges::any_of(referencesOf(layer), hasMoved)) {
            // A mask that was read may have been painted since, so only its name changes.
            Layer mended = layer.mask || !hasMaskMoved ? layer : withMaskFrom(layer, file, *assets.source());
            mended.maskFile = file;
            visitFields(mended, follow);
            edit.put(map, std::move(mended));
        }
    }
    return edit;
}

Layer withMaskFrom(Layer layer, const Path& file, const AssetSource& source) {
    const Loaded<Mask> mask = source.readMask(source.spelledAsOnDisk(file));
    layer.maskFile = file;
    layer.mask = mask.value_or(nullptr);
    layer.maskError = mask ? "" : mask.error().cause;
    return layer;
}

void readTarnish(Object& object, const AssetSource& source) {
    if (auto* entity = std::get_if<Entity>(&object.content);
        entity && !entity->tarnish && !entity->tarnishFile.empty()) {
        entity->tarnish = source.readMask(source.locate(entity->tarnishFile)).value_or(nullptr);
    }
}

void readMasks(Map& map, const AssetSource& source) {
    for (Layer& layer : map.layers) {
        if (!layer.maskFile.empty()) {
            layer = withMaskFrom(layer, layer.maskFile, source);
        }
    }
    for (auto entry = map.objects.begin(); entry != map.objects.end(); ++entry) {
        ObjectPtr& object = entry.value();
        if (object->entity() && !object->entity()->tarnishFile.empty()) {
            Object read = *object;
            readTarnish(read, source);
            object = std::make_shared<const Object>(std::move(read));
        }
    }
}

} // namespace tarn
