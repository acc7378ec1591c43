#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// The brush, the eraser, the ellipse or the rectangle. In a map with no reflection layer, the first stroke
/// adds one.
std::unique_ptr<Tool> makeMaskTool(ToolKind kind);

} // namespace tarn
