#include "viewport/render/Ties.h"

namespace tarn {
namespace {

/// In millimetres. All that is not level counts as one plane.
std::optional<float> heightOf(const Box& bounds) {
    return bounds.size().y < planeThickness ? std::optional(std::round(bounds.min.y * 1000)) : std::nullopt;
}

} // namespace

void CoplanarRanks::add(const Box& bounds, int layer) {
    std::vector<int>& layers = layersByHeight_[heightOf(bounds)];
    if (const auto place = std::ranges::lower_bound(layers, layer); place == layers.end() || *place != layer) {
        layers.insert(place, layer);
    }
}

int CoplanarRanks::rankOf(const Box& bounds, int layer) const {
    const auto found = layersByHeight_.find(heightOf(bounds));
    if (found == layersByHeight_.end()) {
        return 0;
    }
    const auto rankUpTo = [&](int last) {
        return 2 * static_cast<int>(std::ranges::upper_bound(found->second, last) - found->second.begin());
    };
    const auto floor = floorLayers_.find(found->first);
    const int overFloor = floor == floorLayers_.end() ? 0 : rankUpTo(layer) - rankUpTo(floor->second);
    return floor == floorLayers_.end() ? rankUpTo(layer) : overFloor < 0 ? overFloor - 2 : overFloor + 2;
}

void CoplanarRanks::addFloor(float height, int layer) {
    const Box level{vec3(height), vec3(height)};
    add(level, layer);
    int& lowest = floorLayers_.try_emplace(heightOf(level), layer).first->second;
    lowest = std::min(lowest, layer);
}

std::vector<int> overlapWaves(const std::vector<const DrawItem*>& items,
                              const std::function<bool(size_t, size_t)>& areAlike) {
    const vec3 margin(planeThickness, -planeThickness,
                      planeThickness); // Floor pieces that only abut do not overlap.
    std::vector<int> waves(items.size());
    SpatialIndex<int> earlier;
    for (size_t i = 0; i < items.size(); ++i) {
        const Box& bounds = items[i]->bounds;
        const vec3 inset =
            glm::mix(margin, vec3(-planeThickness), glm::lessThan(bounds.size(), vec3(2 * planeThickness)));
        earlier.forEachMeeting({bounds.min + inset, bounds.max - inset}, [&](const int& wave) {
            waves[i] = std::max(waves[i], wave + (areAlike(i, &wave - waves.data()) ? 0 : 1));
        });
        earlier.insert(&waves[i], bounds);
    }
    return waves;
}

} // namespace tarn
