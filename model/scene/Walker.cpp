#include "model/scene/Walker.h"

#include "model/Footprint.h"

#include <algorithm>

namespace tarn {
namespace {

// In metres.
constexpr float girth = 0.25F;
constexpr float highestStep = 0.45F;
constexpr float stature = 1.75F;

using Triangles = std::vector<std::array<vec3, 3>>;

bool isSolid(const Scene& scene, const SceneObject& object) {
    const Entity* entity = object.source->entity();
    const DefinitionPtr definition = entity ? scene.assets().findDefinition(entity->def) : nullptr;
    return !entity || (definition && definition->physics.type == PhysicsType::Static);
}

/// Those that may be within reach of a walker's body, or anywhere under it.
Triangles trianglesAround(const Scene& scene, vec3 feet, float reach) {
    const Box area{feet - vec3(reach, 1000, reach), feet + vec3(reach, stature + 4 * reach, reach)};
    Triangles found;
    scene.objects().forEachMeeting(area, [&](const SceneObject& object) {
        for (const Surface& surface :
             isSolid(scene, object) ? std::span(object.prefab->surfaces) : std::span<const Surface>()) {
            const mat4 world = object.world * surface.local;
            const Geometry& geometry = *surface.geometry;
            const size_t count = geometry.bounds.transformed(world).meets(area) ? geometry.indices.size() : 0;
            for (size_t first = 0; first < count; first += 3) {
                std::array<vec3, 3> triangle{};
                Box bounds;
                for (size_t corner = 0; corner < 3; ++corner) {
                    bounds.add(triangle[corner] = transformPoint(
                                   world, geometry.vertices[geometry.indices[first + corner]].position));
                }
                if (bounds.meets(area)) {
                    found.push_back(triangle);
                }
            }
        }
    });
    return found;
}

/// The highest that is no more than a step above the feet. With nothing there it is the ground, or the feet's
/// own height, so that nobody falls for ever.
float floorUnder(const Triangles& triangles, vec3 feet) {
    float highest = -infinity;
    // A little aside too, so that the seam between two triangles is no hole.
    for (const vec3 from : {feet + vec3(0, highestStep, 0), feet + vec3(0.003F, highestStep, 0.001F)}) {
        for (const auto& [a, b, c] : triangles) {
            if (const auto at = Ray{from, {0, -1, 0}}.crossing(a, b - a, c - a); at && at->x + at->y <= 1) {
                highest = std::max(highest, from.y - at->z);
            }
        }
    }
    return highest > -infinity ? roundTo(highest, 1e-4F) : std::min(feet.y, 0.0F);
}

/// The way out of whatever presses deepest into the body, as long as that is deep.
vec2 deepestPush(const Triangles& triangles, vec3 feet) {
    const vec2 centre = groundOf(feet);
    vec2 deepest(0);
    for (const auto& triangle : triangles) {
        const Polygon part =
            clipped(clipped({triangle.begin(), triangle.end()}, Plane::level(feet.y + highestStep)),
                    Plane::level(feet.y + stature).flipped());
        for (size_t i = 0; i < part.size(); ++i) {
            const vec2 away =
                centre - nearestOn(groundOf(part[i]), groundOf(part[(i + 1) % part.size()]), centre);
            if (const float gap = glm::length(away); gap > 0 && girth - gap > glm::length(deepest)) {
                deepest = away * (girth - gap) / gap;
            }
        }
    }
    return deepest;
}

/// It slides along what it meets, and stays where it is before a gap that is too narrow.
vec3 stepped(const Triangles& triangles, vec3 feet, vec2 by) {
    vec3 next = feet + onLevel(by);
    for (int round = 0; round < 4; ++round) {
        next += onLevel(deepestPush(triangles, next));
    }
    const auto depthAt = [&](vec3 place) { return glm::length(deepestPush(triangles, place)); };
    return depthAt(next) <= std::max(depthAt(feet), 0.01F) ? next : feet;
}

} // namespace

Walker::Walker(const Scene& scene, vec3 above)
    : feet_(onLevel(groundOf(above), floorUnder(trianglesAround(scene, above, girth), above))),
      smoothed_(feet_.y) {}

void Walker::advance(const Scene& scene, vec2 by, float seconds) {
    constexpr float gravity = 12;
    const Triangles triangles = trianglesAround(scene, feet_, 2 * girth + glm::length(by));
    // Each is shorter than the body is wide, so that it passes through no wall.
    const int steps = 1 + static_cast<int>(glm::length(by) / (girth / 3));
    const float moment = seconds / static_cast<float>(steps);
    for (int step = 0; step < steps; ++step) {
        feet_ = stepped(triangles, feet_, by / static_cast<float>(steps));
        const float floor = floorUnder(triangles, feet_);
        fall_ = fall_ > 0 || feet_.y - floor > highestStep ? fall_ + gravity * moment : 0;
        feet_.y = fall_ > 0 ? std::max(feet_.y - fall_ * moment, floor) : floor;
        fall_ = feet_.y == floor ? 0 : fall_;
    }
    const float lag = std::clamp((feet_.y - smoothed_) * std::exp(-14 * seconds), -0.1F, highestStep);
    smoothed_ = std::abs(lag) < 0.002F ? feet_.y : feet_.y - lag;
}

} // namespace tarn
