#include "model/scene/Walls.h"

#include <algorithm>
#include <numeric>

namespace tarn {
namespace {

vec2 cornerOf(const SceneObject& room, size_t index) {
    const Points& points = room.source->room()->points;
    return groundOf(transformPoint(room.world, onLevel(points[index % points.size()])));
}

/// Calls visit(room, index) for each corner of each other room beside one, on its storey.
template <class Visitor>
void forEachCornerBeside(const Scene& scene, const SceneObject& room, const Visitor& visit) {
    const vec3 margin(0.01F, -0.01F, 0.01F);
    scene.rooms().forEachMeeting(
        {room.bounds.min - margin, room.bounds.max + margin}, [&](const SceneObject& other) {
            for (int index = 0;
                 &other != &room && !scene.isLocked(other) && index < std::ssize(other.source->room()->points);
                 ++index) {
                visit(other, index);
            }
        });
}

bool isStraight(const Points& points, int corner) {
    const vec2 before = points[(corner + points.size() - 1) % points.size()];
    const vec2 after = points[(corner + 1) % points.size()];
    return glm::distance(points[corner], nearestOn(before, after, points[corner])) < cutReach;
}

/// A room whose corners come and go, with which wall each of its walls was.
struct Reshaping {
    explicit Reshaping(Room& reshaped) : room(reshaped), lineage(room.points.size()) {
        std::iota(lineage.begin(), lineage.end(), 0);
    }

    void split(int wall, vec2 at) {
        room.splitWall(wall, at);
        lineage.insert(lineage.begin() + wall, int{lineage[wall]});
    }

    void moveWalls(const std::set<int>& walls, vec2 way) {
        const Points before = room.points;
        const int count = static_cast<int>(before.size());
        for (int corner = count - 1; corner >= 0; --corner) { // Backwards, since it may add some.
            const bool endsOne = walls.contains((corner + count - 1) % count);
            const bool startsOne = walls.contains(corner);
            const vec2 moved = tidied(before[corner] + way);
            if (endsOne != startsOne && isStraight(before, corner)) {
                const int wall =
                    startsOne ? corner : (corner > 0 ? corner : static_cast<int>(room.points.size())) - 1;
                split(wall, moved);
                lineage[startsOne ? wall : wall + 1] = -1;
            } else if (endsOne || startsOne) {
                room.points[corner] = moved;
            }
        }
    }

    void removeRepeatedCorners() {
        for (int corner = static_cast<int>(room.points.size()) - 1; corner >= 0; --corner) {
            if (room.points[corner] == room.points[(corner + 1) % room.points.size()]) {
                room.removeCorner(corner);
                lineage.erase(lineage.begin() + corner);
            }
        }
    }

    Room& room;
    std::vector<int> lineage;
};

bool isReversed(const Room& room) {
    return signedArea(room.points) < 0;
}

bool isSound(const Room& room) {
    return isSimple(tidiedFootprint(room.points));
}

} // namespace

SharedPart::SharedPart(const Scene& scene, std::vector<Member> members, Kind kind)
    : members_(std::move(members)), kind_(kind), fittings_(scene, [&] {
          std::vector<ObjectId> ids(members_.size());
          std::ranges::transform(members_, ids.begin(), [](const Member& member) { return member.room->id; });
          return ids;
      }()) {}

SharedPart SharedPart::wall(const Scene& scene, const SceneObject& room, int side) {
    std::vector<Member> members{{room.source, {side}}};
    for (std::vector<std::pair<const SceneObject*, int>> open{{&room, side}}; !open.empty();) {
        const auto [owner, own] = open.back();
        open.pop_back();
        const Portal wall{cornerOf(*owner, own), cornerOf(*owner, own + 1)};
        forEachCornerBeside(scene, *owner, [&](const SceneObject& other, int index) {
            const vec2 from = cornerOf(other, index);
            const vec2 to = cornerOf(other, index + 1);
            if (from == to || !cutIn(from, to, wall)) {
                return;
            }
            const auto known = std::ranges::find(members, other.source, &Member::room);
            if ((known == members.end() ? members.emplace_back(Member{other.source}) : *known)
                    .indices.insert(index)
                    .second) {
                open.emplace_back(&other, index);
            }
        });
    }
    return {scene, std::move(members), Kind::Wall};
}

SharedPart SharedPart::corner(const Scene& scene, const SceneObject& room, int corner) {
    std::vector<Member> members{{room.source, {corner}}};
    forEachCornerBeside(scene, room, [&](const SceneObject& other, int index) {
        if (glm::distance(cornerOf(other, index), cornerOf(room, corner)) <= cutReach &&
            members.back().room != other.source) {
            members.push_back({other.source, {index}});
        }
    });
    return {scene, std::move(members), Kind::Corner};
}

SharedPart SharedPart::middle(const Scene& scene, const SceneObject& room, int side) {
    const vec2 point = (cornerOf(room, side) + cornerOf(room, side + 1)) / 2.0F;
    const auto memberIn = [&](const SceneObject& owner, int wall) {
        return Member{
            owner.source, {wall}, groundOf(transformPoint(glm::inverse(owner.world), onLevel(point)))};
    };
    std::vector<Member> members{memberIn(room, side)};
    forEachCornerBeside(scene, room, [&](const SceneObject& other, int index) {
        const vec2 from = cornerOf(other, index);
        const vec2 to = cornerOf(other, index + 1);
        if (glm::distance(point, nearestOn(from, to, point)) <= cutReach &&
            std::min(glm::distance(point, from), glm::distance(point, to)) > cutReach) {
            members.push_back(memberIn(other, index));
        }
    });
    return {scene, std::move(members), Kind::Middle};
}

std::optional<Edit> SharedPart::movedBy(vec2 way, bool withOthers) const {
    Edit edit;
    Fittings::Lineage lineage;
    for (const auto& [original, indices, middle] : members_) {
        Object changed = *original;
        if ((way != vec2(0) || kind_ == Kind::Middle) && (withOthers || edit.empty())) {
            const vec2 own = groundOf(glm::inverse(mat3(changed.transform.matrix())) * onLevel(way));
            const int index = *indices.begin();
            Reshaping reshaping(std::get<Room>(changed.content));
            if (kind_ == Kind::Wall) {
                reshaping.moveWalls(indices, own);
            } else if (kind_ == Kind::Middle) {
                reshaping.split(index, tidied(middle + own));
            } else {
                reshaping.room.points[index] = tidied(reshaping.room.points[index] + own);
            }
            reshaping.removeRepeatedCorners();
            if (reshaping.room.points.size() < 3 ||
                (isSound(*original->room()) &&
                 (!isSound(reshaping.room) || isReversed(reshaping.room) != isReversed(*original->room())))) {
                return std::nullopt;
            }
            lineage[changed.id] = std::move(reshaping.lineage);
        }
        edit.put(std::move(changed));
    }
    fittings_.follow(edit, lineage);
    return edit;
}

Polygon outlineOfSide(const SceneObject& room, int side) {
    const RoomShell& shell = *room.shell;
    const Points& points = room.source->room()->points;
    Polygon outline;
    if (side < 0) {
        std::ranges::transform(points, std::back_inserter(outline),
                               [&](vec2 point) { return onLevel(point, shell.heightOf(side)); });
    } else {
        std::ranges::copy(
            Portal{points[side], points[(side + 1) % points.size()], shell.floor, shell.top}.corners(),
            std::back_inserter(outline));
    }
    for (vec3& point : outline) {
        point = transformPoint(room.world, point);
    }
    return outline;
}

} // namespace tarn
