#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Walks an entity about with the arrow keys, as a preview that is never kept. It takes the selected entity, or
/// one that is clicked. At each step it calls follow(where the entity is).
std::unique_ptr<Tool> makeWalkTool(const ToolContext& context, std::function<void(vec3)> follow);

} // namespace tarn
