#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// A click on a room's wall cuts a doorway there or, with Shift, a window.
std::unique_ptr<Tool> makeDoorwayTool(bool cutsWindows);

} // namespace tarn
