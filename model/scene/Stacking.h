#pragma once

#include "model/scene/Prefab.h"
#include "model/scene/Sight.h"

namespace tarn {

/// What sprites and blended meshes are sorted by: the greater is drawn first. The planner and picking share it.
inline float stackingDepth(const Sight& sight, const SpriteQuad& quad, vec3 entityOrigin) {
    const vec3 centre = quad.topLeft + (quad.right + quad.down) * 0.5F;
    if (sight.isPerspective()) {
        return sight.depth({centre.x, entityOrigin.y, centre.z});
    }
    // A sprite that lies flat is under all that stands on the ground or, once lifted, over all behind its edge.
    if (std::abs(quad.right.y) + std::abs(quad.down.y) < planeThickness) {
        const float halfDepth = (std::abs(quad.right.z) + std::abs(quad.down.z)) / 2;
        return sight.apparent(centre).y <= planeThickness ? infinity : sight.depth(centre) - halfDepth;
    }
    return sight.depth(centre);
}

} // namespace tarn
