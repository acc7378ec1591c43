#include "model/Footprint.h"
#include "model/check/Validators.h"
#include "model/scene/Fittings.h"

#include <numeric>
#include <set>

namespace tarn {
namespace {

bool cutsARoom(const Scene& scene, const SceneObject& cutter) {
    return scene.rooms().anyMeeting(cutter.bounds.grown(0.01F), [&](const SceneObject& room) {
        return sideCutBy(*cutter.source, *room.source, glm::inverse(room.world) * cutter.world).has_value();
    });
}

/// The same corners, in order around their middle. Each wall's settings stay with the corner that it starts at.
Room untangled(const Room& room) {
    const vec2 middle = std::accumulate(room.points.begin(), room.points.end(), vec2(0)) /
                        static_cast<float>(room.points.size());
    std::vector<int> order(room.points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int corner) {
        return std::atan2(room.points[corner].y - middle.y, room.points[corner].x - middle.x);
    });
    Room mended = room;
    std::ranges::transform(order, mended.points.begin(), [&](int corner) { return room.points[corner]; });
    for (Face& face : mended.faces) {
        face.side =
            face.side < 0 ? face.side : static_cast<int>(std::ranges::find(order, face.side) - order.begin());
    }
    return mended;
}

Fix fixForRoom(const Object& object) {
    if (object.room()->points.size() < 3 || !isSimple(tidiedFootprint(untangled(*object.room()).points))) {
        return removing(object);
    }
    return {"Untangle it", [id = object.id](const Map& map, const Assets&) {
                return changeObjects(map, {id},
                                     [](Object& changed) { changed.content = untangled(*changed.room()); });
            }};
}

/// As a copy that was never moved does. Rooms may overlap in other ways on purpose.
bool liesOnAnEarlierRoom(const Scene& scene, const SceneObject& room) {
    const auto cornersIn = [](const SceneObject& one) {
        std::set<std::array<float, 3>> corners;
        for (const vec3 corner : cornersOf(*one.source)) {
            const vec3 place = roundTo(transformPoint(one.world, corner), 0.001F);
            corners.insert({place.x, place.y, place.z});
        }
        return corners;
    };
    return scene.rooms().anyMeeting(
        {room.bounds.centre(), room.bounds.centre()}, [&](const SceneObject& other) {
            return scene.placeInFile(other) < scene.placeInFile(room) && cornersIn(other) == cornersIn(room);
        });
}

void checkRoom(const Scene& scene, const SceneObject& object, Problems& problems) {
    if (object.shell && !object.shell->isSound) {
        problems.push_back({.message = object.shell->footprint.size() < 3
                                           ? "the room needs at least three corners"
                                           : "the room's outline crosses itself, or has no inside",
                            .fix = fixForRoom(*object.source)});
    } else if (object.shell && object.shown && liesOnAnEarlierRoom(scene, object)) {
        problems.push_back({.message = "the room lies exactly on another", .fix = removing(*object.source)});
    } else if (object.source->cuts() && object.shown && !cutsARoom(scene, object)) {
        problems.push_back({.message = object.source->portal()
                                           ? "the portal is on no wall that is shown"
                                           : "the hatch is in no floor or ceiling that is shown",
                            .fix = removing(*object.source)});
    }
}

} // namespace

const Validator brokenRooms{.object = checkRoom};

} // namespace tarn
