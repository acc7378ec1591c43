#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Selects, drags objects along the ground, and offers the gizmo for moving, rotating or scaling.
std::unique_ptr<Tool> makeSelectTool(ToolKind kind);

/// What can be clicked at a point, front first.
std::vector<ObjectId> stackAt(const ToolContext& context, QPointF point);

} // namespace tarn
