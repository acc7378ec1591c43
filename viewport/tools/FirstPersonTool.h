#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Walks a perspective camera through the map, from under where it is or, from outside, where it is looking.
std::unique_ptr<Tool> makeFirstPersonTool(const ToolContext& context, const Camera& camera,
                                          std::function<void(const Camera&)> setCamera);

} // namespace tarn
