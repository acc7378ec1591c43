#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Selects, drags objects along the ground, and offers the gizmo for moving, rotating or scaling.
std::unique_ptr<Tool> makeSelectTool(ToolKind kind);

/// What can be clicked at a point, front first.
std::vector<ObjectId> stackAt(const ToolContext& context, QPointF point);

/// With the rest of their groups, but for those that are locked. Some may be there twice.
std::vector<ObjectId> withGroups(const Scene& scene, std::vector<ObjectId> ids);

} // namespace tarn
