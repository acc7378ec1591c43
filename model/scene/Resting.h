#pragma once

#include "model/scene/Picking.h"

namespace tarn {

/// A place to put something.
struct Spot {
    vec3 point{0};
    vec3 normal{0, 1, 0};
    bool isOnMesh = false;
    /// On a room's wall: the corners that a thing must stay between, as acrossFace gives them.
    vec2 topLeft{-infinity};
    vec2 bottomRight{infinity};

    static Spot of(const Hit& hit);
    bool isOnWall() const { return std::abs(normal.y) < 0.3F; }
};

/// Where an object stands on a floor or a slope, hangs under a ceiling, or has its back to a wall. The prefab
/// is what it draws.
Transform restingAt(const Spot& spot, const Object& object, const Prefab& prefab);

/// The first mesh that a ray from an object's middle meets, other than those of some objects.
std::optional<Spot> spotToward(const Scene& scene, const SceneObject& object, vec3 direction,
                               const std::function<bool(const ObjectId&)>& isIgnored);

} // namespace tarn
