#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

// What a camera with no perspective sees only edge on.

/// Walls, with gaps for their doorways, and openings in floors. In the plan, sprites, mirrors and stairs too.
void paintPlan(const ToolContext& context, Overlay& overlay);

/// Where a perspective camera stands, and how wide it sees.
void paintEye(const ToolContext& context, Overlay& overlay, const Sight& eye);

/// The height of its floor, as the grid takes it.
float storeyOf(const SceneObject& room);
/// The floors and tops of the rooms, and the ground, lowest first.
std::vector<float> storeysOf(const Scene& scene);
/// The height from which the plan looks down on a level: just under the next storey.
float planHeight(const Scene& scene, float level);

} // namespace tarn
