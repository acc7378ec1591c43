#pragma once

#include "model/scene/Scene.h"

namespace tarn {

// Collision shapes where the map puts them.

struct PlacedCollider {
    const Collider* collider = nullptr; ///< It holds until its definition or tileset changes.
    Polygon outline;
};

/// Those of an entity's definition. They stand in its picture's plane, so they turn and flip as its sprites do.
std::vector<PlacedCollider> collidersOf(const Scene& scene, const SceneObject& object);

/// Those of the tiles that may reach an area of the ground. Both are without the layer's offset.
std::vector<PlacedCollider> tileCollidersIn(const Scene& scene, const Layer& layer, const Box& area);

/// Likewise without it.
ivec2 cellUnder(vec3 point, const Layer& layer, float pixelsPerUnit);

} // namespace tarn
