#include "model/Tiling.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace tarn {
namespace {

/// So that the facets of a curved model agree.
vec3 nearestAxis(vec3 normal) {
    const vec3 size = glm::abs(normal);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return mat3(1)[axis] * (normal[axis] < 0 ? -1.0F : 1.0F);
}

Geometry retiled(const Geometry& source, Shape shape, vec3 scale, const Tiling& tiling) {
    const float girth = std::numbers::pi_v<float> * (scale.x + scale.z) / 2;
    const vec2 unrolled(girth, shape == Shape::Sphere ? std::numbers::pi_v<float> * scale.y / 2 : scale.y);
    Geometry geometry;
    for (size_t first = 0; first < source.indices.size(); first += 3) {
        const auto corner = [&](size_t which) { return source.vertices[source.indices[first + which]]; };
        const auto placed = [&](size_t which) { return (corner(which).position - source.bounds.min) * scale; };
        const vec3 facet = glm::cross(placed(1) - placed(0), placed(2) - placed(0));
        const vec3 normal =
            shape == Shape::None || facet == vec3(0) ? nearestAxis(facet) : glm::normalize(facet);
        for (size_t which = 0; which < 3; ++which) {
            Vertex vertex = corner(which);
            const bool isRound = shape == Shape::Sphere || (shape == Shape::Cylinder && vertex.normal.y == 0);
            vertex.uv = tiling.at(isRound ? vertex.uv * unrolled : acrossFace(placed(which), normal));
            geometry.indices.push_back(static_cast<std::uint32_t>(geometry.vertices.size()));
            geometry.add(vertex);
        }
    }
    return geometry;
}

} // namespace

vec2 Tiling::at(vec2 metres) const {
    const float longer = std::max(size.x, size.y);
    const vec2 repeat = glm::mix(size, vec2(longer > 0 ? longer : 1), glm::equal(size, vec2(0)));
    const float cosine = std::cos(glm::radians(rotation));
    const float sine = std::sin(glm::radians(rotation));
    return glm::mat2(cosine, -sine, sine, cosine) * (metres - offset) / repeat;
}

vec2 acrossFace(vec3 point, vec3 normal) {
    const vec3 right = std::abs(normal.y) > 0.9999F ? vec3(glm::sign(normal.y), 0, 0)
                                                    : glm::normalize(vec3(normal.z, 0, -normal.x));
    return {glm::dot(point, right), glm::dot(point, glm::cross(right, normal))};
}

std::shared_ptr<const Geometry> withTiling(const std::shared_ptr<const Geometry>& geometry, Shape shape,
                                           vec3 scale, const Tiling& tiling) {
    struct Made {
        std::weak_ptr<const Geometry> source;
        std::weak_ptr<const Geometry> result;
    };
    thread_local std::map<std::pair<const Geometry*, std::array<float, 8>>, Made> known;
    thread_local size_t sweptAt = 64;
    if (known.size() > 2 * sweptAt) {
        std::erase_if(known, [](const auto& entry) { return entry.second.result.expired(); });
        sweptAt = std::max<size_t>(known.size(), 64);
    }
    Made& made = known[{geometry.get(),
                        {scale.x, scale.y, scale.z, tiling.size.x, tiling.size.y, tiling.offset.x,
                         tiling.offset.y, tiling.rotation}}];
    std::shared_ptr<const Geometry> result = made.source.expired() ? nullptr : made.result.lock();
    if (!result) {
        result = std::make_shared<const Geometry>(retiled(*geometry, shape, scale, tiling));
        made = {geometry, result};
    }
    return result;
}

} // namespace tarn
