#include "model/Map.h"

#include "model/Fields.h"
#include "model/Overloaded.h"

#include <algorithm>

namespace tarn {
namespace {

/// Each with its layer's index and its order, sorted. Copied keys spare a cache miss for each comparison.
std::vector<std::tuple<int, std::int64_t, const Object*>>
placesInFile(const Map& map, const std::vector<const Object*>& objects) {
    std::vector<std::tuple<int, std::int64_t, const Object*>> places;
    places.reserve(objects.size());
    for (const Object* object : objects) {
        places.emplace_back(object->layer, object->order, object);
    }
    std::unordered_map<LayerId, int> indices;
    for (auto& [layer, order, object] : places) {
        const auto [known, isNew] = indices.try_emplace(layer);
        layer = known->second = isNew ? map.layerIndex(layer) : known->second;
    }
    std::ranges::sort(places);
    return places;
}

} // namespace

const Object* Map::object(const ObjectId& id) const {
    const auto found = objects.find(id);
    return found == objects.end() ? nullptr : found->second.get();
}

const Layer* Map::layer(LayerId id) const {
    const int index = layerIndex(id);
    return index < 0 ? nullptr : &layers[index];
}

int Map::layerIndex(LayerId id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
}

std::vector<std::vector<const Object*>> Map::objectsByLayer() const {
    std::vector<const Object*> all;
    all.reserve(objects.size());
    for (const auto& [id, member] : objects) {
        all.push_back(member.get());
    }
    std::vector<std::vector<const Object*>> result(layers.size());
    for (const auto& [layer, order, member] : placesInFile(*this, all)) {
        if (layer >= 0) {
            result[layer].push_back(member);
        }
    }
    return result;
}

void Map::sortInFileOrder(std::vector<const Object*>& some) const {
    std::ranges::transform(placesInFile(*this, some), some.begin(),
                           [](const auto& entry) { return std::get<2>(entry); });
}

std::string_view kindName(const Object& object) {
    constexpr std::array<std::string_view, 7> names{"entity", "light",  "geometry", "marker",
                                                    "room",   "portal", "hatch"};
    return names[object.content.index()];
}

std::string displayName(const Object& object) {
    if (!object.name.empty()) {
        return object.name;
    }
    const auto ofMesh = [](const Mesh& mesh) {
        return mesh.src.empty() ? std::string(findField(mesh, "shape")->choices[static_cast<int>(mesh.shape)])
                                : mesh.src.stem();
    };
    const auto ofMarker = [&](const Marker& marker) {
        return object.className.empty()
                   ? std::string(findField(marker, "shape")->choices[static_cast<int>(marker.shape)])
                   : object.className;
    };
    return std::visit(
        Overloaded{[](const Entity& entity) { return entity.def.stem(); },
                   [](const Portal& portal) { return std::string(portal.hasSill ? "window" : "doorway"); },
                   [&](const auto&) { return std::string(kindName(object)); }, ofMesh, ofMarker},
        object.content);
}

ObjectId idFromNumber(std::uint64_t number) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    // Scrambled, so that neighbours look unlike each other.
    std::uint64_t bits = (number + 1) * 0x9e3779b97f4a7c15ULL;
    bits ^= bits >> 29U;
    ObjectId id;
    for (; id.size() < 6; bits /= digits.size()) {
        id += digits[bits % digits.size()];
    }
    return id;
}

vec2 maskExtent(const Layer& layer, const MapSettings& settings) {
    return layer.size.value_or(layer.mask ? vec2(layer.mask->size()) / settings.pixelsPerUnit : vec2(0));
}

} // namespace tarn
