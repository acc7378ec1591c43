#include "io/export/Bundle.h"

#include "io/QtDecoders.h"
#include "io/assets/FileSource.h"
#include "io/assets/Files.h"
#include "io/assets/Png.h"
#include "io/export/Glb.h"
#include "io/native/NativeFormat.h"
#include "model/Overrides.h"
#include "model/References.h"
#include "model/Text.h"
#include "model/scene/Prefab.h"

#include <fmt/core.h>

namespace tarn {
namespace {

/// The runtime has no decoder for a JPEG inside it.
bool isReadByGames(const Path& model) {
    const Loaded<Model> read = FileSource().readModel(model);
    return read && (*read)->faults.empty();
}

/// Gathers files as if into the root of the file system, so that nothing depends on where they will go.
class Bundler {
public:
    Bundler(Path home, const Assets& assets, std::set<std::string> taken)
        : home_(std::move(home)), assets_(assets), taken_(std::move(taken)) {}

    void addMap(Map map, const std::string& stem) {
        const Path file = reserve(stem, ".tarn");
        // In file order, so that the same file gets the plain name each time.
        for (const std::vector<const Object*>& objects : map.objectsByLayer()) {
            for (const Object* object : objects) {
                Object copy = *object;
                nameTarnish(copy, stem);
                rename(copy);
                map.objects[copy.id] = std::make_shared<const Object>(copy);
            }
        }
        for (Layer& layer : map.layers) {
            rename(layer);
            layer.maskFile =
                layer.mask ? addMask(*layer.mask, stem, layer.name.empty() ? "mask" : layer.name) : Path();
        }
        for (TileRange& range : map.tileRanges) {
            range.src = add({AssetKind::Tileset, range.src});
        }
        rename(map.settings);
        put(file, formatMap(map, file));
    }

    /// Gives the place of a file in the bundle, which it puts there when it is first named.
    Path add(const Reference& reference, const std::string& part = {}) {
        const Path source = assets_.locate(reference.path);
        if (const auto known = places_.find({source, part}); known != places_.end()) {
            return known->second;
        }
        if (const std::optional<Error> fault = assets_.faultOf(reference.kind, reference.path)) {
            error_ = error_.value_or(*fault);
            return {};
        }
        const std::string ending =
            reference.kind == AssetKind::Shader
                ? source.extension()
                : extensionsOf(reference.kind).at(reference.kind == AssetKind::Model ? 1 : 0);
        // One that changes its format keeps its old ending too, to stay apart from a namesake.
        std::string name = nameOf(source) + (part.empty() ? "" : "." + safeFileName(part));
        name.resize(name.size() - (source.extension() == ending && part.empty() ? ending.size() : 0));
        Path place = places_[{source, part}] = reserve(name, ending);
        put(place, contentOf(reference.kind, source, part, place));
        return place;
    }

    Result<Bundle> finish(std::string name) {
        bundle_.name = std::move(name);
        return error_ ? Result<Bundle>(failure(*error_)) : std::move(bundle_);
    }

private:
    std::string nameOf(const Path& source) const {
        std::string name = source.relativeTo(home_);
        while (name.starts_with("../")) {
            name.erase(0, 3);
        }
        return Path::fromUtf8(name).native().is_absolute() ? source.fileName() : name;
    }

    /// Names that differ only in their letter case are one file on some systems.
    Path reserve(const std::string& wish, const std::string& ending) {
        const std::string name =
            unusedName(wish,
                       [&](const std::string& tried) { return taken_.contains(lowerAscii(tried + ending)); }) +
            ending;
        taken_.insert(lowerAscii(name));
        return Path::fromUtf8("/" + name);
    }

    void put(const Path& place, Result<std::string> bytes) {
        if (bytes) {
            bundle_.files[place.text().substr(1)] = std::move(*bytes);
        } else {
            error_ = error_.value_or(bytes.error());
        }
    }

    Path addMask(const Mask& mask, const std::string& stem, const std::string& owner) {
        Path place = reserve(stem + "." + safeFileName(owner), ".png");
        put(place, encodePng(mask));
        return place;
    }

    void nameTarnish(Object& object, const std::string& stem) {
        if (auto* entity = std::get_if<Entity>(&object.content)) {
            entity->tarnishFile =
                entity->tarnish ? addMask(*entity->tarnish, stem, "tarnish-" + object.id) : Path();
        }
    }

    Result<std::string> contentOf(AssetKind kind, const Path& source, const std::string& part,
                                  const Path& place) {
        if (kind == AssetKind::Definition) {
            Definition definition = *assets_.findDefinition(source);
            definition.tileset = {};
            definition.tile.reset();
            rename(definition);
            return formatDefinition(definition, place);
        }
        if (kind == AssetKind::Tileset) {
            Tileset tileset = *assets_.findTileset(source);
            rename(tileset);
            return formatTileset(tileset, place);
        }
        Result<std::string> bytes = readFile(source);
        if (kind == AssetKind::Shader) {
            return assetKindOf(realPath(source)) == kind || isInPlainSight(source)
                       ? bytes.and_then(decodeText)
                       : failure("a shader from outside the map's folder must end in .frag, .vert or .glsl",
                                 source.text());
        }
        if (kind == AssetKind::Image && !(bytes && isPng(*bytes))) {
            return encodePng(**assets_.image(source));
        }
        const Model* model = kind == AssetKind::Model ? assets_.model(source)->get() : nullptr;
        if (!model || (source.extension() == ".glb" && model->files.size() == 1 && isReadByGames(source))) {
            return bytes;
        }
        std::vector<Primitive> primitives = model->primitives;
        std::erase_if(primitives,
                      [&](const Primitive& primitive) { return !part.empty() && primitive.part != part; });
        return primitives.empty() ? failure("it has no part named " + part, source.text())
                                  : formatGlb(primitives);
    }

