#include "app/commands/MapCommands.h"

#include "model/Authoring.h"
#include "model/Text.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

Camera tidied(Camera camera, std::string name, Source source) {
    camera.name = std::move(name);
    camera.source = std::move(source);
    camera.position = roundTo(camera.position, 1e-4F);
    camera.rotation = roundTo(camera.rotation, 0.01F);
    return camera;
}

} // namespace

void addLayer(Document& document, LayerKind kind) {
    const Map& map = document.map();
    Edit edit{.layers = map.layers};
    Layer layer = newLayer(map, kind, "layer");
    if (kind != LayerKind::Objects) {
        layer = addFlatLayer(edit, document, kind);
    } else {
        const Layer* current = document.currentLayer();
        edit.layers->insert(edit.layers->begin() + (current ? map.layerIndex(current->id) + 1 : 0), layer);
    }
    document.apply(Text::tr("Add layer"), std::move(edit));
    document.focusOnLayer(layer.id);
}

void addSideViewWater(Document& document, float waterline) {
    Layer layer = newLayer(document.map(), LayerKind::Reflection, "lake");
    layer.waterline = waterline;
    Edit edit{.layers = document.map().layers};
    edit.layers->push_back(layer);
    document.apply(Text::tr("Add layer"), std::move(edit));
    document.focusOnLayer(layer.id);
}

void deleteLayer(Document& document) {
    const Map& map = document.map();
    const LayerId doomed = document.currentLayer()->id;
    Edit edit{.layers = map.layers};
    edit.layers->erase(edit.layers->begin() + map.layerIndex(doomed));
    for (const auto& [id, object] : map.objects) {
        if (object->layer == doomed) {
            edit.objects[id] = nullptr;
        }
    }
    document.apply(Text::tr("Delete layer"), std::move(edit));
}

void moveLayer(Document& document, int to) {
    const Map& map = document.map();
    const int from = map.layerIndex(document.currentLayer()->id);
    if (to != from && to >= 0 && to < std::ssize(map.layers)) {
        Edit edit{.layers = map.layers};
        edit.layers->erase(edit.layers->begin() + from);
        edit.layers->insert(edit.layers->begin() + to, map.layers[from]);
        document.apply(Text::tr("Reorder layers"), std::move(edit));
    }
}

void setMainCamera(Document& document, Camera camera) {
    std::vector<Camera> cameras = document.map().cameras;
    if (cameras.empty()) {
        cameras.push_back({.name = "main"});
    }
    cameras.front() = tidied(std::move(camera), cameras.front().name, cameras.front().source);
    document.apply(Text::tr("Set camera"), {.cameras = std::move(cameras)});
}

void addCamera(Document& document, Camera camera) {
    std::vector<Camera> cameras = document.map().cameras;
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(cameras, name, &Camera::name) > 0;
    };
    cameras.push_back(tidied(std::move(camera), unusedName("camera", isTaken), {}));
    document.apply(Text::tr("Add camera"), {.cameras = std::move(cameras)});
}

} // namespace tarn
