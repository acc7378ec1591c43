#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Works on tiles or on a mask, as the current layer calls for.
std::unique_ptr<Tool> makePaintTool(ToolKind kind);

} // namespace tarn
