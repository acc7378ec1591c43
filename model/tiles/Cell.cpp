#include "model/tiles/Cell.h"

#include "model/Limits.h"

#include <algorithm>

namespace tarn {

std::optional<TileName> tileOf(const TileRanges& ranges, Cell cell) {
    const int number = numberOf(cell);
    const auto after = std::ranges::upper_bound(ranges, number, {}, &TileRange::first);
    if (after == ranges.begin() || number >= std::prev(after)->end()) {
        return std::nullopt;
    }
    const TileRange& range = *std::prev(after);
    return TileName{range.src, {(number - range.first) % range.size.x, (number - range.first) / range.size.x}};
}

Cell cellOf(const TileRanges& ranges, const TileName& tile) {
    for (const TileRange& range : ranges) {
        if (PixelRect::between({0, 0}, range.size).contains(tile.at) && range.src == tile.tileset) {
            return range.first + tile.at.y * range.size.x + tile.at.x;
        }
    }
    return 0;
}

bool numberTiles(TileRanges& ranges, const Path& tileset, ivec2 grid) {
    grid = glm::max(grid, 1);
    if (cellOf(ranges, {tileset, grid - 1}) != 0) {
        return true;
    }
    const TileRange added{tileset, ranges.empty() ? 1 : static_cast<int>(ranges.back().end()), grid};
    if (added.end() - 1 > limits::tileNumbers) {
        return false;
    }
    ranges.push_back(added);
    return true;
}

} // namespace tarn
