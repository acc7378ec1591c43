#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// Draws an arrow from the selection to the pointer, and calls picked(the object that is clicked). It changes
/// no selection.
std::unique_ptr<Tool> makeReferenceTool(std::function<void(const ObjectId&)> picked);

} // namespace tarn
