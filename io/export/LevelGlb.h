#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// A whole level as binary glTF, for Blender and for other engines. The file that the map lives in names it,
/// and paths among its extras count from there.
Result<std::string> formatLevelGlb(const Scene& scene, const Path& file);

/// Says so if the file is one that the level was read from, such as one of its models.
Result<> checkIsNotInUse(const Path& target, const Assets& assets);

} // namespace tarn
