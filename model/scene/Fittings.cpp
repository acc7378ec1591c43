#include "model/scene/Fittings.h"

#include <algorithm>
#include <set>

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

/// The room as the edit leaves it.
const Object& roomAfter(const Fittings::Seat& seat, const Edit& edit) {
    const auto changed = edit.objects.find(seat.room->id);
    return changed == edit.objects.end() || !changed->second ? *seat.room : *changed->second;
}

/// How the room's own space has moved.
mat4 motionOf(const Object& before, const Object& after) {
    const mat4 first = before.transform.matrix();
    return glm::determinant(first) == 0 ? mat4(1) : after.transform.matrix() * glm::inverse(first);
}

/// The heirs are the walls that its own has become.
Portal following(Portal portal, const Fittings::Seat& seat, const Object& after, const std::vector<int>& heirs,
                 bool isShared) {
    if (heirs.empty()) {
        return portal;
    }
    const vec2 middle = (portal.from + portal.to) / 2.0F;
    const auto gapTo = [&](const Portal& wall) {
        return glm::distance(middle, nearestOn(wall.from, wall.to, middle));
    };
    const Portal old = wallOf(*seat.room, seat.side);
    const Portal now =
        wallOf(after, std::ranges::min(heirs, {}, [&](int heir) { return gapTo(wallOf(after, heir)); }));
    const mat4 motion = motionOf(*seat.room, after);
    const bool hasSlid = seat.room->transform.matrix() != after.transform.matrix();
    // One that spans a split stays whole, and one that another room shares stays while it is on both.
    const bool stays = heirs.size() > 1 ? gapTo(now) <= cutReach
                                        : (old.from == now.from && old.to == now.to) ||
                                              (liesOn(portal, now) && (isShared || !hasSlid));
    if (!stays && hasSlid) {
        portal.from = groundOf(transformPoint(motion, onLevel(portal.from)));
        portal.to = groundOf(transformPoint(motion, onLevel(portal.to)));
    } else if (!stays) {
        portal = carried(portal, old, now, heirs.size() == 1);
    }
    if (!stays || !isShared) {
        portal.top += now.bottom - old.bottom;
        portal.bottom += now.bottom - old.bottom;
    }
    return portal;
}

/// It reaches from the lowest of the floors and ceilings that it opens to the highest.
Hatch following(Hatch hatch, const Fittings::Seat& leader, const std::vector<Fittings::Seat>& seats,
                const Edit& edit, bool isShared) {
    hatch = isShared ? hatch : transformed(hatch, motionOf(*leader.room, roomAfter(leader, edit)));
    hatch.bottom = infinity;
    hatch.top = -infinity;
    for (const Fittings::Seat& seat : seats) {
        const Object& object = roomAfter(seat, edit);
        const float own = object.room()->floor + (seat.side == floorSide ? 0 : object.room()->height);
        const float height = transformPoint(object.transform.matrix(), {0, own, 0}).y;
        hatch.bottom = std::min(hatch.bottom, height);
        hatch.top = std::max(hatch.top, height);
    }
    return hatch;
}

std::vector<int> heirsOf(const Fittings::Seat& seat, const Fittings::Lineage& lineage) {
    const auto known = lineage.find(seat.room->id);
    if (known == lineage.end()) {
        return {seat.side};
    }
    std::vector<int> heirs;
    for (int wall = 0; wall < std::ssize(known->second); ++wall) {
        if (known->second[wall] == seat.side) {
            heirs.push_back(wall);
        }
    }
    return heirs;
}

vec3 shiftOf(const Scene& scene, const SceneObject& object) {
    return scene.look(scene.layerIndex(object.layer)).shift;
}

float yawOf(const Portal& portal) {
    return glm::degrees(std::atan2(portal.from.y - portal.to.y, portal.to.x - portal.from.x));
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
    const auto around = [&](const SpatialIndex<SceneObject>& shown, const SceneObject& object,
                            const auto& visit) {
        shown.forEachMeeting(object.bounds.grown(0.01F), visit);
        scene.hiddenStructure().forEachMeeting(object.bounds.grown(0.01F), visit);
    };
    std::set<const SceneObject*> cutters;
    for (const ObjectId& id :
         scene.rooms().empty() && scene.hiddenStructure().empty() ? std::span<const ObjectId>() : objects) {
        if (const SceneObject* room = scene.object(id); room && room->shell) {
            noteHangings(scene, *room);
            around(scene.portals(), *room,
                   [&](const SceneObject& other) { cutters.insert(other.shell ? nullptr : &other); });
        }
    }
    cutters.erase(nullptr);

    for (const SceneObject* cutter : cutters) {
        Fitting& fitting = fittings_.emplace_back(Fitting{cutter->source});
        around(scene.rooms(), *cutter, [&](const SceneObject& room) {
            if (const auto side = room.shell ? sideCutBy(*cutter->source, *room.source,
                                                         glm::inverse(room.world) * cutter->world)
                                             : std::nullopt) {
                fitting.seats.push_back({room.source, *side, shiftOf(scene, *cutter) - shiftOf(scene, room)});
            }
        });
    }
}

