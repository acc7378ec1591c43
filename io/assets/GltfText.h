#pragma once

#include "model/Result.h"

#include <string>
#include <string_view>

namespace tarn {

/// Refuses JSON that would take assimp past a limit, before it has spent the memory.
Result<> checkGltfLimits(std::string_view json);
/// The text of a .gltf file as assimp reads it, or what the text is instead.
Result<std::string> tidyGltfText(const std::string& text);

} // namespace tarn
