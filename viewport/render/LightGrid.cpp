#include "viewport/render/LightGrid.h"

#include <numeric>

namespace tarn {
namespace {

constexpr float cellsPerRange = 6;
constexpr float mostCellsAcross = 256;

PixelRect cellsUnder(const LightGrid& grid, const SceneLight& light) {
    const auto cellAt = [&](vec3 point) {
        return ivec2(
            glm::clamp((groundOf(point) - grid.origin) * grid.cellsPerMetre, vec2(0), vec2(grid.size - 1)));
    };
    return PixelRect::between(cellAt(light.bounds().min), cellAt(light.bounds().max) + 1);
}

template <class Visitor>
void forEachCellReached(const LightGrid& grid, const SceneLight& light, const Visitor& visit) {
    const PixelRect cells = cellsUnder(grid, light);
    const vec2 centre = (groundOf(light.position) - grid.origin) * grid.cellsPerMetre;
    const float radius = light.range * grid.cellsPerMetre;
    for (int y = cells.y; y < cells.end().y; ++y) {
        for (int x = cells.x; x < cells.end().x; ++x) {
            const vec2 gap = centre - glm::clamp(centre, vec2(x, y), vec2(x + 1, y + 1));
            if (glm::dot(gap, gap) <= radius * radius) {
                visit(y * grid.size.x + x);
            }
        }
    }
}

void chooseCells(LightGrid& grid, const std::vector<const SceneLight*>& lights, size_t longestLists) {
    Box all;
    std::vector<float> ranges;
    for (const SceneLight* light : lights) {
        all.add(light->bounds());
        ranges.push_back(light->range);
    }
    const auto median = ranges.begin() + std::ssize(ranges) / 2;
    std::ranges::nth_element(ranges, median);
    const vec2 extent = groundOf(all.size());
    grid.origin = groundOf(all.min);
    grid.cellsPerMetre = std::min(cellsPerRange / *median, mostCellsAcross / std::max(extent.x, extent.y));
    for (;; grid.cellsPerMetre /= 2) {
        grid.size = ivec2(extent * grid.cellsPerMetre) + 1;
        size_t length = static_cast<size_t>(grid.size.x) * grid.size.y + 1;
        for (const SceneLight* light : lights) {
            const PixelRect cells = cellsUnder(grid, *light);
            length += static_cast<size_t>(cells.width) * cells.height;
        }
        if (length <= longestLists || grid.size == ivec2(1)) {
            return;
        }
    }
}

} // namespace

LightGrid buildLightGrid(const Scene& scene, size_t longestLists) {
    std::vector<const SceneLight*> lights;
    scene.lights().forEach([&](const SceneLight& light) {
        if (light.range > 1e-6F && light.color != vec3(0)) {
            lights.push_back(&light);
        }
    });
    LightGrid grid{.revision = scene.lightsRevision()};
    if (lights.empty()) {
        return grid;
    }
    // In file order, so that the sums round alike however the map was edited.
    std::ranges::sort(lights, {}, [&](const SceneLight* light) {
        return std::pair(scene.placeInFile(*light->owner), light);
    });
    chooseCells(grid, lights, longestLists);

    const int cellCount = grid.size.x * grid.size.y;
    grid.lists.assign(cellCount + 1, 0);
    grid.lists[0] = cellCount + 1;
    for (const SceneLight* light : lights) {
        forEachCellReached(grid, *light, [&](int cell) { ++grid.lists[cell + 1]; });
    }
    std::partial_sum(grid.lists.begin(), grid.lists.end(), grid.lists.begin());
    std::vector<std::int32_t> next = grid.lists;
    grid.lists.resize(next.back());
    for (const SceneLight* light : lights) {
        const auto index = static_cast<std::int32_t>(grid.lights.size() / 2);
        forEachCellReached(grid, *light, [&](int cell) { grid.lists[next[cell]++] = index; });
        grid.indices[light] = index;
        grid.lights.emplace_back(light->position, 1 / (light->range * light->range));
        grid.lights.emplace_back(light->color, 0);
    }
    return grid;
}

} // namespace tarn
