#include "viewport/tools/Targets.h"

#include "model/Authoring.h"
#include "model/MaskStroke.h"

namespace tarn {
namespace {

int currentIndex(const Document& document) {
    return document.currentLayer() ? document.map().layerIndex(document.currentLayer()->id) : -1;
}

bool showsObjects(const Layer& layer) {
    return layer.kind == LayerKind::Objects && layer.visible;
}

bool reflects(const Layer& layer) {
    return layer.kind == LayerKind::Reflection;
}

const Layer* topmost(const Map& map, bool (*fits)(const Layer&)) {
    const auto found = std::ranges::find_if(map.layers.rbegin(), map.layers.rend(), fits);
    return found == map.layers.rend() ? nullptr : &*found;
}

} // namespace

const Layer* layerForObjects(const Document& document) {
    const std::vector<Layer>& layers = document.map().layers;
    const auto above =
        std::find_if(layers.begin() + std::max(currentIndex(document), 0), layers.end(), showsObjects);
    return above != layers.end() ? &*above : topmost(document.map(), showsObjects);
}

const Layer* layerForPainting(const Document& document) {
    const Layer* current = document.currentLayer();
    return current && reflects(*current) ? current : topmost(document.map(), reflects);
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

Layer addFlatLayer(Edit& edit, const Document& document, LayerKind kind) {
    const Map& map = document.map();
    Layer layer = newLayer(map, kind, kind == LayerKind::Shadow ? "shadows" : "water");
    if (kind == LayerKind::Shadow) {
        layer.opacity = 0.4F;
    } else {
        layer = withPlainMask(layer, map.settings, vec2(0), vec2(0), 0);
    }
    const Layer* top = topmost(map, showsObjects);
    edit.layers = map.layers;
    edit.layers->insert(
        edit.layers->begin() + std::min(currentIndex(document) + 1, top ? map.layerIndex(top->id) : 0), layer);
    return layer;
}

} // namespace tarn
