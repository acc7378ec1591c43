#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Copies the selection at even steps along a line, up to where the user clicks, and is then done.
std::unique_ptr<Tool> makeRepeatTool();

} // namespace tarn
