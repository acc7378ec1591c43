#include "model/scene/Reach.h"

#include <algorithm>
#include <deque>

namespace tarn {
namespace {

constexpr float wallMargin = 0.01F;

bool mayHold(const Reach::Zone& zone, const Box& box) {
    return (!zone.room || zone.room->bounds.grown(wallMargin).meets(box)) && zone.sight.maySee(box);
}

bool holds(const SceneObject& room, vec3 point) {
    return room.shell->holds(transformPoint(glm::inverse(room.world), point));
}

/// Whether no ray from inside gets out, but by its openings.
bool hidesTheRest(const Scene& scene, const SceneObject& room, int firstHiding) {
    const int layer = scene.layerIndex(room.layer);
    const LayerLook& look = scene.look(layer);
    return room.shell->isSound && room.world[0].y == 0 && room.world[2].y == 0 && room.world[1].x == 0 &&
           room.world[1].z == 0 && layer >= firstHiding && look.opacity * look.tint.a == 1 &&
           look.blend == Blend::Normal;
}

/// The rooms in which rays that leave from between some points may start. Null stands for the outside.
std::vector<const SceneObject*> roomsAround(const Scene& scene, std::span<const vec3> points) {
    Box all;
    for (const vec3 point : points) {
        all.add(point);
    }
    std::vector<const SceneObject*> rooms;
    const SceneObject* holder = nullptr;
    scene.rooms().forEachMeeting(all, [&](const SceneObject& room) {
        rooms.push_back(&room);
        if (std::ranges::all_of(points, [&](vec3 point) { return holds(room, point); })) {
            holder = &room;
        }
    });
    const auto isIndoors = [&](vec3 point) {
        return std::ranges::any_of(rooms, [&](const SceneObject* room) { return holds(*room, point); });
    };
    return holder                                   ? std::vector{holder}
           : std::ranges::all_of(points, isIndoors) ? rooms
                                                    : std::vector<const SceneObject*>{nullptr};
}

/// The room that has the same opening from the other side, or null.
const SceneObject* roomBeyond(const Scene& scene, const Portal& opening) {
    const SceneObject* found = nullptr;
    const vec3 middle = onLevel(opening.from + opening.to, opening.bottom + opening.top) / 2.0F;
    scene.rooms().forEachMeeting(Box::around(middle, wallMargin), [&](const SceneObject& room) {
        for (const Opening& own : room.shell->openings) {
            const Portal other = transformed(own, room.world);
            const float gap =
                std::max({glm::distance(other.from, opening.to), glm::distance(other.to, opening.from),
                          other.bottom - opening.bottom, opening.top - other.top});
            found = gap < 0.003F ? &room : found;
        }
    });
    return found;
}

/// The level rectangle around a hole in a floor or a ceiling, in the world.
Box boundsOfHole(const SceneObject& room, const LevelOpening& hole) {
    Box bounds;
    for (const vec2 point : hole.outline) {
        bounds.add(transformPoint(room.world, onLevel(point, room.shell->heightOf(hole.side))));
    }
    return bounds;
}

/// The room that has all of the same hole from above or below, or null.
const SceneObject* roomBeyond(const Scene& scene, const SceneObject& from, const LevelOpening& hole) {
    const SceneObject* found = nullptr;
    scene.rooms().forEachMeeting(boundsOfHole(from, hole).grown(wallMargin), [&](const SceneObject& room) {
        for (const LevelOpening& own : room.shell->levelOpenings) {
            const auto coincide = [&](vec2 a, vec2 b) {
                return glm::distance(transformPoint(from.world, onLevel(a, from.shell->heightOf(hole.side))),
                                     transformPoint(room.world, onLevel(b, room.shell->heightOf(own.side)))) <
                       0.003F;
            };
            found =
                own.isWhole && own.side != hole.side && std::ranges::equal(hole.outline, own.outline, coincide)
                    ? &room
                    : found;
        }
    });
    return found;
}

} // namespace

Reach::Reach(const Scene& scene, const Sight& sight, const std::vector<const SceneObject*>& starts,
             int firstHiding) {
    // A room that is seen by two ways gets the rectangle around both, and is walked again whenever that grows.
    std::unordered_map<const SceneObject*, PixelRect> rects;
    std::deque<const SceneObject*> open;
    const auto enter = [&](const SceneObject* room, const PixelRect& rect) {
        room = room && hidesTheRest(scene, *room, firstHiding) ? room : nullptr;
        if (PixelRect& known = rects[room]; std::exchange(known, known.united(rect)) != known && room) {
            open.push_back(room);
        }
    };
    for (const SceneObject* room : starts) {
        enter(room, sight.rect());
    }
    for (; !open.empty(); open.pop_front()) {
        const SceneObject& room = *open.front();
        const Sight within = sight.narrowedTo(rects.at(&room));
        const auto pixelsOf = [&](const Polygon& opening, vec3 inward) {
            return sight.isInFrontOf(Plane::through(opening.front(), inward))
                       ? within.cover(within.visiblePart(opening))
                       : PixelRect();
        };
        for (const Opening& own : room.shell->openings) {
            const Portal opening = transformed(own, room.world);
            const vec2 along = opening.to - opening.from;
            const std::array<vec3, 4> corners = opening.corners();
            if (const PixelRect rect = pixelsOf({corners.begin(), corners.end()}, {-along.y, 0, along.x});
                !rect.empty()) {
                enter(roomBeyond(scene, opening), rect);
            }
        }
        for (const LevelOpening& hole : room.shell->levelOpenings) {
            const std::array<vec3, 8> corners = boundsOfHole(room, hole).corners();
            const vec3 inward = vec3(room.world[1]) * (hole.side == floorSide ? 1.0F : -1.0F);
            if (const PixelRect rect = pixelsOf({corners[0], corners[1], corners[5], corners[4]}, inward);
                !rect.empty()) {
                enter(roomBeyond(scene, room, hole), rect);
            }
        }
    }
    for (const auto& [room, rect] : rects) {
        zones_.push_back({room, sight.narrowedTo(rect)});
    }
}

Reach Reach::fromEye(const Scene& scene, const Sight& sight) {
    if (!sight.isPerspective()) {
        return Reach(sight);
    }
    const vec2 size(sight.size());
    const std::array nearCorners{sight.rayThrough({0, 0}).origin, sight.rayThrough({size.x, 0}).origin,
                                 sight.rayThrough(size).origin, sight.rayThrough({0, size.y}).origin};
    return {scene, sight, roomsAround(scene, nearCorners)};
}

Reach Reach::fromMirror(const Scene& scene, const Sight& sight, const SceneObject& mirror) {
    if (!sight.isPerspective()) {
        return Reach(sight);
    }
    const Plane& plane = *sight.clipPlane();
    const Box& bounds = mirror.prefab->surfaceBounds;
    // Drawn in a little, since a mirror often reaches just to the floor or a corner.
    std::array<vec3, 8> corners =
        Box{glm::mix(bounds.min, bounds.max, 1e-3F), glm::mix(bounds.max, bounds.min, 1e-3F)}.corners(
            mirror.world);
    for (vec3& corner : corners) {
        corner += plane.normal * (0.002F - plane.distance(corner));
    }
    return {scene, sight, roomsAround(scene, corners)};
}

Reach Reach::throughWater(const Scene& scene, const Sight& sight, const Layer& water) const {
    std::vector<const SceneObject*> rooms;
    for (const Zone& zone : zones_) {
        if (!zone.room || zone.room->bounds.min.y <= water.elevation + planeThickness) {
            rooms.push_back(zone.room);
        }
    }
    return isOpen() ? Reach(sight) : Reach(scene, sight, rooms, scene.layerIndex(water.id) + 1);
}

bool Reach::maySee(const Box& box) const {
    return std::ranges::any_of(zones_, [&](const Zone& zone) { return mayHold(zone, box); });
}

PixelRect Reach::cover(const Box& box, const mat4& world) const {
    PixelRect rect;
    for (const Zone& zone : zones_) {
        if (mayHold(zone, box.transformed(world))) {
            rect = rect.united(zone.sight.cover(box, world));
        }
    }
    return rect;
}

std::vector<const SceneObject*> Reach::objects(const Scene& scene) const {
    std::vector<const SceneObject*> found;
    for (const Zone& zone : zones_) {
        const auto take = [&](const SceneObject& object) {
            // A room that only shares a wall with this one shows it nothing but the back of that.
            const bool isNeighbour = zone.room && object.shell && &object != zone.room &&
                                     !zone.room->bounds.grown(-wallMargin).meets(object.bounds);
            if (!isNeighbour && zone.sight.maySee(object.bounds)) {
                found.push_back(&object);
            }
        };
        if (zone.room) {
            scene.objects().forEachMeeting(zone.room->bounds.grown(wallMargin), take);
        } else {
            scene.objects().forEachPassing([&](const Box& box) { return zone.sight.maySee(box); }, take);
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

const SceneObject* roomHolding(const Scene& scene, vec3 point) {
    const SceneObject* found = nullptr;
    scene.rooms().forEachMeeting({point, point},
                                 [&](const SceneObject& room) { found = holds(room, point) ? &room : found; });
    return found;
}

} // namespace tarn
