#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// The current layer's waterline, or the direction of its sun.
std::vector<Handle> layerHandles(const ToolContext& context);

} // namespace tarn
