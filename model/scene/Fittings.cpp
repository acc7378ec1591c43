#include "model/scene/Fittings.h"

#include <algorithm>
#include <ranges>

namespace tarn {
namespace {

/// One wall of a room, in its layer's space.
Portal wallOf(const Object& object, int side) {
    const Room& room = *object.room();
    const mat4 matrix = object.transform.matrix();
    const vec3 low = transformPoint(matrix, onLevel(room.points[side], room.floor));
    const vec3 high =
        transformPoint(matrix, onLevel(room.points[(side + 1) % room.points.size()], room.floor + room.height));
    return {groundOf(low), groundOf(high), std::min(low.y, high.y), std::max(low.y, high.y)};
}

bool liesOn(const Portal& portal, const Portal& wall) {
    return std::ranges::all_of(std::array{portal.from, portal.to}, [&](vec2 end) {
        return glm::distance(end, nearestOn(wall.from, wall.to, end)) <= cutReach;
    });
}

/// It keeps its width, and its distance from an end of the wall that has not moved.
Portal carried(Portal portal, const Portal& before, const Portal& after, bool isSameWall) {
    const float length = glm::distance(after.from, after.to);
    if (length == 0) {
        return portal;
    }
    const vec2 along = (after.to - after.from) / length;
    const vec2 middle = (portal.from + portal.to) / 2.0F;
    const float width = std::min(glm::distance(portal.from, portal.to), length);
    const float place = !isSameWall                 ? glm::dot(middle - after.from, along)
                        : after.from == before.from ? glm::distance(middle, before.from)
                        : after.to == before.to     ? length - glm::distance(middle, before.to)
                                                    : glm::distance(middle, before.from) * length /
                                                      glm::distance(before.from, before.to);
    const bool runsBack = glm::dot(portal.to - portal.from, isSameWall ? before.to - before.from : along) < 0;
    const vec2 centre = after.from + along * std::clamp(place, width / 2, length - width / 2);
    const vec2 half = along * width / (runsBack ? -2.0F : 2.0F);
    portal.from = centre - half;
    portal.to = centre + half;
    return portal;
}

Portal following(Portal portal, const Object& before, const Object& after, int side, bool isShared) {
    const int count = static_cast<int>(after.room()->points.size());
    const bool isSameWall = count == std::ssize(before.room()->points);
    const vec2 middle = (portal.from + portal.to) / 2.0F;
    const Portal old = wallOf(before, side);
    const Portal now =
        wallOf(after, isSameWall ? side : std::ranges::min(std::views::iota(0, count), {}, [&](int other) {
                   const Portal wall = wallOf(after, other);
                   const vec2 gap = nearestOn(wall.from, wall.to, middle) - middle;
                   // One that faces it squarely comes before any nearer one.
                   const bool faces = std::abs(glm::dot(gap, glm::normalize(old.to - old.from))) < cutReach;
                   return std::pair(!faces, glm::length(gap));
               }));
    const bool isOnOldLine = glm::distance(middle, nearestOn(now.from, now.to, middle)) <= cutReach;
    const bool hasSlid = before.transform.matrix() != after.transform.matrix();
    // One that spans a split stays whole, and one that another room shares stays while it is on both.
    const bool stays = isSameWall ? (old.from == now.from && old.to == now.to) ||
                                        (liesOn(portal, now) && (isShared || !hasSlid))
                                  : isOnOldLine;
    if (!stays) {
        portal = carried(portal, old, now, isSameWall);
    }
    if (!stays || !isShared) {
        portal.top += now.bottom - old.bottom;
        portal.bottom += now.bottom - old.bottom;
    }
    return portal;
}

Hatch following(Hatch hatch, const Object& before, const Object& after, int side, bool isShared) {
    const auto heightIn = [&](const Object& object) {
        const Room& room = *object.room();
        return transformPoint(object.transform.matrix(),
                              {0, room.floor + (side == floorSide ? 0 : room.height), 0})
            .y;
    };
    const vec2 heights = vec2(hatch.bottom, hatch.top) + heightIn(after) - heightIn(before);
    if (isShared) { // Its lining grows between the two rooms.
        (side == floorSide ? hatch.top : hatch.bottom) = side == floorSide ? heights.y : heights.x;
        return transformed(hatch, mat4(1));
    }
    if (const mat4 first = before.transform.matrix(); glm::determinant(first) != 0) {
        hatch = transformed(hatch, after.transform.matrix() * glm::inverse(first));
    }
    hatch.bottom = heights.x;
    hatch.top = heights.y;
    return hatch;
}

bool hasSameShape(const Object& a, const Object& b) {
    return a.transform.matrix() == b.transform.matrix() && a.room()->points == b.room()->points &&
           a.room()->floor == b.room()->floor && a.room()->height == b.room()->height;
}

} // namespace

Portal tidied(Portal portal) {
    portal.from = tidied(portal.from);
    portal.to = tidied(portal.to);
    portal.bottom = roundTo(portal.bottom, planeThickness);
    portal.top = roundTo(portal.top, planeThickness);
    return portal;
}

Hatch tidied(Hatch hatch) {
    for (vec2& point : hatch.points) {
        point = tidied(point);
    }
    hatch.bottom = roundTo(hatch.bottom, planeThickness);
    hatch.top = roundTo(hatch.top, planeThickness);
    return hatch;
}

vec2 tidied(vec2 point) {
    return groundOf(roundTo(onLevel(point), planeThickness));
}

std::optional<int> sideCutBy(const Object& cutter, const Object& room, const mat4& toRoom) {
    const Room& own = *room.room();
    const float top = own.floor + own.height;
    if (const Hatch* hatch = cutter.hatch()) {
        const Hatch local = transformed(*hatch, toRoom);
        return cutsLevel(local, own.points, own.floor) ? floorSide
               : cutsLevel(local, own.points, top)     ? std::optional(ceilingSide)
                                                       : std::nullopt;
    }
    const Portal portal = transformed(*cutter.portal(), toRoom);
    for (int side = 0;
         std::max(portal.bottom, own.floor) < std::min(portal.top, top) && side < std::ssize(own.points);
         ++side) {
        if (const vec2 end = own.points[(side + 1) % own.points.size()];
            end != own.points[side] && cutIn(own.points[side], end, portal)) {
            return side;
        }
    }
    return std::nullopt;
}

Fittings::Fittings(const Scene& scene, const std::vector<ObjectId>& objects) {
    const auto sideOf = [](const SceneObject& cutter, const SceneObject& room) {
        return sideCutBy(*cutter.source, *room.source, glm::inverse(room.world) * cutter.world);
    };
    const auto shiftOf = [&](const SceneObject& object) {
        return scene.look(scene.layerIndex(object.layer)).shift;
    };
    for (const ObjectId& id : scene.rooms().empty() ? std::span<const ObjectId>() : objects) {
        const SceneObject* room = scene.object(id);
        if (!room || !room->shell) {
            continue;
        }
        scene.portals().forEachMeeting(room->bounds.grown(0.01F), [&](const SceneObject& cutter) {
            if (const std::optional<int> side = sideOf(cutter, *room)) {
                Fitting& fitting = fittings_.emplace_back(
                    Fitting{cutter.source, room->source, *side, shiftOf(cutter) - shiftOf(*room)});
                scene.rooms().forEachMeeting(cutter.bounds.grown(0.01F), [&](const SceneObject& other) {
                    if (&other != room && sideOf(cutter, other)) {
                        fitting.sharers.push_back(other.source->id);
                    }
                });
            }
        });
    }
}

void Fittings::follow(Edit& edit) const {
    for (const Fitting& fitting : fittings_) {
        const auto changed = edit.objects.find(fitting.room->id);
        if (changed == edit.objects.end() || !changed->second || changed->second->room()->points.empty() ||
            edit.objects.contains(fitting.cutter->id)) {
            continue;
        }
        const Object& after = *changed->second;
        const bool isShared = std::ranges::any_of(
            fitting.sharers, [&](const ObjectId& id) { return !edit.objects.contains(id); });
        const mat4 toLayer = Transform{fitting.layerShift}.matrix() * fitting.cutter->transform.matrix();
        const auto moved = [&](const auto& cutter) {
            return tidied(transformed(
                following(transformed(cutter, toLayer), *fitting.room, after, fitting.side, isShared),
                glm::inverse(toLayer)));
        };
        Object cutter = *fitting.cutter;
        if (!hasSameShape(*fitting.room, after) && glm::determinant(toLayer) != 0) {
            cutter.portal() ? cutter.content = moved(*cutter.portal())
                            : cutter.content = moved(*cutter.hatch());
        }
        // Even if it is the same, since an earlier step of the drag may have moved it.
        edit.put(std::move(cutter));
    }
}

Edit changeWithFittings(const Scene& scene, const std::vector<ObjectId>& ids,
                        const std::function<void(Object&)>& change) {
    Edit edit = changeObjects(scene.map(), ids, change);
    Fittings(scene, ids).follow(edit);
    return edit;
}

} // namespace tarn
