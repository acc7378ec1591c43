#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// The plane that a reflective entity reflects about, and an arrow out of its front.
void paintMirrorFront(const ToolContext& context, Overlay& overlay, const SceneObject& mirror);

} // namespace tarn
