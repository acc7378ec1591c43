#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// Blocks of tiles that are small on the screen, each painted into one picture, so that a frame costs what it
/// shows and not how many tiles that is. A block is painted again only when its cells change.
class CoarseTiles {
public:
    /// In texels. With fewer to a cell, a block holds more cells.
    static constexpr int blockSide = 256;

    /// With detail texels to a cell, placed in the layer's pixels. Standing tiles are in it only at a detail of
    /// 1, where they are too small to sort. It holds until the next call of forgetUnused. One with so few tiles
    /// that they are better drawn singly has no image.
    const Cutout& blockOf(const Scene& scene, const Layer& layer, const PixelRect& cells, int detail);

    /// Call between frames.
    void forgetUnused();

private:
    /// A tile at some detail, placed in texels from its cell's top left.
    struct Miniature {
        ivec2 corner{0};
        Image image;
    };

    using Miniatures = std::unordered_map<Cell, Miniature>;

    struct Block {
        TileGrid tiles;
        std::vector<TileGrid::ChunkPtr> chunks;
        ivec2 cellSize{0};
        Cutout cutout;
        bool used = false;
    };

    static Miniature miniatureOf(const TileArt& art, Cell cell, ivec2 cellSize, int detail);
    Cutout paint(const Layer& layer, const PixelRect& cells, int detail);

    std::shared_ptr<const TileArts> arts_;
    std::map<std::tuple<int, int, int>, Miniatures> miniatures_; ///< By cell size and detail.
    std::map<std::tuple<LayerId, int, int, int>, Block> blocks_; ///< By layer, detail and place.
};

} // namespace tarn
