#pragma once

#include "model/Model.h"
#include "model/Result.h"

namespace tarn {

/// Triangles as binary glTF, with their textures inside. Tarn reads it back to the same picture.
Result<std::string> formatGlb(const std::vector<Primitive>& primitives);

} // namespace tarn
