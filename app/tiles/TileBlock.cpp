#include "app/tiles/TileBlock.h"

#include "app/tiles/PaletteSheet.h"
#include "model/tiles/CellArea.h"

#include <QPainter>

#include <algorithm>

namespace tarn {
namespace {

bool isSameShape(const Collider& a, const Collider& b) {
    return a.name == b.name && a.className == b.className && glm::distance(a.position, b.position) < 0.001F &&
           a.rotation == b.rotation && a.marker.shape == b.marker.shape && a.marker.size == b.marker.size &&
           a.marker.points == b.marker.points;
}

/// What a tile has of a shape, from the tile's own corner. Nothing if the box around the shape misses it.
std::optional<Collider> partInTile(Collider shape, vec2 corner, vec2 size) {
    shape.position -= corner;
    const Points outline = outlineOf(shape);
    vec2 least = outline.empty() ? shape.position : outline.front();
    vec2 most = least;
    for (const vec2 point : outline) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    for (int axis = 0; axis < 2; ++axis) {
        if (least[axis] >= size[axis] || (most[axis] <= 0 && least[axis] < 0)) {
            return std::nullopt;
        }
    }
    if (shape.marker.shape == MarkerShape::Rectangle && shape.rotation == 0) {
        shape.position = glm::max(least, vec2(0));
        shape.marker.size = glm::min(most, size) - shape.position;
    }
    return shape;
}

} // namespace

QImage blockPicture(const Tileset& tileset, std::span<const ivec2> tiles, const Assets& assets) {
    const PixelRect block = rectAround(tiles);
    const ivec2 size = block.size() * tileset.tileSize;
    QImage picture(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const ivec2 at : tiles) {
        const ivec2 corner = (at - block.start()) * tileset.tileSize;
        painter.drawImage(corner.x, corner.y, tilePicture(tileset, at, assets));
    }
    painter.end();
    return picture;
}

std::vector<Collider> collidersOfBlock(const Tileset& tileset, std::span<const ivec2> tiles) {
    const ivec2 start = rectAround(tiles).start();
    std::vector<Collider> all;
    for (const ivec2 at : tiles) {
        const Tile* tile = tileset.tile(at);
        for (Collider shape : tile ? tile->colliders : std::vector<Collider>()) {
            shape.position += vec2((at - start) * tileset.tileSize);
            if (std::ranges::none_of(all, [&](const Collider& other) { return isSameShape(shape, other); })) {
                all.push_back(std::move(shape));
            }
        }
    }
    return all;
}

void shareOutColliders(Tileset& tileset, std::span<const ivec2> tiles, const std::vector<Collider>& colliders) {
    const ivec2 start = rectAround(tiles).start();
    const auto cornerOf = [&](ivec2 at) { return vec2((at - start) * tileset.tileSize); };
    for (const ivec2 at : tiles) {
        if (tileset.tile(at)) {
            tileset.describe(at).colliders.clear();
        }
    }
    for (Collider shape : colliders) {
        bool isPlaced = false;
        for (const ivec2 at : tiles) {
            if (std::optional<Collider> part = partInTile(shape, cornerOf(at), tileset.tileSize)) {
                tileset.describe(at).colliders.push_back(std::move(*part));
                isPlaced = true;
            }
        }
        if (!isPlaced) {
            shape.position -= cornerOf(tiles.front());
            tileset.describe(tiles.front()).colliders.push_back(std::move(shape));
        }
    }
}

} // namespace tarn
