#include "viewport/render/CoarseMeshes.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace tarn {
namespace {

constexpr size_t leastTriangles = 48;
constexpr size_t mostTriangles = 200'000; // Simplifying more would hold up a frame.
constexpr float errorInPixels = 0.7F;

/// The error is a share of its longest side.
std::shared_ptr<const Geometry> simplified(Geometry mesh, float error) {
    constexpr size_t leastCorners = 12;
    std::vector<std::uint32_t> kept(mesh.indices.size());
    kept.resize(meshopt_simplify(kept.data(), mesh.indices.data(), mesh.indices.size(),
                                 &mesh.vertices.front().position.x, mesh.vertices.size(), sizeof(Vertex),
                                 leastCorners, error, 0, nullptr));
    if (!kept.empty()) {
        mesh.indices = std::move(kept);
        mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(),
                                                         mesh.indices.size(), mesh.vertices.data(),
                                                         mesh.vertices.size(), sizeof(Vertex)));
        mesh.indices.shrink_to_fit();
        mesh.vertices.shrink_to_fit();
    }
    return std::make_shared<const Geometry>(std::move(mesh));
}

} // namespace

void CoarseMeshes::forgetUnused() {
    std::erase_if(known_, [](const auto& entry) { return entry.second.source.expired(); });
}

void CoarseMeshes::coarsen(std::vector<DrawItem>& items, const Sight& sight) {
    for (DrawItem& item : sight.isPerspective() ? std::span(items) : std::span<DrawItem>()) {
        if (item.pass != DrawItem::Pass::Solid || item.object->shell) {
            continue;
        }
        const std::shared_ptr<const Geometry>& source = item.surface->geometry;
        const size_t triangles = source->indices.size() / 3;
        if (triangles < leastTriangles || triangles > mostTriangles) {
            continue;
        }
        const mat3 axes = mat3(item.object->world) * mat3(item.surface->local);
        const vec3 extent = source->bounds.size();
        const float metres = std::max({extent.x, extent.y, extent.z}) *
                             std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
        const vec3 nearest = glm::clamp(*sight.eye(), item.bounds.min, item.bounds.max);
        const auto level = std::ranges::lower_bound(sizes, metres / sight.metresPerPixel(nearest));
        if (level == sizes.end() || sight.depth(nearest) < metres) {
            continue;
        }
        Levels& levels = known_.try_emplace(source.get(), Levels{source}).first->second;
        std::shared_ptr<const Geometry>& coarse = levels.bySize[level - sizes.begin()];
        if (!coarse) {
            coarse = simplified(*source, errorInPixels / *level);
        }
        item.coarse = &coarse;
    }
}

} // namespace tarn