void Fittings::noteHangings(const Scene& scene, const SceneObject& room) {
    constexpr float reach = 0.02F;
    const mat4 toRoom = glm::inverse(room.world);
    scene.objects().forEachMeeting(room.bounds, [&](const SceneObject& object) {
        const Box& own = object.prefab->surfaceBounds;
        if (!object.source->entity() || own.empty() || !room.shell->isSound) {
            return;
        }
        const auto onBack = [&](float x) {
            return transformPoint(object.world, {x, own.centre().y, own.min.z});
        };
        const vec3 middle = onBack(own.centre().x);
        const vec3 ahead =
            transformPoint(toRoom, middle + glm::normalize(vec3(object.world[2])) * 2.0F * reach);
        const int side = room.shell->sides[room.shell->nearestWall(groundOf(ahead))];
        const Portal wall = wallOf(*room.source, side);
        const auto ontoWall = [&](float x) {
            return nearestOn(wall.from, wall.to, groundOf(onBack(x) - shiftOf(scene, room)));
        };
        const Portal back{ontoWall(own.min.x), ontoWall(own.max.x)};
        if (room.shell->holds(ahead) && back.from != back.to &&
            glm::distance((back.from + back.to) / 2.0F, groundOf(middle - shiftOf(scene, room))) < reach) {
            hangings_.push_back(
                {object.source, {room.source, side, shiftOf(scene, object) - shiftOf(scene, room)}, back});
        }
    });
}

void Fittings::follow(Edit& edit, const Lineage& lineage) const {
    const auto isEdited = [&](const Seat& seat) { return &roomAfter(seat, edit) != seat.room.get(); };
    const auto isReshaped = [&](const Seat& seat) { return !hasSameShape(*seat.room, roomAfter(seat, edit)); };
    for (const auto& [original, seat, back] : hangings_) {
        if (edit.objects.contains(original->id) || !isEdited(seat)) {
            continue;
        }
        Object entity = *original;
        const Portal now = following(back, seat, roomAfter(seat, edit), heirsOf(seat, lineage), false);
        if (now.from != back.from || now.to != back.to || now.bottom != back.bottom) {
            const bool isMirrored = glm::determinant(motionOf(*seat.room, roomAfter(seat, edit))) < 0;
            const float turn =
                roundTo(std::remainder(yawOf(now) - yawOf(back) + (isMirrored ? 180 : 0), 360.0F), 0.001F);
            const vec3 offset =
                entity.transform.position + seat.layerShift - onLevel(back.from + back.to) / 2.0F;
            entity.transform.position = roundTo(onLevel((now.from + now.to) / 2.0F, now.bottom) +
                                                    rotationMatrix({0, turn, 0}) * offset - seat.layerShift,
                                                planeThickness);
            entity.transform.rotation.y = roundTo(entity.transform.rotation.y + turn, 0.001F);
        }
        edit.put(std::move(entity));
    }
    for (const auto& [original, seats] : fittings_) {
        if (edit.objects.contains(original->id) || std::ranges::none_of(seats, isEdited)) {
            continue;
        }
        Object cutter = *original;
        const auto leader = std::ranges::find_if(seats, isReshaped);
        const bool isShared = !std::ranges::all_of(seats, isReshaped);
        const mat4 toLayer = Transform{leader == seats.end() ? vec3(0) : leader->layerShift}.matrix() *
                             cutter.transform.matrix();
        const auto back = [&](const auto& moved) { return tidied(transformed(moved, glm::inverse(toLayer))); };
        const bool moves = leader != seats.end() && glm::determinant(toLayer) != 0;
        if (const Portal* portal = original->portal(); moves && portal) {
            cutter.content = back(following(transformed(*portal, toLayer), *leader, roomAfter(*leader, edit),
                                            heirsOf(*leader, lineage), isShared));
        } else if (moves) {
            cutter.content =
                back(following(transformed(*original->hatch(), toLayer), *leader, seats, edit, isShared));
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
