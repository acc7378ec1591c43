#include "model/Marker.h"

#include <numbers>

namespace tarn {

Points outlineOf(const Marker& marker) {
    constexpr int ellipseSides = 48;
    Points points;
    switch (marker.shape) {
    case MarkerShape::Point:
        return {vec2(0)};
    case MarkerShape::Line:
        return marker.points;
    case MarkerShape::Area:
        points = marker.points;
        break;
    case MarkerShape::Rectangle:
        points = {vec2(0), {marker.size.x, 0}, marker.size, {0, marker.size.y}};
        break;
    case MarkerShape::Ellipse:
        for (int side = 0; side < ellipseSides; ++side) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / ellipseSides;
            points.push_back((vec2(std::cos(angle), std::sin(angle)) + 1.0F) * marker.size / 2.0F);
        }
    }
    if (!points.empty()) {
        points.push_back(points.front());
    }
    return points;
}

Points outlineOf(const Collider& collider) {
    const glm::mat2 turn(rotationMatrix({0, 0, collider.rotation}));
    Points points = outlineOf(collider.marker);
    for (vec2& point : points) {
        point = collider.position + turn * point;
    }
    return points;
}

} // namespace tarn
