#include "tests/support/RandomEditor.h"

#include "model/Authoring.h"
#include "model/MaskStroke.h"

namespace tarn::test {
namespace {

Path writeStart(const TempFolder& folder) {
    folder.write("art.png", Image({16, 24}, {200, 220, 240, 200}));
    folder.write("a.tileset", "<tileset src='art.png' tile='8 12'><tile at='1 0' stand='1'/></tileset>");
    folder.write("a.edef", "<edef><mtree><sprite name='n' src='art.png'/></mtree></edef>");
    folder.write(
        "b.edef",
        "<edef><mtree flags='reflective'><mesh name='n' shape='quad' color='#ffffff20'/></mtree></edef>");
    return folder.write(
        "map.tarn",
        "<map ambient='#303030' entity-lights='1'><camera projection='2d' zoom='0.5'/>"
        "<camera projection='perspective' position='1 3 7' rotation='-20 5 0'/>"
        "<layer name='ground'><geometry shape='quad' rotation='-90 0 0' scale='9 9 1'/><light "
        "position='1 0 0'/></layer>"
        "<tileset src='a.tileset' first='1' size='2 2'/><layer name='water' kind='reflection'/>"
        "<layer kind='group'><layer kind='tiles' cell='8 12'><row at='0 0'>1 2</row></layer></layer>"
        "<layer name='things'><!-- kept --><entity def='a.edef'/><light position='-1 0 0' "
        "color='#ff0000'/></layer></map>");
}

} // namespace

RandomEditor::RandomEditor(const TempFolder& folder, unsigned seed)
    : level(writeStart(folder)), folder_(folder), random_(seed) {}

vec3 RandomEditor::anyPlace() {
    return vec3{below(5) - 2, below(2), below(5) - 2};
}

Color RandomEditor::anyColor() {
    const auto channel = [&] { return static_cast<std::uint8_t>(below(256)); };
    return {channel(), channel(), channel(), channel()};
}

Flags RandomEditor::anyFlags() {
    return Flags().with(static_cast<Flag>(below(5))).with(static_cast<Flag>(below(5)));
}

Path RandomEditor::anyDefinitionPath() {
    // One is in the wrong letter case, and one is missing until an edit makes it.
    constexpr std::array names{"a.edef", "b.edef", "A.edef", "c.edef"};
    return folder_.path(names[below(names.size())]);
}

Light RandomEditor::anyLight() {
    return {anyColor(), below(100) / 70.0F, 1.0F + below(5)};
}

Mesh RandomEditor::anyMesh() {
    return {.shape = static_cast<Shape>(1 + below(2)), .color = anyColor()};
}

Object RandomEditor::anyObject() {
    const Map& map = level.map;
    Object object{.id = idFromNumber(random_()),
                  .layer = map.layers[below(map.layers.size())].id,
                  .order = map.nextOrder,
                  .name = below(2) ? "" : "<\"é\">\n&",
                  .hidden = below(8) == 0,
                  .transform = {anyPlace(), {0, below(3) * 33.3F, 0}, {below(4) - 1, 1, 1}}};
    if (const int kind = below(5); kind < 2) {
        object.content = anyLight();
    } else if (below(6) == 0) {
        object.content =
            Marker{static_cast<MarkerShape>(below(5)), groundOf(anyPlace()), {groundOf(anyPlace())}};
    } else if (below(6) == 0) {
        Room room{{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}};
        room.setFace({.side = below(6) - 2,
                      .open = below(2) == 0,
                      .texture = folder_.path("art.png"),
                      .textureOffset = groundOf(anyPlace())});
        const std::array<decltype(object.content), 3> contents{room, Portal{{-1, -2}, {1, -2}, 0, 2, 0.1F},
                                                               Hatch{{{0, 0}, {1, 0}, {1, 1}}}};
        object.content = contents[below(3)];
    } else if (kind == 2) {
        object.content = anyMesh();
    } else {
        Entity entity{anyDefinitionPath(), below(3) ? std::nullopt : std::optional(anyFlags()), below(4) > 0};
        if (below(3) == 0) {
            entity.overrides.push_back({"n", {{"color", anyColor()}}});
        }
        object.content = entity;
    }
    return object;
}

Definition RandomEditor::anyDefinition() {
    Node node{.name = below(2) ? "n" : "other", .content = anyMesh()};
    if (below(2)) {
        node.content = Sprite{.src = folder_.path("art.png"), .color = anyColor()};
    }
    if (below(2)) {
        node.children.push_back({.content = anyLight(), .transform = {anyPlace()}});
    }
    return {
        .tree = {
            below(2) ? Flags() : anyFlags(), below(4) ? Lighting::Origin : Lighting::Surface, 1.5F, {node}}};
}

MapSettings RandomEditor::anySettings() {
    MapSettings settings = level.map.settings;
    switch (below(5)) {
    case 0:
        settings.pixelsPerUnit = 8.0F + below(16);
        break;
    case 1:
        settings.entityLights = below(4);
        break;
    case 2:
        settings.maxMirrors = below(3);
        break;
    case 3:
        settings.filter = static_cast<Filter>(below(2));
        break;
    default:
        settings.ambient.r = below(128);
    }
    return settings;
}

void RandomEditor::changeObject(Edit& edit) {
    const auto layers = level.map.objectsByLayer();
    const std::vector<const Object*>& objects = layers[below(layers.size())];
    if (objects.empty()) {
        return;
    }
    Object changed = *objects[below(objects.size())];
    if (const int kind = below(4); kind == 0) {
        edit.objects[changed.id] = nullptr;
    } else if (kind == 1) {
        Object replacement = anyObject();
        replacement.id = changed.id;
        edit.put(replacement);
    } else {
        changed.transform.position = anyPlace();
        edit.put(changed);
    }
}

void RandomEditor::changeLayers(Edit& edit) {
    const Map& map = level.map;
    std::vector<Layer>& layers = edit.layers.emplace(map.layers);
    const int index = below(layers.size());
    Layer& layer = layers[index];
    const auto anySlot = [&] {
        const Layer& near = layers[below(layers.size())];
        return LayerSlot{near.kind == LayerKind::Group ? near.id : near.parent, below(4)};
    };
    const bool leavesSome = endOfLayer(layers, index) - index < std::ssize(layers) - 1;
    if (const int kind = below(9); kind == 0 && leavesSome) {
        const std::vector<Layer> moved = takeLayer(layers, index);
        insertLayer(layers, moved, anySlot());
    } else if (kind == 1) {
        layer.visible = !layer.visible;
    } else if (kind == 2) {
        insertLayer(layers, {newLayer(map, static_cast<LayerKind>(below(6)), "new")}, anySlot());
    } else if (kind == 3 && leavesSome) {
        const auto members = map.objectsByLayer();
        for (const Layer& gone : takeLayer(layers, index)) {
            for (const Object* object : members[map.layerIndex(gone.id)]) {
                edit.objects[object->id] = nullptr;
            }
        }
    } else if (kind == 4) {
        layer.shift = groundOf(anyPlace());
        layer.parallax = vec2(below(3), 1);
        layer.blend = static_cast<Blend>(below(3));
        layer.sortsTogether = below(2) == 0;
    } else if (layer.kind == LayerKind::Tiles) {
        layer.tiles.writeRow(groundOf(anyPlace()),
                             std::vector<Cell>(3, below(2) ? 0 : (1 + below(4)) | (random_() & allFlips)));
    } else if (layer.kind == LayerKind::Reflection) {
        MaskStroke stroke(layer.mask ? layer : withPlainMask(layer, map.settings, {0, 0}, {1, 1}, 0),
                          map.settings, {});
        stroke.line({groundOf(anyPlace())}, {groundOf(anyPlace())});
        layer = stroke.layer();
    } else {
        layer.opacity = below(2) ? 1 : 0.6F;
        layer.sort = static_cast<LayerSort>(below(2));
    }
}

Edit RandomEditor::nextEdit() {
    Edit edit;
    if (const int kind = below(12); kind < 4) {
        edit.put(anyObject());
    } else if (kind < 7) {
        changeObject(edit);
    } else if (kind < 10) {
        changeLayers(edit);
    } else if (below(4) == 0) {
        edit = changeTileset(level.assets, folder_.path("a.tileset"), [&](Tileset& tileset) {
            tileset.describe({below(2), below(2)}).stand = below(3);
        });
    } else if (kind == 10) {
        edit.settings = anySettings();
    } else {
        const Path path = anyDefinitionPath();
        edit.put(path, anyDefinition());
    }
    return edit;
}

} // namespace tarn::test
