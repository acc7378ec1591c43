#include "model/scene/Resting.h"

#include "model/Tiling.h"
#include "model/scene/Walls.h"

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
    if (const SceneObject& room = *hit.object; room.shell && spot.isOnWall()) {
        const Polygon wall =
            outlineOfSide(room, room.shell->sideAt(transformPoint(glm::inverse(room.world), hit.point)));
        const vec2 first = acrossFace(wall.front(), hit.normal);
        const vec2 opposite = acrossFace(wall[wall.size() / 2], hit.normal);
        spot.topLeft = glm::min(first, opposite);
        spot.bottomRight = glm::max(first, opposite);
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
    if (spot.isOnWall()) {
        Box covered;
        for (const vec3 corner : own.corners(transform.matrix())) {
            covered.add(vec3(acrossFace(corner, spot.normal), 0));
        }
        const vec2 half = vec2(covered.size()) / 2.0F;
        const vec2 middle = glm::max(glm::min(acrossFace(spot.point, spot.normal), spot.bottomRight - half),
                                     spot.topLeft + half);
        const vec3 right = glm::normalize(vec3(spot.normal.z, 0, -spot.normal.x));
        transform.position += right * (middle.x - covered.centre().x) +
                              glm::cross(right, spot.normal) * (middle.y - covered.centre().y);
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
