#pragma once

#include "model/scene/Scene.h"

#include <set>

namespace tarn {

/// Says which pixels of a map's tiles are water. Whatever any part of it picks counts.
struct WaterChoice {
    std::set<int> tiles; ///< By number, whole.
    std::vector<Color> colors;
    int tolerance = 0; ///< Levels by which a channel may differ from one of those colours.

    struct OfTerrain {
        Path tileset;
        size_t set = 0;
        int terrain = 0; ///< As TerrainMarks counts them.
    };
    /// In its edge tiles, the pixels that are nearer in colour to its own full tiles than to other terrains'.
    std::optional<OfTerrain> terrain;
};

/// The most that they differ in red, green or blue.
int colorGap(Color a, Color b);

/// Applies a choice to tiles. It must not outlive the scene's state.
class WaterFinder {
public:
    WaterFinder(const Scene& scene, WaterChoice choice);

    /// For each pixel of a tile's whole picture, row by row.
    std::vector<bool> waterIn(Cell cell) const;

private:
    const TerrainMarks* marksOf(Cell cell) const;
    bool looksLikeTerrain(Color color) const;

    const Scene& scene_;
    WaterChoice choice_;
    const TerrainSet* terrains_ = nullptr;
    std::vector<Color> ownColors_;
    std::vector<Color> otherColors_;
    mutable std::unordered_map<std::uint32_t, bool> judged_;
};

/// The number of each tile in a layer that is shown and has no parallax, in order.
std::vector<int> tilesInUse(const Scene& scene);

} // namespace tarn