    /// A part of a model becomes a model of its own.
    void separatePart(Mesh* mesh) {
        if (mesh && !mesh->src.empty() && !mesh->part.empty()) {
            mesh->src = add({AssetKind::Model, mesh->src}, std::exchange(mesh->part, {}));
            parts_.insert(mesh->src);
        }
    }

    /// An override of a mesh's model or its part names the model that the two make together.
    void separateOverriddenParts(Entity* entity) {
        const DefinitionPtr definition =
            entity && !entity->overrides.empty() ? assets_.findDefinition(entity->def) : nullptr;
        for (const Node* node : definition ? flattenedNodes(definition->tree) : std::vector<const Node*>()) {
            Node own = withOverrides({node->name, node->content}, entity->overrides);
            if (auto* mesh = std::get_if<Mesh>(&own.content);
                mesh && (hasOverride(*entity, node->name, "src") || hasOverride(*entity, node->name, "part"))) {
                separatePart(mesh);
                clearOverride(*entity, node->name, "part");
                setOverride(*entity, node->name, "src", mesh->src);
            }
        }
    }

    template <class Element>
    void rename(Element& element) {
        if constexpr (std::is_same_v<Element, Object>) {
            separatePart(std::get_if<Mesh>(&element.content));
            separateOverriddenParts(std::get_if<Entity>(&element.content));
        } else if constexpr (std::is_same_v<Element, Definition>) {
            forEachNode(element.tree.nodes,
                        [&](Node& node) { separatePart(std::get_if<Mesh>(&node.content)); });
            renameAll(element.colliders);
        } else if constexpr (std::is_same_v<Element, Tileset>) {
            for (auto& [at, tile] : element.tiles) {
                renameFiles(tile.properties);
                renameAll(tile.colliders);
            }
            for (TerrainSet& set : element.terrainSets) {
                renameFiles(set.properties);
                renameAll(set.terrains);
            }
        }
        renameIn(element, [&](Reference& reference) {
            reference.path = parts_.contains(reference.path) ? reference.path : add(reference);
        });
        renameFiles(element.properties);
    }

    template <class Holder>
    void renameAll(std::vector<Holder>& holders) {
        for (Holder& holder : holders) {
            renameFiles(holder.properties);
        }
    }

    void renameFiles(Properties& properties) {
        std::erase_if(properties, [](const Property& property) {
            return property.type == PropertyType::File && property.name.starts_with("tiled:");
        });
        for (Property& property : properties) {
            if (property.type == PropertyType::File && !property.value.empty()) {
                property.value = addForGame(Path::fromUtf8(property.value)).text();
            }
            renameFiles(property.members);
        }
    }

    /// Whoever made the map could name any file, so what may be anything is taken only from the map's own
    /// folder.
    bool isInPlainSight(const Path& source) const {
        return !source.empty() && realPath(source).isInside(realPath(home_)) &&
               ("/" + nameOf(source)).find("/.") == std::string::npos;
    }

    /// A file that a property names.
    Path addForGame(const Path& file) {
        if (file.extension() == ".tarn") { // Where its own export goes.
            return Path::fromUtf8("/" + file.fileName());
        }
        const Path source = assets_.locate(file);
        const std::string name = nameOf(source.empty() ? file : source);
        const bool isOwn = isInPlainSight(source);
        if (const AssetKind kind = assetKindOf(file);
            isOwn && kind != AssetKind::None && !assets_.faultOf(kind, file)) {
            return add({kind, file});
        }
        const auto [known, isNew] = places_.try_emplace({file, "/"});
        if (isNew) {
            const size_t stem = name.size() - file.extension().size();
            known->second = reserve(name.substr(0, stem), name.substr(stem));
            if (Result<std::string> bytes =
                    isOwn ? readFile(source)
                          : failure(source.empty() ? "it is missing"
                                                   : "it is hidden, or outside the map's folder")) {
                put(known->second, std::move(bytes));
            } else {
                bundle_.warnings.push_back({fmt::format("{}, which a property names, is not exported: {}", name,
                                                        bytes.error().cause)});
            }
        }
        return known->second;
    }

    Path home_;
    const Assets& assets_;
    std::map<std::pair<Path, std::string>, Path> places_; ///< By file and part.
    std::set<Path> parts_;
    std::set<std::string> taken_;
    Bundle bundle_;
    std::optional<Error> error_;
};

} // namespace

Result<Bundle> bundleMap(const Map& map, const Path& file, const Assets& assets,
                         const std::set<std::string>& taken) {
    Bundler bundler(file.folder(), assets, taken);
    bundler.addMap(map, file.stem());
    return bundler.finish(file.stem() + ".tarn");
}

Result<Bundle> bundleDefinitions(const std::set<Path>& definitions, const Path& project, const Assets& assets,
                                 const std::set<std::string>& taken) {
    Bundler bundler(project, assets, taken);
    for (const Path& definition : definitions) {
        bundler.add({AssetKind::Definition, definition});
    }
    return bundler.finish("definitions");
}

} // namespace tarn
