#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// Someone on foot. Rooms, geometry and static entities stop and carry them.
class Walker {
public:
    static constexpr float eyeHeight = 1.6F;

    /// On whatever is under a point.
    Walker(const Scene& scene, vec3 above);

    void advance(const Scene& scene, vec2 by, float seconds);

    /// It follows the feet smoothly, so that stairs do not jolt it.
    vec3 eye() const { return onLevel(groundOf(feet_), smoothed_ + eyeHeight); }
    bool isAtRest() const { return fall_ == 0 && smoothed_ == feet_.y; }

private:
    vec3 feet_;
    float smoothed_;
    float fall_ = 0; ///< In metres a second.
};

} // namespace tarn
