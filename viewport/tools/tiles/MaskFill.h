#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Fills a part of a mask that is outlined, or erases a patch of it.
std::unique_ptr<Tool> makeMaskFillTool();

} // namespace tarn
