#include "viewport/render/Blockers.h"

#include <algorithm>

namespace tarn {
namespace {

bool crosses(const Ray& ray, float length, const Blocker& blocker) {
    const mat4 toOwn = glm::inverse(blocker.world);
    const Ray own{transformPoint(toOwn, ray.origin), mat3(toOwn) * ray.direction};
    const Geometry& geometry = *blocker.surface->geometry;
    for (size_t i = 0; i < geometry.indices.size(); i += 3) {
        const auto corner = [&](size_t which) {
            return geometry.vertices[geometry.indices[i + which]].position;
        };
        if (const auto at = own.crossing(corner(0), corner(1) - corner(0), corner(2) - corner(0));
            at && at->x + at->y <= 1 && at->z < length) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Blocker> blockersOf(const Scene& scene, const SceneLight& light) {
    std::vector<Blocker> blockers;
    scene.objects().forEachMeeting(light.bounds(), [&](const SceneObject& object) {
        if (!object.blocksLight || &object == light.owner) {
            return;
        }
        for (const Surface& surface : object.prefab->surfaces) {
            const mat4 world = object.world * surface.local;
            const Box bounds = surface.geometry->bounds.transformed(world);
            if (glm::distance(glm::clamp(light.position, bounds.min, bounds.max), light.position) <
                light.range) {
                const vec3 size = surface.geometry->bounds.size();
                blockers.push_back({&surface, world, bounds, object.shell || size.x * size.y * size.z == 0});
            }
        }
    });
    return blockers;
}

Shade::Known& Shade::knownOf(const Scene& scene, const SceneLight& light) {
    const auto [entry, isNew] = known_.try_emplace(light.surroundings);
    if (isNew) {
        Box blocking;
        for (const Blocker& blocker : blockersOf(scene, light)) {
            blocking.add(blocker.bounds);
        }
        float lowest = 0; // Tiles lie there.
        scene.objects().forEachMeeting(light.bounds(), [&](const SceneObject& object) {
            lowest = std::min(lowest, object.prefab->surfaceBounds.transformed(object.world).min.y);
        });
        entry->second.mayBeBlocked =
            !blocking.empty() && blocking.max.y > std::min(lowest, light.position.y) + planeThickness;
    }
    entry->second.used = true;
    return entry->second;
}

bool Shade::mayBeBlocked(const Scene& scene, const SceneLight& light) {
    return light.shadows && knownOf(scene, light).mayBeBlocked;
}

bool Shade::isBlocked(const Scene& scene, const SceneLight& light, vec3 point) {
    constexpr size_t mostKept = 1 << 16;
    if (!mayBeBlocked(scene, light)) {
        return false;
    }
    auto& points = knownOf(scene, light).points;
    if (points.size() > mostKept) {
        points.clear();
    }
    const auto [entry, isNew] = points.try_emplace({point.x, point.y, point.z});
    if (isNew && point != light.position) {
        const Ray ray{light.position, glm::normalize(point - light.position)};
        // It stops short, so that a sprite on a wall is not behind it.
        const float length = glm::distance(point, light.position) - 0.005F;
        entry->second = std::ranges::any_of(blockersOf(scene, light), [&](const Blocker& blocker) {
            return ray.meets(blocker.bounds) && crosses(ray, length, blocker);
        });
    }
    return entry->second;
}

void Shade::forgetUnused() {
    std::erase_if(known_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [state, known] : known_) {
        known.used = false;
    }
}

} // namespace tarn
