#pragma once

#include "model/MaskFilters.h"
#include "model/scene/WaterChoice.h"

namespace tarn {

/// Makes a layer's mask from the water in the map's flat tiles. A dry tile in a layer between the two, such as
/// a bridge, hides the water under it. It copies what it needs, so that it can run on another thread.
class MaskFill {
public:
    MaskFill(const Scene& scene, const Layer& layer, const WaterChoice& choice);

    /// The layer with a mask of one texel to an art pixel, or fewer if that would be past the limit on size.
    Layer run(bool keepsPainted, const KeepGoing& keepGoing) const;

private:
    /// A tile as it lies in one layer, in pixels from its cell's top left.
    struct Stencil {
        PixelRect rect;
        std::vector<std::uint8_t> alpha;
        std::vector<bool> water;
        bool hasWater = false;
    };

    struct Source {
        TileGrid tiles;
        ivec2 cellSize;
        ivec2 shift;
        int overhang;
        bool hides;
        std::unordered_map<Cell, Stencil> stencils;
    };

    static Stencil stencilOf(const TileArt& art, Cell cell, ivec2 cellSize, const std::vector<bool>& water);

    /// With its corner at a pixel, and that many pixels to a texel.
    Mask::Chunk chunkAt(ivec2 corner, int step) const;

    Layer layer_;
    MapSettings settings_;
    std::vector<Source> sources_;
    PixelRect wet_; ///< Holds all of the water, in pixels.
};

} // namespace tarn
