#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Selects, drags objects along the ground, and offers the gizmo for moving, rotating or scaling.
std::unique_ptr<Tool> makeSelectTool(ToolKind kind);

} // namespace tarn
