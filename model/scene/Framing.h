#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// The camera moved, and in 2D zoomed, so that the box just fits a picture of that size. It keeps its
/// direction.
Camera framing(Camera camera, const Box& box, float pixelsPerUnit, ivec2 size);

/// A camera that shows a whole map: in perspective if more of its objects are standing meshes than sprites.
Camera overviewOf(const Scene& scene, ivec2 size);

/// The map's first camera or, with none, the overview.
Camera defaultCamera(const Scene& scene, ivec2 size);

} // namespace tarn
