#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Which way a reflective entity faces.
void paintMirrorFront(const ToolContext& context, Overlay& overlay, const SceneObject& mirror);

} // namespace tarn
