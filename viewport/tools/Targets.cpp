#include "viewport/tools/Targets.h"

#include "model/Authoring.h"
#include "model/MaskStroke.h"

namespace tarn {
namespace {

int currentIndex(const Document& document) {
    return document.currentLayer() ? document.map().layerIndex(document.currentLayer()->id) : -1;
}

bool reflects(const Layer& layer) {
    return layer.kind == LayerKind::Reflection;
}

auto takesObjects(const Document& document) {
    return [&scene = document.scene()](const Layer& layer) {
        const LayerLook& look = scene.look(scene.layerIndex(layer.id));
        return layer.kind == LayerKind::Objects && look.shown && !look.locked;
    };
}

template <class Test>
const Layer* topmost(const Map& map, const Test& fits) {
    const auto found = std::ranges::find_if(map.layers.rbegin(), map.layers.rend(), fits);
    return found == map.layers.rend() ? nullptr : &*found;
}

} // namespace

const Layer* layerForObjects(const Document& document) {
    const std::vector<Layer>& layers = document.map().layers;
    const auto above = std::find_if(layers.begin() + std::max(currentIndex(document), 0), layers.end(),
                                    takesObjects(document));
    return above != layers.end() ? &*above : topmost(document.map(), takesObjects(document));
}

ToolContext whereObjectsGo(const ToolContext& context) {
    const Layer* layer = layerForObjects(context.document);
    return layer ? context.inLayer(layer->id) : context;
}

const Layer* layerForPainting(const Document& document) {
    const Layer* current = document.currentLayer();
    return current && current->takesMaskPaint() ? current : topmost(document.map(), reflects);
}

std::vector<ObjectId> placeObjects(Edit& edit, const Document& document, std::vector<Object> objects) {
    const Map& map = document.map();
    const Layer* layer = layerForObjects(document);
    if (!layer) {
        edit.layers = map.layers;
        layer = &edit.layers->emplace_back(newLayer(map, LayerKind::Objects, "scene"));
    }
    return addObjects(edit, map, std::move(objects), layer->id);
}

LayerSlot slotAboveCurrent(const Document& document) {
    const std::vector<Layer>& layers = document.map().layers;
    const Layer* current = document.currentLayer();
    if (!current) {
        return {};
    }
    if (current->kind == LayerKind::Group) {
        return {current->id, childCount(layers, current->id)};
    }
    return {current->parent, slotOf(layers, currentIndex(document)).position + 1};
}

Layer addFlatLayer(Edit& edit, const Document& document, LayerKind kind) {
    const Map& map = document.map();
    Layer layer = newLayer(map, kind, kind == LayerKind::Shadow ? "shadows" : "water");
    if (kind == LayerKind::Shadow) {
        layer.opacity = 0.4F;
    } else {
        layer = withPlainMask(layer, map.settings, vec2(0), vec2(0), 0);
    }
    const Layer* top = topmost(map, takesObjects(document));
    int limit = top ? map.layerIndex(top->id) : static_cast<int>(map.layers.size());
    if (const int group = top ? document.scene().look(limit).sortedIn : -1; group >= 0) {
        limit = group;
    }
    edit.layers = map.layers;
    insertLayer(*edit.layers, {layer},
                !document.currentLayer() || endOfLayer(map.layers, currentIndex(document)) <= limit
                    ? slotAboveCurrent(document)
                    : slotOf(map.layers, limit));
    return *std::ranges::find(*edit.layers, layer.id, &Layer::id);
}

} // namespace tarn
