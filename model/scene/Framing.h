#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// The camera moved, and in 2D zoomed, so that the box just fits a picture of that size. It keeps its
/// direction.
Camera framing(Camera camera, const Box& box, float pixelsPerUnit, ivec2 size);

/// The art pixels that a map's bounds and its tiles cover, with room for its layers' offsets. Nothing if it has
/// neither.
std::optional<PixelRect> tileMapFrame(const Scene& scene);

/// A camera that shows a whole map, with no parallax: a tile map's frame, which fills a picture of its size,
/// and otherwise in perspective if more of its objects are standing meshes than sprites.
Camera overviewOf(const Scene& scene, ivec2 size);

/// The map's first camera or, with none, the overview.
Camera defaultCamera(const Scene& scene, ivec2 size);

} // namespace tarn
