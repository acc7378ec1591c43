#include "app/commands/LayerCommands.h"

#include "app/dialogs/Messages.h"
#include "model/Authoring.h"
#include "model/Text.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/TileTargets.h"

#include <QApplication>

namespace tarn {
namespace {

int currentPlace(const Document& document) {
    return document.map().layerIndex(document.currentLayer()->id);
}

/// Refuses what could be saved, but not opened again.
bool applyIfItFits(Document& document, const QString& name, Edit edit) {
    size_t chunks = 0;
    for (const Layer& layer : *edit.layers) {
        chunks += layer.tiles.chunkCount();
    }
    const bool isTooDeep =
        std::ranges::max(looksOf(*edit.layers), {}, &LayerLook::depth).depth > limits::nesting / 2;
    if (isTooDeep || chunks > limits::tileChunks) {
        showError(QApplication::activeWindow(),
                  isTooDeep ? Text::tr("Groups go only %1 deep.").arg(limits::nesting / 2)
                            : Text::tr("The map has no room for more tiles."),
                  {});
        return false;
    }
    document.apply(name, std::move(edit));
    return true;
}

void putLayer(Document& document, const Layer& layer, LayerSlot slot) {
    Edit edit{.layers = document.map().layers};
    insertLayer(*edit.layers, {layer}, slot);
    document.apply(Text::tr("Add layer"), std::move(edit));
    document.focusOnLayer(layer.id);
}

} // namespace

void addLayer(Document& document, LayerKind kind) {
    if (kind == LayerKind::Objects) {
        putLayer(document, newLayer(document.map(), kind, "layer"), slotAboveCurrent(document));
        return;
    }
    Edit edit;
    const LayerId added =
        kind == LayerKind::Tiles ? addTileLayer(edit, document) : addFlatLayer(edit, document, kind).id;
    document.apply(Text::tr("Add layer"), std::move(edit));
    document.focusOnLayer(added);
}

void addImageLayer(Document& document, const Path& image) {
    Layer layer = newLayer(document.map(), LayerKind::Image, image.stem());
    layer.image = image;
    putLayer(document, layer, slotAboveCurrent(document));
}

void addSideViewWater(Document& document, float waterline) {
    Layer layer = newLayer(document.map(), LayerKind::Reflection, "lake");
    layer.waterline = waterline;
    putLayer(document, layer, {std::nullopt, childCount(document.map().layers, std::nullopt)});
}

void groupLayer(Document& document) {
    const Map& map = document.map();
    const Layer group = newLayer(map, LayerKind::Group, "group");
    Edit edit{.layers = map.layers};
    const std::vector<Layer> held = takeLayer(*edit.layers, currentPlace(document));
    insertLayer(*edit.layers, {group}, slotOf(map.layers, currentPlace(document)));
    insertLayer(*edit.layers, held, {group.id});
    if (applyIfItFits(document, Text::tr("Add group"), std::move(edit))) {
        document.focusOnLayer(group.id);
    }
}

void ungroupLayer(Document& document) {
    const Map& map = document.map();
    const Layer& group = *document.currentLayer();
    const int index = currentPlace(document);
    Edit edit{.layers = map.layers};
    for (Layer& layer : *edit.layers) {
        layer.parent = layer.parent == group.id ? group.parent : layer.parent;
    }
    if (map.objectsByLayer()[index].empty()) {
        edit.layers->erase(edit.layers->begin() + index);
    } else {
        (*edit.layers)[index].kind = LayerKind::Objects;
    }
    document.apply(Text::tr("Ungroup"), std::move(edit));
}

void duplicateLayer(Document& document) {
    const Map& map = document.map();
    const int index = currentPlace(document);
    std::vector<Layer> copies(map.layers.begin() + index, map.layers.begin() + endOfLayer(map.layers, index));
    const Layer fresh = newLayer(map, LayerKind::Objects, copies.front().name);
    std::unordered_map<LayerId, LayerId> copyOf;
    for (Layer& copy : copies) {
        copy.id = copyOf.emplace(copy.id, fresh.id + static_cast<LayerId>(copyOf.size())).first->second;
        copy.parent = copy.parent && copyOf.contains(*copy.parent) ? copyOf.at(*copy.parent) : copy.parent;
        copy.source.line = 0;
    }
    copies.front().name = fresh.name;
    std::vector<Object> objects;
    for (const std::vector<const Object*>& members : map.objectsByLayer()) {
        for (const Object* object : members) {
            if (copyOf.contains(object->layer)) {
                objects.emplace_back(*object).layer = copyOf.at(object->layer);
            }
        }
    }
    Edit edit{.layers = map.layers};
    const LayerSlot own = slotOf(map.layers, index);
    insertLayer(*edit.layers, copies, {own.parent, own.position + 1});
    addObjects(edit, map, std::move(objects), std::nullopt);
    if (applyIfItFits(document, Text::tr("Duplicate layer"), std::move(edit))) {
        document.focusOnLayer(fresh.id);
    }
}

void deleteLayer(Document& document) {
    const Map& map = document.map();
    Edit edit{.layers = map.layers};
    const std::vector<Layer> doomed = takeLayer(*edit.layers, currentPlace(document));
    for (const auto& [id, object] : map.objects) {
        if (std::ranges::count(doomed, object->layer, &Layer::id) > 0) {
            edit.objects[id] = nullptr;
        }
    }
    document.apply(Text::tr("Delete layer"), std::move(edit));
}

void moveLayer(Document& document, LayerSlot slot) {
    const LayerSlot own = slotOf(document.map().layers, currentPlace(document));
    Edit edit{.layers = document.map().layers};
    std::vector<Layer> moved = takeLayer(*edit.layers, currentPlace(document));
    const bool isInItself = slot.parent && std::ranges::count(moved, *slot.parent, &Layer::id) > 0;
    if (!isInItself && (slot.parent != own.parent || slot.position != own.position)) {
        insertLayer(*edit.layers, std::move(moved), slot);
        applyIfItFits(document, Text::tr("Reorder layers"), std::move(edit));
    }
}

std::optional<LayerSlot> nextSlot(const Document& document, int direction) {
    if (!document.currentLayer()) {
        return std::nullopt;
    }
    const Map& map = document.map();
    const LayerSlot own = slotOf(map.layers, currentPlace(document));
    for (int position = 0; const Layer& layer : map.layers) {
        if (layer.parent == own.parent && position++ == own.position + direction) {
            return layer.kind == LayerKind::Group
                       ? LayerSlot{layer.id, direction > 0 ? 0 : childCount(map.layers, layer.id)}
                       : LayerSlot{own.parent, own.position + direction};
        }
    }
    if (!own.parent) {
        return std::nullopt;
    }
    const LayerSlot group = slotOf(map.layers, map.layerIndex(*own.parent));
    return LayerSlot{group.parent, group.position + (direction > 0 ? 1 : 0)};
}

} // namespace tarn
