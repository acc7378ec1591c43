#include "model/check/Validators.h"

#include <ranges>

namespace tarn {
namespace {

/// Whether the layers from one index to another hold anything that this water could show.
bool holdsSomethingToReflect(const Scene& scene, const Layer& water, int first, int end) {
    const auto isAmongThem = [&](int index) {
        return index >= first && index < end && scene.look(index).shown;
    };
    for (int index = 0; const Layer& layer : scene.map().layers) {
        const bool hasTiles = layer.tiles.chunkCount() > 0;
        const bool liesAbove = water.waterline || water.elevation < 0;
        if (isAmongThem(index++) && ((hasTiles && scene.tileArts()->highestStand()) ||
                                     (liesAbove && (hasTiles || !layer.image.empty())))) {
            return true;
        }
    }
    const float lowest = water.waterline ? -infinity : water.elevation + planeThickness;
    return scene.objects().anyMeeting({onLevel(vec2(-infinity), lowest), vec3(infinity)},
                                      [&](const SceneObject& object) {
                                          return object.reflected && !object.prefab->drawsNothing() &&
                                                 isAmongThem(scene.layerIndex(object.layer));
                                      });
}

/// One that holds objects of its own only stops reflecting.
Fix removingWater(LayerId id) {
    return {"Remove the layer", [=](const Map& map, const Assets&) {
                Edit edit{.layers = map.layers};
                const int index = map.layerIndex(id);
                if (map.objectsByLayer()[index].empty()) {
                    takeLayer(*edit.layers, index);
                } else {
                    (*edit.layers)[index].kind = LayerKind::Objects;
                }
                return edit;
            }};
}

Fix movingWater(LayerId id, LayerId past, bool under) {
    return {under ? "Move it down" : "Move it up", [=](const Map& map, const Assets&) {
                Edit edit{.layers = map.layers};
                std::vector<Layer> water = takeLayer(*edit.layers, map.layerIndex(id));
                LayerSlot slot =
                    slotOf(*edit.layers, static_cast<int>(std::ranges::find(*edit.layers, past, &Layer::id) -
                                                          edit.layers->begin()));
                slot.position += under ? 0 : 1;
                insertLayer(*edit.layers, std::move(water), slot);
                return edit;
            }};
}

/// Past the nearest layer that gives it something to show. With none, it is hidden, which keeps its mask.
Fix fixForIdleWater(const Scene& scene, int index) {
    const std::vector<Layer>& layers = scene.map().layers;
    const Layer& water = layers[index];
    const int step = water.waterline ? 1 : -1;
    for (int other = index + step; other >= 0 && other < std::ssize(layers); other += step) {
        if (holdsSomethingToReflect(scene, water, other, other + 1)) {
            return movingWater(water.id, layers[other].id, !water.waterline);
        }
    }
    return {"Hide the layer", [id = water.id](const Map& map, const Assets&) {
                return changeLayer(map, id, [](Layer& layer) { layer.visible = false; });
            }};
}

void checkWater(const Scene& scene, Problems& problems) {
    const int count = static_cast<int>(scene.map().layers.size());
    for (int index = 0; index < count; ++index) {
        const Layer& layer = scene.map().layers[index];
        if (layer.kind != LayerKind::Reflection || !scene.look(index).shown) {
            continue;
        }
        const auto report = [&](const char* message, Fix fix) {
            problems.push_back(
                {.message = message, .line = layer.source.line, .fix = std::move(fix), .layer = layer.id});
        };
        if (layer.mask && layer.mask->painted().empty()) {
            report("the mask is empty, so this layer reflects nothing until it is painted",
                   removingWater(layer.id));
        } else if (layer.waterline ? !holdsSomethingToReflect(scene, layer, 0, index)
                                   : !holdsSomethingToReflect(scene, layer, index + 1, count)) {
            const bool hasTilesAbove =
                std::ranges::any_of(scene.map().layers | std::views::drop(index + 1),
                                    [](const Layer& above) { return above.tiles.chunkCount() > 0; });
            report(layer.waterline ? "there is nothing below this side-view reflection layer for it to reflect"
                   : hasTilesAbove ? "the tiles above this reflection layer lie flat, so it has nothing to "
                                     "reflect; choose some in the Tiles panel and press Stand"
                                   : "there is nothing above this reflection layer for it to reflect",
                   fixForIdleWater(scene, index));
        }
    }
}

} // namespace

const Validator idleWater{.map = checkWater};

} // namespace tarn
