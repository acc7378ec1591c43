#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// For each cell of a grid over the ground, the lights that reach it, so that a pixel looks at only those. It
/// does not depend on the camera, so it serves every view until a light changes.
struct LightGrid {
    vec2 origin{0};
    float cellsPerMetre = 1;
    ivec2 size{1};
    /// For each cell, row by row, where its list starts in this same array; then where the last ends; then the
    /// lists.
    std::vector<std::int32_t> lists{2, 2};
    /// Two for each light: its position and 1 / range squared, then its colour.
    std::vector<vec4> lights;
    /// Those that give no light have none.
    std::unordered_map<const SceneLight*, int> indices;
    std::uint64_t revision = 0; ///< Of the scene's lights.
};

/// As fine as is useful, while the lists stay within a length.
LightGrid buildLightGrid(const Scene& scene, size_t longestLists);

} // namespace tarn
