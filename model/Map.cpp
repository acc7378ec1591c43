#include "model/Map.h"

#include "model/Fields.h"
#include "model/Overloaded.h"

#include <algorithm>

namespace tarn {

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
    // Sorting on copied keys spares a cache miss for each comparison.
    std::unordered_map<LayerId, std::vector<std::pair<std::int64_t, const Object*>>> members;
    for (const auto& [id, member] : objects) {
        members[member->layer].emplace_back(member->order, member.get());
    }
    std::vector<std::vector<const Object*>> result(layers.size());
    for (size_t i = 0; i < layers.size(); ++i) {
        auto& keyed = members[layers[i].id];
        std::ranges::sort(keyed);
        for (const auto& [order, member] : keyed) {
            result[i].push_back(member);
        }
    }
    return result;
}

void Map::sortInFileOrder(std::vector<const Object*>& some) const {
    std::vector<std::tuple<int, std::int64_t, const Object*>> keyed;
    keyed.reserve(some.size());
    for (const Object* one : some) {
        keyed.emplace_back(layerIndex(one->layer), one->order, one);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, some.begin(), [](const auto& entry) { return std::get<2>(entry); });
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
