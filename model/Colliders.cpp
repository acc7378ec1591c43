#include "model/Colliders.h"

#include <array>

namespace tarn {
namespace {

/// As shares of a box's size.
constexpr std::array<vec2, 8> boxHandles{
    {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5F, 0}, {1, 0.5F}, {0.5F, 1}, {0, 0.5F}}};

glm::mat2 turnOf(const Collider& collider) {
    return {rotationMatrix({0, 0, collider.rotation})};
}

vec2 withoutStrayDigits(vec2 point) {
    return roundTo(vec3(point, 0), 1e-3F);
}

vec2 toOwnSpace(const Collider& collider, vec2 point) {
    return withoutStrayDigits(glm::transpose(turnOf(collider)) * (point - collider.position));
}

} // namespace

bool hasVertices(const Collider& collider) {
    return collider.marker.shape == MarkerShape::Area || collider.marker.shape == MarkerShape::Line;
}

Points handlesOf(const Collider& collider) {
    Points points;
    if (hasVertices(collider)) {
        points = collider.marker.points;
    } else if (collider.marker.shape != MarkerShape::Point) {
        for (const vec2 share : boxHandles) {
            points.push_back(share * collider.marker.size);
        }
    }
    for (vec2& point : points) {
        point = collider.position + turnOf(collider) * point;
    }
    return points;
}

Collider withHandleAt(Collider collider, size_t handle, vec2 point) {
    const vec2 own = toOwnSpace(collider, point);
    if (hasVertices(collider)) {
        collider.marker.points.at(handle) = own;
        return collider;
    }
    const vec2 share = boxHandles.at(handle);
    const vec2 from = glm::mix(vec2(0), own, glm::equal(share, vec2(0)));
    const vec2 to = glm::mix(collider.marker.size, own, glm::equal(share, vec2(1)));
    collider.position = withoutStrayDigits(collider.position + turnOf(collider) * glm::min(from, to));
    collider.marker.size = glm::mix(glm::abs(to - from), vec2(1), glm::equal(from, to));
    return collider;
}

Points sideMiddlesOf(const Collider& collider) {
    const Points outline = hasVertices(collider) ? outlineOf(collider) : Points();
    Points middles;
    for (size_t i = 1; i < outline.size(); ++i) {
        middles.push_back((outline[i - 1] + outline[i]) / 2.0F);
    }
    return middles;
}

void insertVertex(Collider& collider, size_t index, vec2 point) {
    Points& points = collider.marker.points;
    points.insert(points.begin() + index, toOwnSpace(collider, point));
}

void removeVertex(Collider& collider, size_t index) {
    Points& points = collider.marker.points;
    if (points.size() > leastPoints(collider.marker.shape)) {
        points.erase(points.begin() + index);
    }
}

Collider transformed(Collider collider, const glm::mat2& matrix, vec2 shift) {
    collider.position = withoutStrayDigits(matrix * collider.position + shift);
    Marker& marker = collider.marker;
    if (matrix == glm::mat2(1) || marker.shape == MarkerShape::Point) {
        return collider;
    }
    glm::mat2 axes = matrix * turnOf(collider);
    if (!hasVertices(collider) && std::abs(glm::dot(axes[0], axes[1])) > 1e-4F) {
        marker = {.shape = MarkerShape::Area, .points = outlineOf(marker)};
        marker.points.pop_back();
    }
    collider.rotation = 0;
    if (hasVertices(collider)) {
        for (vec2& point : marker.points) {
            point = withoutStrayDigits(axes * point);
        }
        return collider;
    }
    // A box is its own mirror image, so it only starts from another corner.
    const auto reverse = [&](int axis) {
        collider.position = withoutStrayDigits(collider.position + axes[axis] * marker.size[axis]);
        axes[axis] = -axes[axis];
    };
    if (glm::determinant(axes) < 0) {
        reverse(axes[0].x < 0 ? 0 : 1);
    }
    marker.size = withoutStrayDigits(marker.size * vec2(glm::length(axes[0]), glm::length(axes[1])));
    collider.rotation = roundTo(glm::degrees(std::atan2(axes[0].y, axes[0].x)), 1e-3F);
    return collider;
}

} // namespace tarn
