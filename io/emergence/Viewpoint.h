#pragma once

#include "model/Map.h"
#include "model/Model.h"

namespace tarn::emergence {

/// What there is to see in a level, and to get in the way.
struct Scenery {
    std::vector<std::shared_ptr<const Geometry>> surfaces;
    std::vector<Box> things;
    std::vector<vec3> lights;
    std::vector<vec3> places; ///< Known to be where players go.
};

/// A camera at eye height over a floor, with room in front of it and lights in view. Nothing if there is no
/// floor.
std::optional<Camera> viewpointIn(const Scenery& scenery);

} // namespace tarn::emergence
