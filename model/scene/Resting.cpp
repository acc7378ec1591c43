#include "model/scene/Resting.h"

#include <algorithm>
#include <ranges>

namespace tarn {
namespace {

vec3 turnedTo(const Spot& spot, const Object& object, const Prefab& prefab) {
    const vec3 own = object.transform.rotation;
    if (spot.isOnWall() && !prefab.drawsNothing()) {
        const float yaw = roundTo(glm::degrees(std::atan2(spot.normal.x, spot.normal.z)), 0.001F);
        return object.entity() ? vec3(0, yaw, 0) : vec3(own.x, yaw, own.z);
    }
    // Sprites stay upright, and what geometry stands on is up to its own rotation.
    if (prefab.surfaces.empty() || !object.entity()) {
        return own;
    }
    const vec3 up = spot.normal * glm::sign(spot.normal.y);
    const vec3 front = glm::normalize(glm::cross(rotationMatrix({0, own.y, 0})[0], up));
    return up.y > 0.9999F ? vec3(0, own.y, 0) : rotationAngles({glm::cross(up, front), up, front});
}

} // namespace

Spot Spot::of(const Hit& hit) {
    Spot spot{roundTo(hit.point, 1e-4F), hit.normal, true};
    if (hit.object->shell) {
        spot.floor = hit.object->bounds.min.y;
        spot.ceiling = hit.object->bounds.max.y;
    }
    return spot;
}

Transform restingAt(const Spot& spot, const Object& object, const Prefab& prefab) {
    Transform transform{vec3(0), turnedTo(spot, object, prefab), object.transform.scale};
    // A light needs room to shine on the wall that it is on.
    const Box own = prefab.drawsNothing()     ? Box::around(vec3(0), 0.3F)
                    : prefab.surfaces.empty() ? boundsOf(prefab, mat4(1))
                                              : prefab.surfaceBounds;
    float back = 0;
    if (!prefab.surfaces.empty() || prefab.drawsNothing() ||
        spot.normal.y < 0.3F) { // A sprite stands on its pivot.
        back = std::ranges::min(own.corners(transform.matrix()) | std::views::transform([&](vec3 corner) {
                                    return glm::dot(corner, spot.normal);
                                }));
    }
    transform.position = spot.point - spot.normal * back;
    if (const Box turned = own.transformed(transform.matrix()); spot.isOnWall()) {
        const vec3 aside = spot.point - turned.centre();
        transform.position += aside - spot.normal * glm::dot(aside, spot.normal);
        const float half = turned.size().y / 2;
        transform.position.y +=
            std::max(std::min(spot.point.y, spot.ceiling - half), spot.floor + half) - spot.point.y;
    }
    transform.position = roundTo(transform.position, 1e-4F);
    return transform;
}

std::optional<Spot> spotToward(const Scene& scene, const SceneObject& object, vec3 direction,
                               const std::function<bool(const ObjectId&)>& isIgnored) {
    const vec3 from = direction.y == 0 ? object.bounds.centre()
                                       : onLevel(groundOf(object.origin()), object.bounds.centre().y + 0.01F);
    const std::vector<Hit> hits = meshesAlong(scene, {from, direction});
    const auto first =
        std::ranges::find_if(hits, [&](const Hit& hit) { return !isIgnored(hit.object->source->id); });
    return first == hits.end() ? std::nullopt : std::optional(Spot::of(*first));
}

} // namespace tarn
