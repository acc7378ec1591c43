#pragma once

#include "model/scene/Scene.h"
#include "model/scene/Sight.h"

namespace tarn {

struct Hit {
    const SceneObject* object = nullptr;
    vec3 point{0};
    vec3 normal{0, 1, 0}; ///< On the side that is seen.
};

/// Each object that is visibly at a pixel, front first. Clear texels and undrawn back faces do not count, but a
/// mirror's glass does.
std::vector<Hit> objectsAt(const Scene& scene, const Sight& sight, vec2 pixel);

/// The same for any ray, of meshes alone, nearest first.
std::vector<Hit> meshesAlong(const Scene& scene, const Ray& ray);

/// Each object that meets a rectangle of the picture. One that draws nothing counts by its origin.
std::vector<const SceneObject*> objectsIn(const Scene& scene, const Sight& sight, const PixelRect& rect);

} // namespace tarn
