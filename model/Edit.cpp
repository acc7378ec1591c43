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

Edit changeObjects(const Map& map, const std::vector<ObjectId>& ids,
                   const std::function<void(Object&)>& change) {
    Edit edit;
    for (const ObjectId& id : ids) {
        if (const Object* object = map.object(id)) {
            Object changed = *object;
            change(changed);
            edit.put(std::move(changed));
        }
    }
    return edit;
}

Edit changeLayer(const Map& map, LayerId id, const std::function<void(Layer&)>& change) {
    Edit edit;
    if (const Layer* layer = map.layer(id)) {
        Layer changed = *layer;
        change(changed);
        edit.put(map, std::move(changed));
    }
    return edit;
}

Edit changeDefinition(const Assets& assets, const Path& path, const std::function<void(Definition&)>& change) {
    Edit edit;
    if (const DefinitionPtr definition = assets.findDefinition(path)) {
        Definition changed = *definition;
        change(changed);
        edit.put(path, std::move(changed));
    }
    return edit;
}

} // namespace tarn
