#pragma once

#include "model/Mask.h"

#include <optional>

namespace tarn {

/// With the hollow that holds a texel raised to a strength, up to the ridge of the outline about it. With no
/// strength, the patch that holds the texel is erased instead. Nothing if there is no such hollow or patch.
std::optional<Mask> floodMask(const Mask& mask, ivec2 start, float strength);

} // namespace tarn
