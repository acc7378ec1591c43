#pragma once

#include "model/scene/Collision.h"

#include <tarn/Runtime.h>

namespace tarn::runtime {

// Between the model's values and the game's, which stay the same from release to release.

Properties copyOf(const tarn::Properties& properties);
Camera copyOf(const tarn::Camera& camera);
Shape copyOf(const PlacedCollider& placed, const Id& owner);
Object copyOf(const SceneObject& object, const Scene& scene, const Path& folder);

tarn::Camera inModel(const Camera& camera);
tarn::Light inModel(const Light& light);

Box groundUnder(const std::vector<vec2>& outline);

} // namespace tarn::runtime
