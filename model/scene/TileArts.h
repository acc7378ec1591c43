#pragma once

#include "model/scene/Prefab.h"

namespace tarn {

/// A tile, ready to draw.
struct TileArt {
    Flipbook flipbook; ///< With its pivot at its top left.
    vec2 offset{0};
    TileFit fit = TileFit::Own;
    std::optional<int> stand;
    bool isFound = false;
    const Tile* tile = nullptr; ///< Null if its tileset says nothing of it.
};

/// The pictures of a map's tiles, each worked out when it is first asked for.
class TileArts {
public:
    TileArts(const Map& map, const Assets& assets);

    /// A tile that cannot be found is a placeholder that fills its cell.
    const TileArt& of(Cell cell) const {
        const auto known = arts_.find(numberOf(cell));
        return known != arts_.end() ? known->second : resolve(cell);
    }

    /// How many pixels past a cell of that size a tile may reach, any way.
    float overhang(ivec2 cellSize) const;
    /// The most rows that any tile stands above its foot. Nothing if all lie flat.
    std::optional<int> highestStand() const { return highestStand_; }
    bool anyMoves() const { return anyMoves_; }

private:
    const TileArt& resolve(Cell cell) const;

    const Assets& assets_;
    TileRanges ranges_;
    Filter filter_;
    std::map<Path, TilesetPtr> tilesets_;
    vec2 largest_{0};
    float farthestOffset_ = 0;
    std::optional<int> highestStand_;
    bool anyMoves_ = false;
    mutable std::unordered_map<int, TileArt> arts_;
};

/// Where a point of a tile's picture falls, in pixels from its layer's origin: flipped, fitted, and anchored at
/// the bottom left of its cell.
class TilePlacement {
public:
    TilePlacement(const TileArt& art, vec2 pictureSize, Cell cell, ivec2 at, ivec2 cellSize);

    vec2 operator()(vec2 pixel) const { return origin_ + across_ * pixel.x + down_ * pixel.y; }

    /// The other way: from 0 to 1 across the picture and down it.
    vec2 shareAt(vec2 point) const {
        return vec2(glm::dot(point - origin_, across_) / glm::dot(across_, across_),
                    glm::dot(point - origin_, down_) / glm::dot(down_, down_)) /
               size_;
    }

    /// The whole pixels that the picture meets.
    PixelRect bounds() const {
        return PixelRect::between(glm::floor(glm::min(origin_, (*this)(size_))),
                                  glm::ceil(glm::max(origin_, (*this)(size_))));
    }

private:
    vec2 size_;
    vec2 origin_;
    vec2 across_;
    vec2 down_;
};

/// On the ground or, if it stands, upright on its foot. The 2D camera shows both alike.
SpriteQuad placeTile(const TileArt& art, const TilePlacement& placement, const Cutout& shown, ivec2 at,
                     ivec2 cellSize, float pixelsPerUnit);

} // namespace tarn
