#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// The brush, the eraser, the line, a shape, the fill or the picker.
std::unique_ptr<Tool> makeTileTool(ToolKind kind);

} // namespace tarn
