#pragma once

#include <glm/glm.hpp>

#include <array>
#include <limits>
#include <optional>
#include <vector>

namespace tarn {

using glm::ivec2;
using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Whatever is this close to a plane, in metres, lies in it.
constexpr float planeThickness = 1e-4F;

/// A rectangle of pixels, with y down.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static PixelRect between(ivec2 from, ivec2 to) { return {from.x, from.y, to.x - from.x, to.y - from.y}; }
    ivec2 start() const { return {x, y}; }
    ivec2 end() const { return {x + width, y + height}; }
    ivec2 size() const { return {width, height}; }
    bool empty() const { return width <= 0 || height <= 0; }
    PixelRect intersected(const PixelRect& other) const;
    PixelRect united(const PixelRect& other) const;
    PixelRect grown(int by) const { return between(start() - by, end() + by); }
    bool contains(ivec2 pixel) const {
        return pixel.x >= x && pixel.y >= y && pixel.x < x + width && pixel.y < y + height;
    }
    bool operator==(const PixelRect&) const = default;
};

/// Orders places as text is read: row by row.
struct ByRows {
    bool operator()(ivec2 a, ivec2 b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// Rounds down, for negative places too.
inline ivec2 floorDivide(ivec2 place, ivec2 side) {
    return place / side - ivec2(glm::lessThan(place % side, ivec2(0)));
}

/// An axis-aligned box. A new one is empty.
struct Box {
    vec3 min{infinity};
    vec3 max{-infinity};

    static Box around(vec3 centre, float radius) { return {centre - radius, centre + radius}; }
    bool empty() const { return min.x > max.x; }
    vec3 centre() const { return (min + max) * 0.5F; }
    vec3 size() const { return max - min; }
    Box grown(float by) const { return {min - by, max + by}; }
    Box movedBy(vec3 shift) const { return {min + shift, max + shift}; }
    void add(vec3 point) { add(Box{point, point}); }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    bool meets(const Box& other) const {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }
    /// Bits 0, 1 and 2 of a corner's index choose the high side of x, y and z.
    std::array<vec3, 8> corners(const mat4& matrix = mat4(1)) const;
    Box transformed(const mat4& matrix) const;
};

/// The points where dot(normal, point) + offset is zero. The normal points to the front.
struct Plane {
    vec3 normal{0, 1, 0};
    float offset = 0;

    static Plane through(vec3 point, vec3 normal) { return {normal, -glm::dot(normal, point)}; }
    static Plane level(float height) { return {{0, 1, 0}, -height}; }
    float distance(vec3 point) const { return glm::dot(normal, point) + offset; }
    /// The distance of the box's corner that is farthest in front.
    float reach(const Box& box) const {
        return distance(glm::mix(box.min, box.max, glm::greaterThan(normal, vec3(0))));
    }
    Plane flipped() const { return {-normal, -offset}; }
    mat4 reflection() const;
};

using Polygon = std::vector<vec3>;
using Points = std::vector<vec2>;

/// The part of a convex polygon that is in front of the plane.
Polygon clipped(const Polygon& polygon, const Plane& plane);

struct Ray {
    vec3 origin{0};
    vec3 direction{0, 0, -1};

    vec3 at(float distance) const { return origin + direction * distance; }
    std::optional<vec3> hit(const Plane& plane) const;
    bool meets(const Box& box) const;
    /// Where it meets the plane of corner + u * first + v * second, as (u, v, distance), if none of those is
    /// negative.
    std::optional<vec3> crossing(vec3 corner, vec3 first, vec3 second) const;
};

struct Transform {
    vec3 position{0};
    vec3 rotation{0}; ///< Degrees, as Ry * Rx * Rz.
    vec3 scale{1};

    mat4 matrix() const;
};

mat3 rotationMatrix(vec3 degrees);
/// The inverse of rotationMatrix, to a thousandth of a degree.
vec3 rotationAngles(const mat3& rotation);

inline vec3 transformPoint(const mat4& matrix, vec3 point) {
    return matrix * vec4(point, 1);
}

inline vec2 groundOf(vec3 point) {
    return {point.x, point.z};
}

inline vec3 onLevel(vec2 ground, float height = 0) {
    return {ground.x, height, ground.y};
}

/// The nearest multiple of step, with no stray digits when step is a decimal such as 0.1.
float roundTo(float value, float step);
vec3 roundTo(vec3 value, float step);

} // namespace tarn
