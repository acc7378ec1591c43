#include "io/tiled/Extent.h"

#include "model/Fields.h"

namespace tarn::tiled {

PixelRect cellsWithTiles(const Map& map) {
    PixelRect cells;
    for (const Layer& layer : map.layers) {
        cells = cells.united(layer.tiles.bounds());
    }
    return cells;
}

std::optional<PixelRect> boundsInTiled(const Map& map, std::optional<ivec2> size, ivec2 cellSize) {
    constexpr ivec2 chunk(16);
    PixelRect cells = size ? PixelRect::between({0, 0}, *size) : cellsWithTiles(map);
    if (!size && !cells.empty()) {
        cells = PixelRect::between(floorDivide(cells.start(), chunk) * chunk,
                                   floorDivide(cells.end() + chunk - 1, chunk) * chunk);
    }
    const vec2 reach = vec2(glm::max(-cells.start(), glm::max(cells.end(), cells.size()))) * vec2(cellSize);
    if (cells.empty() || std::max(reach.x, reach.y) > findField(map.settings, "bounds")->max) {
        return std::nullopt;
    }
    return PixelRect::between(cells.start() * cellSize, cells.end() * cellSize);
}

} // namespace tarn::tiled
