#include "model/Math.h"

#include <algorithm>
#include <cmath>

namespace tarn {
namespace {

/// Exact at right angles, so that a quad laid flat is exactly flat.
vec2 cosineAndSine(float degrees) {
    const double radians = glm::radians(static_cast<double>(degrees));
    const vec2 result(std::cos(radians), std::sin(radians));
    return glm::mix(result, vec2(0), glm::lessThan(glm::abs(result), vec2(1e-12F)));
}

} // namespace

PixelRect PixelRect::intersected(const PixelRect& other) const {
    const PixelRect result = between(glm::max(start(), other.start()), glm::min(end(), other.end()));
    return result.empty() ? PixelRect{} : result;
}

PixelRect PixelRect::united(const PixelRect& other) const {
    if (empty() || other.empty()) {
        return empty() ? other : *this;
    }
    return between(glm::min(start(), other.start()), glm::max(end(), other.end()));
}

std::array<vec3, 8> Box::corners(const mat4& matrix) const {
    std::array<vec3, 8> result{};
    for (int i = 0; i < 8; ++i) {
        result[i] = transformPoint(matrix, glm::mix(min, max, glm::bvec3(i & 1, i & 2, i & 4)));
    }
    return result;
}

Box Box::transformed(const mat4& matrix) const {
    if (empty()) {
        return {};
    }
    const vec3 half = size() * 0.5F;
    const vec3 extent = glm::abs(vec3(matrix[0])) * half.x + glm::abs(vec3(matrix[1])) * half.y +
                        glm::abs(vec3(matrix[2])) * half.z;
    const vec3 middle = transformPoint(matrix, centre());
    return {middle - extent, middle + extent};
}

mat4 Plane::reflection() const {
    mat4 result(mat3(1) - 2.0F * glm::outerProduct(normal, normal));
    result[3] = vec4(-2 * offset * normal, 1);
    return result;
}

Polygon clipped(const Polygon& polygon, const Plane& plane) {
    Polygon result;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const vec3 from = polygon[i];
        const vec3 to = polygon[(i + 1) % polygon.size()];
        const double before = plane.distance(from);
        const double after = plane.distance(to);
        if (before >= 0) {
            result.push_back(from);
        }
        if ((before >= 0) != (after >= 0)) {
            result.emplace_back(glm::dvec3(from) + glm::dvec3(to - from) * (before / (before - after)));
        }
    }
    return result;
}

std::optional<vec3> Ray::hit(const Plane& plane) const {
    const float distance = -plane.distance(origin) / glm::dot(plane.normal, direction);
    return std::isfinite(distance) && distance >= 0 ? std::optional(at(distance)) : std::nullopt;
}

bool Ray::meets(const Box& box) const {
    // The margin keeps rounding from losing a box that is flat.
    const vec3 first = (box.min - 0.01F - origin) / direction;
    const vec3 second = (box.max + 0.01F - origin) / direction;
    const vec3 enter = glm::min(first, second);
    const vec3 leave = glm::max(first, second);
    return !box.empty() && std::max({enter.x, enter.y, enter.z, 0.0F}) <= std::min({leave.x, leave.y, leave.z});
}

std::optional<vec3> Ray::crossing(vec3 corner, vec3 first, vec3 second) const {
    const vec3 normal = glm::cross(first, second);
    const float slope = -glm::dot(direction, normal);
    if (slope == 0) {
        return std::nullopt;
    }
    const vec3 offset = origin - corner;
    const vec3 swept = glm::cross(offset, direction);
    const vec3 result =
        vec3(glm::dot(second, swept), -glm::dot(first, swept), glm::dot(offset, normal)) / slope;
    return result.x >= 0 && result.y >= 0 && result.z >= 0 ? std::optional(result) : std::nullopt;
}

mat4 Transform::matrix() const {
    const mat3 turn = rotationMatrix(rotation);
    return {vec4(turn[0] * scale.x, 0), vec4(turn[1] * scale.y, 0), vec4(turn[2] * scale.z, 0),
            vec4(position, 1)};
}

mat3 rotationMatrix(vec3 degrees) {
    if (degrees == vec3(0)) {
        return mat3(1);
    }
    const vec2 x = cosineAndSine(degrees.x);
    const vec2 y = cosineAndSine(degrees.y);
    const vec2 z = cosineAndSine(degrees.z);
    return mat3(y[0], 0, -y[1], 0, 1, 0, y[1], 0, y[0]) * mat3(1, 0, 0, 0, x[0], x[1], 0, -x[1], x[0]) *
           mat3(z[0], z[1], 0, -z[1], z[0], 0, 0, 0, 1);
}

vec3 rotationAngles(const mat3& rotation) {
    const float level = std::hypot(rotation[2].x, rotation[2].z);
    vec3 radians(std::atan2(-rotation[2].y, level), 0, 0);
    if (level > 1e-5F) {
        radians.y = std::atan2(rotation[2].x, rotation[2].z);
        radians.z = std::atan2(rotation[0].y, rotation[1].y);
    } else { // Facing straight up or down, yaw and roll are one turn.
        radians.y = std::atan2(-rotation[0].z, rotation[0].x);
    }
    return roundTo(glm::degrees(radians), 0.001F);
}

float roundTo(float value, float step) {
    const double inverse = 1.0 / step;
    const double steps =
        std::abs(inverse - std::round(inverse)) < inverse * 1e-6 ? std::round(inverse) : inverse;
    return static_cast<float>(std::round(value * steps) / steps) + 0.0F; // Adding zero turns -0 into 0.
}

vec3 roundTo(vec3 value, float step) {
    return {roundTo(value.x, step), roundTo(value.y, step), roundTo(value.z, step)};
}

} // namespace tarn
