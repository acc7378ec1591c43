#include "model/scene/TileArts.h"

#include "model/Authoring.h"

namespace tarn {

TileArts::TileArts(const Map& map, const Assets& assets)
    : assets_(assets), ranges_(map.tileRanges), filter_(map.settings.filter) {
    for (const TileRange& range : ranges_) {
        const TilesetPtr tileset = assets.findTileset(range.src);
        if (!tilesets_.emplace(range.src, tileset).second || !tileset) {
            continue;
        }
        largest_ = glm::max(largest_, tileset->src.empty() ? vec2(0) : vec2(tileset->tileSize));
        farthestOffset_ = std::max({farthestOffset_, std::abs(tileset->offset.x), std::abs(tileset->offset.y)});
        for (const auto& [at, tile] : tileset->tiles) {
            if (!tile.src.empty()) {
                largest_ = glm::max(
                    largest_,
                    vec2(tile.rect.value_or(assets.image(tile.src).value_or(placeholderImage())->rect())
                             .size()));
            }
            highestStand_ = std::max(highestStand_, tile.stand);
            anyMoves_ = anyMoves_ || tile.frames.size() > 1;
        }
    }
}

float TileArts::overhang(ivec2 cellSize) const {
    // A diagonal flip swaps a tile's sides.
    return std::max(std::max(largest_.x, largest_.y) - static_cast<float>(std::min(cellSize.x, cellSize.y)),
                    0.0F) +
           farthestOffset_;
}

const TileArt& TileArts::resolve(Cell cell) const {
    const std::optional<TileName> name = tileOf(ranges_, cell);
    const TilesetPtr tileset = name ? tilesets_.at(name->tileset) : nullptr;
    Sprite sprite = tileset ? spriteOfTile(*tileset, name->at) : Sprite();
    const Loaded<Image>& image = assets_.image(sprite.src);
    const bool isFound = image && (!sprite.rect || !sprite.rect->intersected((*image)->rect()).empty());
    sprite = isFound ? sprite : Sprite();
    sprite.pivot = vec2(0);
    TileArt art{{sprite, filter_, assets_}, vec2(0), TileFit::Stretch, std::nullopt, isFound};
    if (isFound) {
        art.offset = tileset->offset;
        art.fit = tileset->fit;
        art.tile = tileset->tile(name->at);
        art.stand = art.tile ? art.tile->stand : std::nullopt;
    }
    return arts_.emplace(numberOf(cell), std::move(art)).first->second;
}

TilePlacement::TilePlacement(const TileArt& art, vec2 pictureSize, Cell cell, ivec2 at, ivec2 cellSize)
    : size_(pictureSize) {
    const bool swaps = (cell & flipDiagonal) != 0;
    const vec2 turnedSize = swaps ? vec2(pictureSize.y, pictureSize.x) : pictureSize;
    const vec2 room = art.fit == TileFit::Own ? turnedSize : vec2(cellSize);
    vec2 scale = room / glm::max(turnedSize, 1.0F);
    if (art.fit == TileFit::Keep) {
        scale = vec2(std::min(scale.x, scale.y));
    }
    const vec2 size = turnedSize * scale;
    const glm::bvec2 flips(cell & flipX, cell & flipY);
    const vec2 step = glm::mix(scale, -scale, flips);
    origin_ = vec2(at.x, at.y + 1) * vec2(cellSize) - vec2(0, room.y) + (room - size) / 2.0F +
              art.offset * scale + glm::mix(vec2(0), size, flips);
    across_ = swaps ? vec2(0, step.y) : vec2(step.x, 0);
    down_ = swaps ? vec2(step.x, 0) : vec2(0, step.y);
}

SpriteQuad placeTile(const TileArt& art, const TilePlacement& placement, const Cutout& shown, ivec2 at,
                     ivec2 cellSize, float pixelsPerUnit) {
    const float foot = static_cast<float>(at.y + 1 + art.stand.value_or(0)) * static_cast<float>(cellSize.y);
    // Each corner comes from whole pixels, so that neighbours round alike and leave no seam.
    const auto cornerAt = [&](vec2 pixel) {
        const vec2 point = placement(shown.topLeft + pixel);
        return (art.stand ? vec3(point.x, foot - point.y, foot) : onLevel(point)) / pixelsPerUnit;
    };
    const vec3 topLeft = cornerAt(vec2(0));
    const vec3 pivot =
        vec3((static_cast<float>(at.x) + 0.5F) * static_cast<float>(cellSize.x), 0, foot) / pixelsPerUnit;
    return {pivot, topLeft, cornerAt({shown.size.x, 0}) - topLeft, cornerAt({0, shown.size.y}) - topLeft};
}

} // namespace tarn
