#include "viewport/tools/tiles/TileTargets.h"

#include "model/Authoring.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

bool hasTiles(const Layer* layer) {
    return layer && layer->kind == LayerKind::Tiles;
}

/// Its place in the list, or -1.
int topmostOfKind(const Map& map, LayerKind kind) {
    const auto found = std::ranges::find(map.layers.rbegin(), map.layers.rend(), kind, &Layer::kind);
    return static_cast<int>(map.layers.rend() - found) - 1;
}

Layer newTileLayer(const Document& document, const std::string& name) {
    Layer layer = newLayer(document.map(), LayerKind::Tiles, name);
    const Path& chosen = document.tileChoice().tileset;
    if (const Layer* other = layerForTiles(document)) {
        layer.cellSize = other->cellSize;
    } else if (const TilesetPtr tileset = chosen.empty() ? nullptr : document.assets().findTileset(chosen)) {
        layer.cellSize = cellSizeFor(*tileset, document.assets());
    }
    return layer;
}

} // namespace

const Layer* layerForTiles(const Document& document) {
    const Map& map = document.map();
    for (const Layer* layer : {document.currentLayer(), map.layer(document.lastTileLayer())}) {
        if (hasTiles(layer)) {
            return layer;
        }
    }
    const int top = topmostOfKind(map, LayerKind::Tiles);
    return top < 0 ? nullptr : &map.layers[top];
}

bool paintsTiles(const Document& document, ToolKind kind) {
    const Layer* current = document.currentLayer();
    if (!paintsMask(kind) || hasTiles(current)) {
        return paints(kind);
    }
    const bool onWater = current && current->takesMaskPaint();
    const bool hasWater = topmostOfKind(document.map(), LayerKind::Reflection) >= 0;
    return !onWater && layerForTiles(document) && (!hasWater || !document.tileChoice().empty());
}

bool laysTiles(ToolKind kind) {
    return paints(kind) && kind != ToolKind::Eraser && kind != ToolKind::Pick && kind != ToolKind::Region;
}

QString obstacleToTiles(const Document& document, const Layer* layer) {
    if (!layer) {
        return Text::tr("There is no tile layer: choose tiles in the Tiles panel");
    }
    const LayerLook& look = document.scene().look(document.scene().layerIndex(layer->id));
    const QString name = QString::fromStdString(layer->name);
    if (look.locked) {
        return (layer->locked ? Text::tr("The layer %1 is locked")
                              : Text::tr("The layer %1 is in a locked group"))
            .arg(name);
    }
    if (!look.shown) {
        return (layer->visible ? Text::tr("The layer %1 is in a hidden group")
                               : Text::tr("The layer %1 is hidden"))
            .arg(name);
    }
    return {};
}

LayerId addTileLayer(Edit& edit, const Document& document, std::optional<ivec2> cellSize) {
    const Map& map = document.map();
    Layer layer = newTileLayer(document, "tiles");
    layer.cellSize = cellSize.value_or(layer.cellSize);
    LayerSlot slot{std::nullopt, childCount(map.layers, std::nullopt)};
    if (const Layer* current = document.currentLayer(); hasTiles(current)) {
        slot = slotOf(map.layers, map.layerIndex(current->id));
        ++slot.position;
    } else {
        auto above = std::ranges::find_if(map.layers, &Layer::isFlat) - map.layers.begin();
        if (const int objects = topmostOfKind(map, LayerKind::Objects); objects >= 0 && objects < above) {
            // Right under water, objects are the ground that it lies on.
            const bool isGround = above < std::ssize(map.layers) && !map.layers[above].waterline;
            above = isGround ? above : objects;
        }
        slot = above < std::ssize(map.layers) ? slotOf(map.layers, static_cast<int>(above)) : slot;
    }
    edit.layers = map.layers;
    insertLayer(*edit.layers, {layer}, slot);
    return layer.id;
}

bool sortsWithObjects(const Document& document, const Layer& layer) {
    const Scene& scene = document.scene();
    const int group = scene.look(scene.layerIndex(layer.id)).sortedIn;
    const auto layers = document.map().layers.begin();
    return group >= 0 && std::ranges::count(layers + group, layers + scene.look(group).end, LayerKind::Objects,
                                            &Layer::kind) > 0;
}

void goToLayerForStanding(Document& document) {
    const Map& map = document.map();
    for (const Layer& layer : map.layers) {
        if (hasTiles(&layer) && sortsWithObjects(document, layer)) {
            document.setCurrentLayer(layer.id);
            return;
        }
    }
    const Layer added = newTileLayer(document, "standing");
    Layer group = newLayer(map, LayerKind::Group, "sorted");
    group.id = added.id + 1;
    group.sortsTogether = true;
    std::vector<Layer> layers = map.layers;
    const int objects = topmostOfKind(map, LayerKind::Objects);
    if (objects >= 0 && document.scene().look(objects).sortedIn >= 0) {
        insertLayer(layers, {added}, slotOf(layers, objects));
    } else {
        Layer scene = newLayer(map, LayerKind::Objects, "scene");
        scene.id = group.id + 1;
        const LayerSlot slot =
            objects < 0 ? LayerSlot{std::nullopt, childCount(layers, std::nullopt)} : slotOf(layers, objects);
        std::vector<Layer> held = objects < 0 ? std::vector{scene} : takeLayer(layers, objects);
        insertLayer(layers, {group}, slot);
        insertLayer(layers, std::move(held), {group.id});
        insertLayer(layers, {added}, {group.id});
    }
    document.apply(Text::tr("Add layer"), {.layers = std::move(layers)});
    document.setCurrentLayer(added.id);
}

ivec2 cellSizeFor(const Tileset& tileset, const Assets& assets) {
    if (!tileset.src.empty() || tileset.tiles.empty()) {
        return tileset.tileSize;
    }
    ivec2 least(limits::imageSide);
    for (const auto& [at, tile] : tileset.tiles) {
        least = glm::min(
            least, tile.rect.value_or(assets.image(tile.src).value_or(placeholderImage())->rect()).size());
    }
    return ivec2(std::max(std::min(least.x, least.y), 1));
}

} // namespace tarn
