#pragma once

#include "viewport/render/DrawItems.h"

namespace tarn {

/// Simpler versions of meshes, for when they are small in perspective. Their shapes are off by less than a
/// pixel.
class CoarseMeshes {
public:
    void coarsen(std::vector<DrawItem>& items, const Sight& sight);
    /// Frees those whose mesh is gone. Call before each frame, since a new one may have its address.
    void forgetUnused();

private:
    /// In pixels. Normals and textures drift too, which would show on a larger one.
    static constexpr std::array<float, 5> sizes{6, 9, 14, 21, 32};

    struct Levels {
        std::weak_ptr<const Geometry> source;
        std::array<std::shared_ptr<const Geometry>, sizes.size()> bySize;
    };

    std::unordered_map<const Geometry*, Levels> known_;
};

} // namespace tarn
