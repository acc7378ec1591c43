#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// One mesh in a light's way.
struct Blocker {
    const Surface* surface;
    mat4 world;
    Box bounds;
    bool isSheet; ///< A room, or something flat.
};

std::vector<Blocker> blockersOf(const Scene& scene, const SceneLight& light);

/// Says where lights are blocked, and keeps each answer until something in that light's range changes.
class Shade {
public:
    /// False if nothing that it lights can be in its shadow, as where there is only the ground.
    bool mayBeBlocked(const Scene& scene, const SceneLight& light);

    /// For a sprite, which is tested at one point.
    bool isBlocked(const Scene& scene, const SceneLight& light, vec3 point);

    /// Call between frames.
    void forgetUnused();

private:
    struct Known {
        bool mayBeBlocked = false;
        bool used = false;
        std::map<std::array<float, 3>, bool> points;
    };

    Known& knownOf(const Scene& scene, const SceneLight& light);

    std::unordered_map<std::uint64_t, Known> known_;
};

} // namespace tarn
