#include "model/Shapes.h"

#include "model/Tiling.h"

#include <map>
#include <numbers>

namespace tarn {
namespace {

constexpr int sides = 48;
constexpr float pi = std::numbers::pi_v<float>;

/// Adds a sheet of quads. vertexAt takes u (to the right) and v (down), as its front is seen.
template <class VertexAt>
void addSheet(Geometry& geometry, int columns, int rows, const VertexAt& vertexAt) {
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            geometry.add(vertexAt(vec2(column, row) / vec2(columns, rows)));
            if (row < rows && column < columns) {
                const std::uint32_t top = first + row * (columns + 1) + column;
                const std::uint32_t bottom = top + columns + 1;
                geometry.indices.insert(geometry.indices.end(),
                                        {top, bottom, top + 1, top + 1, bottom, bottom + 1});
            }
        }
    }
}

void addFace(Geometry& geometry, vec3 rotation, float depth) {
    const mat3 turn = rotationMatrix(rotation);
    addSheet(geometry, 1, 1,
             [&](vec2 uv) { return Vertex{turn * vec3(uv.x - 0.5F, 0.5F - uv.y, depth), turn[2], uv}; });
}

/// Outwards from the Y axis, with the seam at the back.
vec3 outwards(float u) {
    return rotationMatrix({0, 360 * u - 180, 0})[2];
}

Geometry quad() {
    Geometry geometry;
    addFace(geometry, vec3(0), 0);
    return geometry;
}

Geometry box() {
    Geometry geometry;
    for (const vec2 turn : {vec2(0, 0), vec2(0, 90), vec2(0, 180), vec2(0, 270), vec2(90, 0), vec2(-90, 0)}) {
        addFace(geometry, vec3(turn, 0), 0.5F);
    }
    return geometry;
}

Geometry sphere() {
    Geometry geometry;
    addSheet(geometry, sides, sides / 2, [](vec2 uv) {
        const vec3 normal = outwards(uv.x) * std::sin(pi * uv.y) + vec3(0, std::cos(pi * uv.y), 0);
        return Vertex{normal * 0.5F, normal, uv};
    });
    return geometry;
}

Geometry cylinder() {
    Geometry geometry;
    addSheet(geometry, sides, 1, [](vec2 uv) {
        return Vertex{outwards(uv.x) * 0.5F + vec3(0, 0.5F - uv.y, 0), outwards(uv.x), uv};
    });
    for (const float up : {1.0F, -1.0F}) {
        addSheet(geometry, sides, 1, [&](vec2 uv) {
            const vec3 rim = outwards(uv.x) * 0.5F * (up > 0 ? uv.y : 1 - uv.y);
            return Vertex{rim + vec3(0, up / 2, 0), {0, up, 0}, groundOf(rim) + 0.5F};
        });
    }
    return geometry;
}

/// Its corners are top left, top right, bottom left and bottom right, as its front is seen.
void addQuad(Geometry& geometry, const std::array<vec3, 4>& corners) {
    const vec3 normal = glm::normalize(glm::cross(corners[2] - corners[0], corners[3] - corners[2]));
    addSheet(geometry, 1, 1, [&](vec2 uv) {
        const vec3 point = corners[static_cast<size_t>(uv.x + 2 * uv.y)];
        return Vertex{point, normal, acrossFace(point, normal) + 0.5F};
    });
}

/// A slice of the unit cube, between two places along z, whose top runs from one height to another.
void addSlice(Geometry& geometry, vec2 front, vec2 back) {
    const auto at = [](float x, vec2 profile) { return vec3(x, profile.y, profile.x); };
    const vec2 frontFoot(front.x, -0.5F);
    const vec2 backFoot(back.x, -0.5F);
    addQuad(geometry, {at(-0.5F, back), at(0.5F, back), at(-0.5F, front), at(0.5F, front)});
    addQuad(geometry, {at(-0.5F, back), at(-0.5F, front), at(-0.5F, backFoot), at(-0.5F, frontFoot)});
    addQuad(geometry, {at(0.5F, backFoot), at(0.5F, frontFoot), at(0.5F, back), at(0.5F, front)});
}

Geometry backAndUnderside() {
    Geometry geometry;
    addFace(geometry, {0, 180, 0}, 0.5F);
    addFace(geometry, {90, 0, 0}, 0.5F);
    return geometry;
}

Geometry ramp() {
    Geometry geometry = backAndUnderside();
    addSlice(geometry, {0.5F, -0.5F}, {-0.5F, 0.5F});
    return geometry;
}

Geometry stairs(int steps) {
    Geometry geometry = backAndUnderside();
    const auto share = [&](int step) { return static_cast<float>(step) / static_cast<float>(steps) - 0.5F; };
    for (int step = 0; step < steps; ++step) {
        const float low = share(step);
        const float high = share(step + 1);
        addQuad(geometry, {vec3(-0.5F, high, -low), {0.5F, high, -low}, {-0.5F, low, -low}, {0.5F, low, -low}});
        addSlice(geometry, {-low, high}, {-high, high});
    }
    return geometry;
}

} // namespace

const std::shared_ptr<const Geometry>& shapeGeometry(Shape shape, int steps) {
    if (shape == Shape::Stairs) {
        thread_local std::map<int, std::shared_ptr<const Geometry>> flights;
        std::shared_ptr<const Geometry>& flight = flights[steps];
        flight = flight ? flight : std::make_shared<Geometry>(stairs(steps));
        return flight;
    }
    static const std::array<std::shared_ptr<const Geometry>, 6> shapes{
        std::make_shared<Geometry>(),           std::make_shared<Geometry>(box()),
        std::make_shared<Geometry>(quad()),     std::make_shared<Geometry>(sphere()),
        std::make_shared<Geometry>(cylinder()), std::make_shared<Geometry>(ramp())};
    return shapes[static_cast<size_t>(shape)];
}

} // namespace tarn
