#pragma once

#include "viewport/render/DrawItems.h"

#include <functional>
#include <map>

// What decides between things at equal depth.
namespace tarn {

/// In perspective, flat things in one plane go by layer. Each step of rank lets a thing show a little way
/// through what is in front of it, so ranks are counted for each plane, and solids have none.
class CoplanarRanks {
public:
    /// Notes a flat thing that writes depth.
    void add(const Box& bounds, int layer);
    /// Notes a room's floor. It is drawn with its walls and so has no rank, which puts earlier layers' below
    /// zero.
    void addFloor(float height, int layer);
    /// Of the flat things of a layer in that plane. One more lies over them, and under the next layer's.
    int rankOf(const Box& bounds, int layer) const;

private:
    std::map<std::optional<float>, std::vector<int>> layersByHeight_;
    std::map<std::optional<float>, int> floorLayers_;
};

/// In the 2D camera, the later in the file is in front. For items in file order this gives waves: drawn wave by
/// wave, each item follows the earlier ones that it overlaps, while within a wave those that are alike can be
/// batched.
std::vector<int> overlapWaves(const std::vector<const DrawItem*>& items,
                              const std::function<bool(size_t, size_t)>& areAlike);

} // namespace tarn
