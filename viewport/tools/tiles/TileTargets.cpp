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

/// Sorted layers are for what stands, so they come last.
const Layer* topmostForFlatTiles(const Document& document) {
    const std::vector<Layer>& layers = document.map().layers;
    const auto rank = [&](const Layer& layer) {
        return hasTiles(&layer) ? 1 + static_cast<int>(!sortsWithObjects(document, layer)) : 0;
    };
    const auto best = std::ranges::max_element(layers.rbegin(), layers.rend(), {}, rank);
    return best != layers.rend() && hasTiles(&*best) ? &*best : nullptr;
}

/// How many of its cells have one of the chosen tiles, or a tile of the chosen terrain's set.
std::int64_t countChosen(const Document& document, const Layer& layer) {
    const TileChoice& choice = document.tileChoice();
    std::unordered_set<int> numbers;
    const auto note = [&](ivec2 at) {
        numbers.insert(numberOf(cellOf(document.map().tileRanges, {choice.tileset, at})));
    };
    std::ranges::for_each(choice.tiles, note);
    if (choice.terrain) {
        const TilesetPtr tileset = document.assets().findTileset(choice.tileset);
        for (const auto& [at, marks] : tileset->terrainSets[choice.terrain->set].tiles) {
            note(at);
        }
    }
    std::int64_t count = 0;
    layer.tiles.forEachTile(layer.tiles.roughBounds(),
                            [&](ivec2, Cell cell) { count += numbers.contains(numberOf(cell)) ? 1 : 0; });
    return count;
}

/// The map's layers, with a tile layer, new or not, beside the topmost objects in a group that sorts them.
std::vector<Layer> sortedWithObjects(const Document& document, const Layer& tiles) {
    const Map& map = document.map();
    const int objects = topmostOfKind(map, LayerKind::Objects);
    const int former = map.layerIndex(tiles.id);
    std::vector<Layer> layers = map.layers;
    if (former >= 0) {
        takeLayer(layers, former);
    }
    const int index = former >= 0 && former < objects ? objects - 1 : objects;
    LayerSlot slot = index >= 0    ? slotOf(layers, index)
                     : former >= 0 ? slotOf(map.layers, former)
                                   : LayerSlot{std::nullopt, childCount(layers, std::nullopt)};
    if (objects < 0 || document.scene().look(objects).sortedIn < 0) {
        Layer group = newLayer(map, LayerKind::Group, "sorted");
        ++group.id; // A new tile layer has the first that is free.
        group.sortsTogether = true;
        Layer scene = newLayer(map, LayerKind::Objects, "scene");
        scene.id = group.id + 1;
        std::vector<Layer> held = index < 0 ? std::vector{scene} : takeLayer(layers, index);
        insertLayer(layers, {group}, slot);
        slot = {group.id};
        insertLayer(layers, std::move(held), slot);
    }
    slot.position += objects >= 0 && former > objects ? 1 : 0;
    insertLayer(layers, {tiles}, slot);
    return layers;
}

} // namespace

const Layer* layerForTiles(const Document& document) {
    if (hasTiles(document.currentLayer())) {
        return document.currentLayer();
    }
    for (const Layer* layer : {chosenTilesStand(document) ? layerForStanding(document) : nullptr,
                               document.map().layer(document.lastTileLayer())}) {
        if (hasTiles(layer)) {
            return layer;
        }
    }
    return topmostForFlatTiles(document);
}

const Layer* layerForFlatChoice(const Document& document) {
    const Map& map = document.map();
    if (const Layer* chosen = map.layer(document.lastTileLayer()); hasTiles(chosen)) {
        return chosen;
    }
    const Layer* best = topmostForFlatTiles(document);
    if (std::ranges::count(map.layers, LayerKind::Tiles, &Layer::kind) < 2) {
        return best;
    }
    std::int64_t most = 0;
    for (const Layer& layer : map.layers) {
        const std::int64_t count = hasTiles(&layer) ? countChosen(document, layer) : 0;
        if (count > most) {
            most = count;
            best = &layer;
        }
    }
    return best;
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

bool chosenTilesStand(const Document& document) {
    const TileChoice& choice = document.tileChoice();
    const TilesetPtr tileset = choice.tiles.empty() ? nullptr : document.assets().findTileset(choice.tileset);
    return tileset && std::ranges::all_of(choice.tiles, [&](ivec2 at) {
               return tileset->tile(at) && tileset->tile(at)->stand;
           });
}

bool sortsWithObjects(const Document& document, const Layer& layer) {
    const Scene& scene = document.scene();
    const int group = scene.look(scene.layerIndex(layer.id)).sortedIn;
    const auto layers = document.map().layers.begin();
    return group >= 0 && std::ranges::count(layers + group, layers + scene.look(group).end, LayerKind::Objects,
                                            &Layer::kind) > 0;
}

const Layer* layerForStanding(const Document& document) {
    const Map& map = document.map();
    const auto suits = [&](const Layer& layer) {
        return hasTiles(&layer) && sortsWithObjects(document, layer);
    };
    for (const Layer* layer : {document.currentLayer(), map.layer(document.lastTileLayer())}) {
        if (layer && suits(*layer)) {
            return layer;
        }
    }
    const auto found = std::ranges::find_if(map.layers, suits);
    return found == map.layers.end() ? nullptr : &*found;
}

void goToLayerForStanding(Document& document, const QString& name, Edit edit) {
    const Map& map = document.map();
    const Layer* current = layerForTiles(document);
    const bool joins = current && !sortsWithObjects(document, *current) &&
                       current != &*std::ranges::find(map.layers, LayerKind::Tiles, &Layer::kind) &&
                       countChosen(document, *current) > 0;
    const Layer* sorted = layerForStanding(document);
    const Layer layer = joins ? *current : sorted ? *sorted : newTileLayer(document, "standing");
    if (joins || !sorted) {
        edit.layers = sortedWithObjects(document, layer);
    }
    document.apply(name, std::move(edit));
    document.setCurrentLayer(layer.id);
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
