#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// The one selected object, if it is a mirror.
const SceneObject* selectedMirror(const Document& document);

/// The mirror that a stroke from a point is for: the one in front there, or the selected one if the brush
/// touches it.
const SceneObject* mirrorToPaint(const ToolContext& context, const std::optional<Pointer>& pointer);

/// The brush or the eraser, for where a mirror shows the fallback.
std::unique_ptr<Tool> makeTarnishTool(ToolKind kind);

} // namespace tarn
