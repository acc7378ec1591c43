#include "model/Edit.h"

#include "model/Prefetch.h"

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

template <class File>
Edit changeShared(const std::shared_ptr<const File>& file, const Path& path,
                  const std::function<void(File&)>& change) {
    Edit edit;
    if (file) {
        File changed = *file;
        change(changed);
        edit.put(path, std::move(changed));
    }
    return edit;
}

} // namespace

void Edit::put(Object object) {
    ObjectPtr& slot = objects[object.id];
    slot = std::make_shared<const Object>(std::move(object));
}

void Edit::put(const Path& path, SharedFile file) {
    shared[path] = std::make_shared<const SharedFile>(std::move(file));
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
    fillIfUnset(tileRanges, other.tileRanges);
    fillIfUnset(repaired, other.repaired);
    if (objects.empty()) {
        objects = std::move(other.objects);
    } else {
        objects.insert(other.objects.begin(), other.objects.end());
    }
    shared.merge(other.shared);
}

Change Edit::swapInto(Map& map, Assets& assets) {
    Change change{swapIfSet(settings, map.settings), swapIfSet(cameras, map.cameras),
                  swapIfSet(layers, map.layers), swapIfSet(tileRanges, map.tileRanges)};
    swapIfSet(repaired, map.repaired);
    change.objects.reserve(objects.size());
    for (auto entry = objects.begin(); entry != objects.end(); ++entry) {
        const auto slot = map.objects.try_emplace(entry.key()).first;
        std::swap(slot.value(), entry.value());
        change.versions.emplace_back(entry->second.get(), slot->second.get());
        if (slot->second) {
            map.nextOrder = std::max(map.nextOrder, slot->second->order + 1);
        } else {
            map.objects.erase(slot);
            change.removesObjects = true;
        }
        change.objects.push_back(entry.key());
    }
    for (auto& [path, file] : shared) {
        file = assets.exchange(path, std::move(file));
        change.shared.push_back(path);
    }
    return change;
}

Edit changeObjects(const Map& map, const std::vector<ObjectId>& ids,
                   const std::function<void(Object&)>& change) {
    Edit edit;
    edit.objects.reserve(ids.size());
    forEachOf(map.objects, ids, [&](const ObjectPtr& object) {
        auto changed = std::make_shared<Object>(*object);
        change(*changed);
        ObjectPtr& slot = edit.objects[changed->id];
        slot = std::move(changed);
    });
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
    return changeShared(assets.findDefinition(path), path, change);
}

Edit changeTileset(const Assets& assets, const Path& path, const std::function<void(Tileset&)>& change) {
    return changeShared(assets.findTileset(path), path, change);
}

} // namespace tarn
