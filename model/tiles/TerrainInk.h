#pragma once

#include "model/tiles/Ink.h"
#include "model/tiles/TerrainRules.h"

namespace tarn {

/// The mark of a kind that is nearest to a point, as a point of the grid of half cells.
ivec2 nearestMark(TerrainKind kind, vec2 point);

/// Paints a terrain, as TerrainMarks holds it. Erasing puts back the ground that it lies on, and takes that
/// ground itself away.
std::unique_ptr<Ink> makeTerrainInk(TerrainRules rules, int terrain, bool erases, std::uint32_t seed);

} // namespace tarn
