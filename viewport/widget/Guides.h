#pragma once

#include "viewport/render/Renderer.h"
#include "viewport/tools/Tool.h"

namespace tarn {

/// The grid and the mask's tint, as the settings and the tool in hand call for them.
Guides guidesFor(const ToolContext& context, ToolKind tool);

} // namespace tarn
