#include "model/tiles/Tileset.h"

#include "model/Limits.h"
#include "model/Sheet.h"

namespace tarn {

const Tile* Tileset::tile(ivec2 at) const {
    const auto found = tiles.find(at);
    return found == tiles.end() ? nullptr : &found->second;
}

Tile& Tileset::describe(ivec2 at) {
    return tiles.try_emplace(at, Tile{at}).first->second;
}

PixelRect Tileset::rectOnSheet(ivec2 at) const {
    // A place past any sheet stays past it, without overflowing.
    return SheetGrid{tileSize, margin, spacing}.rectAt(glm::min(at, limits::imageSide));
}

ivec2 Tileset::gridOn(ivec2 sheetSize) const {
    return SheetGrid{tileSize, margin, spacing}.countOn(sheetSize);
}

} // namespace tarn
