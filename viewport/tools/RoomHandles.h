#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// Of the one selected room, doorway or window. Anything else has none.
std::vector<Handle> roomHandles(const ToolContext& context);

/// Slides a portal along its wall.
decltype(Handle::begin) slidingDoorway(const Scene& scene, const SceneObject& portal);

} // namespace tarn
