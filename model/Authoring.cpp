#include "model/Authoring.h"

#include "model/PropertyRules.h"
#include "model/Text.h"

#include <random>

namespace tarn {
namespace {

ObjectId unusedId(const Map& map, const Edit& edit) {
    thread_local std::mt19937_64 random(std::random_device{}());
    ObjectId id;
    do {
        id = idFromNumber(random());
    } while (map.objects.contains(id) || edit.objects.contains(id));
    return id;
}

} // namespace

std::vector<ObjectId> addObjects(Edit& edit, const Map& map, std::vector<Object> objects,
                                 std::optional<LayerId> layer) {
    const std::int64_t firstOrder =
        map.nextOrder + std::ssize(edit.objects); // After any that the edit adds already.
    std::vector<ObjectId> ids;
    IdMap<ObjectId> copyOf;
    const bool mayRefer =
        std::ranges::any_of(objects, [](const Object& object) { return !object.properties.empty(); });
    edit.objects.reserve(edit.objects.size() + objects.size());
    std::unordered_map<std::string, std::string> groups;
    for (const Object& object : objects) {
        ids.push_back(unusedId(map, edit));
        if (mayRefer) {
            copyOf.emplace(object.id, ids.back());
        }
        edit.objects[ids.back()] = nullptr; // Takes the id.
    }
    for (size_t index = 0; index < objects.size(); ++index) {
        Object& object = objects[index];
        object.id = ids[index];
        object.layer = layer.value_or(object.layer);
        object.order = firstOrder + static_cast<std::int64_t>(index);
        object.source.line = 0;
        if (!object.group.empty()) { // Copies make a group of their own.
            const std::string name = object.group.substr(0, object.group.find('#')) + '#' + object.id;
            object.group = groups.try_emplace(object.group, name).first->second;
        }
        forEachObjectProperty(object.properties, [&](Property& reference) {
            if (const auto copy = copyOf.find(reference.value); copy != copyOf.end()) {
                reference.value = copy->second;
            }
        });
        edit.put(std::move(object));
    }
    return ids;
}

Layer newLayer(const Map& map, LayerKind kind, const std::string& name) {
    const auto isTaken = [&](const std::string& wish) {
        return std::ranges::count(map.layers, wish, &Layer::name) > 0;
    };
    Layer layer{.name = unusedName(name, isTaken), .kind = kind};
    for (const Layer& other : map.layers) {
        layer.id = std::max(layer.id, other.id + 1);
    }
    return layer;
}

Definition finished(Definition definition, const MapSettings& settings, const Assets& assets) {
    std::unordered_set<std::string> names;
    for (Node* node : flattenedNodes(definition.tree)) {
        node->name = unusedName(node->name.empty() ? std::string(kindName(*node)) : node->name,
                                [&](const std::string& name) { return names.contains(name); });
        names.insert(node->name);
    }
    const Box bounds = boundsOf(flatten(definition.tree, {}, settings, assets), mat4(1));
    if (!bounds.empty() && std::max(bounds.size().x, bounds.size().z) > 2) {
        definition.tree.lighting = Lighting::Surface;
    }
    return definition;
}

Definition definitionOf(std::variant<Mesh, Sprite, Light> content, const MapSettings& settings,
                        const Assets& assets) {
    Definition definition;
    definition.tree.nodes.push_back({.content = std::move(content)});
    return finished(std::move(definition), settings, assets);
}

Definition definitionOf(const std::vector<Sprite>& pieces, const MapSettings& settings, const Assets& assets) {
    Definition definition;
    for (const Sprite& piece : pieces) {
        definition.tree.nodes.push_back({.content = piece});
    }
    return finished(std::move(definition), settings, assets);
}

Sprite spriteOfTile(const Tileset& tileset, ivec2 at) {
    const auto frameOf = [&](ivec2 place) {
        const Tile* own = tileset.tile(place);
        return own && !own->src.empty() ? Frame{own->src, own->rect}
                                        : Frame{tileset.src, tileset.rectOnSheet(place)};
    };
    const Frame still = frameOf(at);
    Sprite sprite{.src = still.src, .rect = still.rect, .colorKey = tileset.colorKey};
    if (const Tile* tile = tileset.tile(at); tile && !tile->frames.empty()) {
        sprite.animation = "tile";
        Animation& animation = sprite.animations.emplace_back(Animation{sprite.animation});
        for (const TileFrame& shown : tile->frames) {
            Frame& frame = animation.frames.emplace_back(frameOf(shown.tile));
            frame.src = frame.src == sprite.src ? Path() : frame.src;
            frame.milliseconds = shown.milliseconds;
        }
    }
    return sprite;
}

ivec2 gridOf(const Tileset& tileset, const Assets& assets) {
    if (tileset.src.empty()) {
        ivec2 grid(0);
        for (const auto& [at, tile] : tileset.tiles) {
            grid = glm::max(grid, at + 1);
        }
        return grid;
    }
    const Loaded<Image>& sheet = assets.image(tileset.src);
    return sheet ? tileset.gridOn((*sheet)->size) : ivec2(0);
}

Definition standingMirror() {
    const auto bar = [](const char* name, vec3 position, vec3 scale) {
        return Node{name, Mesh{.shape = Shape::Box, .color = {0xc8, 0x9b, 0x4a}}, {position, vec3(0), scale}};
    };
    Definition mirror;
    mirror.tree.flags = Flags().with(Flag::Reflective);
    mirror.tree.nodes = {
        {"glass",
         Mesh{.shape = Shape::Quad, .color = {0xc0, 0xe0, 0xf0, 0x20}},
         {{0, 1.25F, 0}, vec3(0), {1.8F, 2.3F, 1}}},
        bar("back", {0, 1.25F, -0.03F}, {1.8F, 2.3F, 0.02F}),
        bar("left", {-0.95F, 1.25F, 0}, {0.1F, 2.5F, 0.1F}),
        bar("right", {0.95F, 1.25F, 0}, {0.1F, 2.5F, 0.1F}),
        bar("top", {0, 2.45F, 0}, {1.8F, 0.1F, 0.1F}),
        bar("bottom", {0, 0.05F, 0}, {1.8F, 0.1F, 0.1F}),
    };
    mirror.physics.type = PhysicsType::Static;
    return mirror;
}

Definition glassBlock() {
    Definition glass;
    glass.tree.flags = Flags().with(Flag::Refractive);
    glass.tree.nodes = {{"glass",
                         Mesh{.shape = Shape::Box, .color = {0xb0, 0xe8, 0xe0, 0x28}},
                         {{0, 1, 0}, vec3(0), {1.5F, 2, 0.4F}}}};
    glass.physics.type = PhysicsType::Static;
    return glass;
}

Map mapShowing(const Path& definition) {
    Map map;
    map.settings.background = {0x30, 0x34, 0x3c};
    map.layers.push_back({.name = "scene"});
    const ObjectId id = idFromNumber(0);
    map.objects[id] = std::make_shared<const Object>(Object{.id = id, .content = Entity{definition}});
    map.nextOrder = 1;
    return map;
}

} // namespace tarn
