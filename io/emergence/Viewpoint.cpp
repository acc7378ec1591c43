#include "io/emergence/Viewpoint.h"

#include <algorithm>

namespace tarn::emergence {
namespace {

constexpr float eyeHeight = 1.6F;
constexpr float farthest = 14;
constexpr size_t mostPlacesTried = 32;

struct Face {
    vec3 corner;
    vec3 first;
    vec3 second;

    vec3 normal() const { return glm::cross(first, second); }
    bool isFloor() const { return normal().y > 0.8F * glm::length(normal()); }
};

std::vector<Face> facesMeeting(const Scenery& scenery, const Box& box) {
    std::vector<Face> faces;
    for (const std::shared_ptr<const Geometry>& surface : scenery.surfaces) {
        for (size_t i = 0; i < surface->indices.size() && surface->bounds.meets(box); i += 3) {
            const auto at = [&](size_t corner) {
                return surface->vertices[surface->indices[i + corner]].position;
            };
            const Box bounds{glm::min(at(0), glm::min(at(1), at(2))), glm::max(at(0), glm::max(at(1), at(2)))};
            if (bounds.meets(box)) {
                faces.push_back({at(0), at(1) - at(0), at(2) - at(0)});
            }
        }
    }
    return faces;
}

struct Obstacle {
    float distance = farthest;
    const Face* face = nullptr;
};

Obstacle firstMet(const std::vector<Face>& faces, const Ray& ray) {
    Obstacle nearest;
    for (const Face& face : faces) {
        if (const std::optional<vec3> at = ray.crossing(face.corner, face.first, face.second);
            at && at->x + at->y <= 1 && at->z < nearest.distance) {
            nearest = {at->z, &face};
        }
    }
    return nearest;
}

/// Of someone who stands below the place, if there is a floor and headroom.
std::optional<vec3> eyeAt(const Scenery& scenery, vec3 place) {
    const std::vector<Face> column = facesMeeting(scenery, {place - vec3(0, 4, 0), place + vec3(0, 3, 0)});
    const Ray down{place + vec3(0, 0.5F, 0), {0, -1, 0}};
    const Obstacle below = firstMet(column, down);
    if (!below.face || !below.face->isFloor()) {
        return std::nullopt;
    }
    const vec3 feet = down.at(below.distance);
    const bool fits = firstMet(column, {feet + vec3(0, 0.1F, 0), {0, 1, 0}}).distance > eyeHeight;
    return fits ? std::optional(feet + vec3(0, eyeHeight, 0)) : std::nullopt;
}

/// What is around an eye, at its height.
class Outlook {
public:
    Outlook(const Scenery& scenery, vec3 eye) : eye_(eye) {
        const Box slice{eye - vec3(farthest, 0, farthest), eye + vec3(farthest, 0, farthest)};
        faces_ = facesMeeting(scenery, slice);
        for (const Box& thing : scenery.things) {
            if (thing.meets(slice)) { // Its two diagonals are in the way of nearly all that it is.
                const vec3 size = thing.size();
                for (const Face& sheet :
                     {Face{thing.min, {size.x, 0, size.z}, {0, size.y, 0}},
                      Face{thing.min + vec3(size.x, 0, 0), {-size.x, 0, size.z}, {0, size.y, 0}}}) {
                    thingFaces_.push_back(sheet);
                    thingFaces_.push_back(
                        {sheet.corner + sheet.first + sheet.second, -sheet.first, -sheet.second});
                }
            }
        }
        for (const vec3 light : scenery.lights) {
            const vec3 way = onLevel(groundOf(light - eye));
            const float distance = glm::length(way);
            if (std::abs(light.y - eye.y) < 3 && distance > 2.5F && distance < farthest &&
                room(way / distance) > distance - 0.5F) {
                lights_.push_back(way);
            }
        }
    }

    /// Greater for a better view.
    float worth(float heading) const {
        const auto towards = [&](float turn) {
            return rotationMatrix({0, heading + turn, 0}) * vec3(0, 0, -1);
        };
        float sum = 0;
        for (const float turn : {-35.0F, -15.0F, 0.0F, 15.0F, 35.0F}) {
            sum += std::sqrt(room(towards(turn)));
        }
        for (const vec3 way : lights_) {
            sum += glm::dot(glm::normalize(way), towards(0)) > 0.84F ? 9 - glm::length(way) / 2 : 0;
        }
        return sum;
    }

private:
    /// The back of a wall is no view: the eye is outside the level.
    float room(vec3 direction) const {
        const Obstacle wall = firstMet(faces_, {eye_, direction});
        return wall.face && glm::dot(wall.face->normal(), direction) > 0
                   ? 0
                   : std::min(wall.distance, firstMet(thingFaces_, {eye_, direction}).distance);
    }

    vec3 eye_;
    std::vector<Face> faces_;
    std::vector<Face> thingFaces_;
    std::vector<vec3> lights_;
};

std::optional<Camera> bestAmong(const Scenery& scenery, const std::vector<vec3>& places) {
    std::optional<Camera> best;
    float bestWorth = 0;
    const size_t tried = std::min(places.size(), mostPlacesTried);
    for (size_t i = 0; i < tried; ++i) {
        const std::optional<vec3> eye = eyeAt(scenery, places[i * places.size() / tried]);
        if (!eye) {
            continue;
        }
        const Outlook outlook(scenery, *eye);
        for (int heading = -135; heading <= 180; heading += 45) {
            if (const float worth = outlook.worth(heading); worth > bestWorth) {
                bestWorth = worth;
                best = Camera{"eye", Projection::Perspective, roundTo(*eye, 0.001F), vec3(0, heading, 0)};
            }
        }
    }
    return best;
}

} // namespace

std::optional<Camera> viewpointIn(const Scenery& scenery) {
    if (std::optional<Camera> found = bestAmong(scenery, scenery.places)) {
        return found;
    }
    // The top of a wall or a roof is a floor too, so those that are just below a light come first.
    std::vector<vec3> floors;
    std::vector<vec3> litFloors;
    for (const Face& face : facesMeeting(scenery, Box::around(vec3(0), infinity))) {
        if (face.isFloor()) {
            const vec3 middle = floors.emplace_back(face.corner + (face.first + face.second) / 3.0F);
            if (std::ranges::any_of(scenery.lights, [&](vec3 light) {
                    return light.y > middle.y && glm::distance(light, middle) < 7;
                })) {
                litFloors.push_back(middle);
            }
        }
    }
    const std::optional<Camera> lit = bestAmong(scenery, litFloors);
    return lit ? lit : bestAmong(scenery, floors);
}

} // namespace tarn::emergence
