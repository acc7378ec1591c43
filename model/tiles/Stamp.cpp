#include "model/tiles/Stamp.h"

#include "model/Authoring.h"
#include "model/tiles/CellArea.h"

#include <set>

namespace tarn {
namespace {

bool meansNothing(const Tileset& tileset, ivec2 at, const Assets& assets) {
    const ImagePtr sheet = tileset.src.empty() ? nullptr : assets.keyedImage(tileset.src, tileset.colorKey);
    const Tile* tile = tileset.tile(at);
    const bool hasData = tile && !(tile->className.empty() && tile->frames.empty() && tile->colliders.empty() &&
                                   tile->properties.empty());
    return sheet && !hasData && sheet->visibleRect(tileset.rectOnSheet(at).intersected(sheet->rect())).empty();
}

Cell transposed(Cell cell) {
    const Cell swapped = ((cell & flipX) != 0 ? flipY : 0) | ((cell & flipY) != 0 ? flipX : 0);
    return ((cell & ~(flipX | flipY)) | swapped) ^ flipDiagonal;
}

} // namespace

ivec2 placeInPalette(const Tileset& tileset, ivec2 tile) {
    if (!tileset.src.empty()) {
        return tile;
    }
    const auto index = static_cast<int>(std::distance(tileset.tiles.begin(), tileset.tiles.lower_bound(tile)));
    return {index % collectionColumns, index / collectionColumns};
}

Stamp stampOfTiles(const Assets& assets, const Path& tileset, std::span<const ivec2> tiles) {
    const TilesetPtr read = assets.findTileset(tileset);
    if (!read) {
        return {};
    }
    TileRanges ranges;
    TileGrid palette;
    std::vector<ivec2> places;
    for (const ivec2 tile : tiles) {
        places.push_back(placeInPalette(*read, tile));
        if (tiles.size() == 1 || !meansNothing(*read, tile, assets)) {
            palette.set(places.back(), numberTile(ranges, {tileset, tile}, assets));
        }
    }
    return stampOfRegion(ranges, palette, rectAround(places));
}

Stamp stampOfRegion(const TileRanges& ranges, const TileGrid& tiles, const PixelRect& region) {
    Stamp stamp{ranges, {}, region.size()};
    tiles.forEachTile(region, [&](ivec2 place, Cell cell) { stamp.cells.set(place - region.start(), cell); });
    return stamp;
}

Stamp turned(const Stamp& stamp, StampTurn turn) {
    // A quarter turn swaps the axes, and then mirrors one.
    const bool swaps = turn == StampTurn::Clockwise || turn == StampTurn::Anticlockwise;
    const int axis = turn == StampTurn::LeftRight || turn == StampTurn::Clockwise ? 0 : 1;
    Stamp result{stamp.ranges, {}, swaps ? ivec2(stamp.size.y, stamp.size.x) : stamp.size};
    stamp.cells.forEachTile(allCells, [&](ivec2 from, Cell cell) {
        ivec2 to = swaps ? ivec2(from.y, from.x) : from;
        to[axis] = result.size[axis] - 1 - to[axis];
        result.cells.set(to, (swaps ? transposed(cell) : cell) ^ (axis == 0 ? flipX : flipY));
    });
    return result;
}

Cell numberTile(TileRanges& ranges, const TileName& tile, const Assets& assets) {
    if (cellOf(ranges, tile) == 0) {
        const TilesetPtr tileset = assets.findTileset(tile.tileset);
        numberTiles(ranges, tile.tileset, glm::max(tileset ? gridOf(*tileset, assets) : ivec2(0), tile.at + 1));
    }
    return cellOf(ranges, tile);
}

std::optional<Stamp> renumbered(const Stamp& stamp, TileRanges ranges, const Assets& assets) {
    Stamp result{std::move(ranges), {}, stamp.size};
    std::unordered_map<int, Cell> numbers;
    bool ranOut = false;
    stamp.cells.forEachTile(allCells, [&](ivec2 place, Cell cell) {
        const auto [known, isNew] = numbers.try_emplace(numberOf(cell));
        if (const std::optional<TileName> tile = isNew ? tileOf(stamp.ranges, cell) : std::nullopt) {
            known->second = numberTile(result.ranges, *tile, assets);
            ranOut = ranOut || known->second == 0;
        }
        if (known->second != 0) {
            result.cells.set(place, known->second | (cell & allFlips));
        }
    });
    return ranOut ? std::nullopt : std::optional(std::move(result));
}

std::vector<TileName> tilesIn(const Stamp& stamp) {
    std::vector<TileName> tiles;
    std::set<int> seen;
    stamp.cells.forEachTile(allCells, [&](ivec2, Cell cell) {
        const auto tile = seen.insert(numberOf(cell)).second ? tileOf(stamp.ranges, cell) : std::nullopt;
        if (tile && (tiles.empty() || tiles.front().tileset == tile->tileset)) {
            tiles.push_back(*tile);
        }
    });
    return tiles;
}

} // namespace tarn
