#include "model/Edit.h"

#include <algorithm>

namespace tarn {
namespace {

template <class T>
bool swapIfSet(std::optional<T>& replacement, T& current) {
    if (replacement) {
        std::swap(*replacement, current);
    }
    return replacement.has_value();
}

template <class T>
void fillIfUnset(std::optional<T>& own, std::optional<T>& other) {
    if (!own) {
        own = std::move(other);
    }
}

} // namespace

void Edit::put(Object object) {
    ObjectPtr& slot = objects[object.id];
    slot = std::make_shared<const Object>(std::move(object));
}

void Edit::put(const Path& path, Definition definition) {
    definitions[path] = std::make_shared<const Definition>(std::move(definition));
}

void Edit::put(const Map& map, Layer layer) {
    if (!layers) {
        layers = map.layers;
    }
    Layer& slot = *std::ranges::find(*layers, layer.id, &Layer::id);
    slot = std::move(layer);
}

void Edit::fillFrom(Edit other) {
    fillIfUnset(settings, other.settings);
    fillIfUnset(cameras, other.cameras);
    fillIfUnset(layers, other.layers);
    objects.merge(other.objects);
    definitions.merge(other.definitions);
}

Change Edit::swapInto(Map& map, Assets& assets) {
    Change change{swapIfSet(settings, map.settings), swapIfSet(cameras, map.cameras),
                  swapIfSet(layers, map.layers)};
    for (auto& [id, object] : objects) {
        const auto slot = map.objects.try_emplace(id).first;
        std::swap(slot->second, object);
        if (slot->second) {
            map.nextOrder = std::max(map.nextOrder, slot->second->order + 1);
        } else {
            map.objects.erase(slot);
        }
        change.objects.push_back(id);
    }
    for (auto& [path, definition] : definitions) {
        definition = assets.exchange(path, std::move(definition));
        change.definitions.push_back(path);
    }
    return change;
}

} // namespace tarn
