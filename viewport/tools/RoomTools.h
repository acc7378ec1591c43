#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

// Both draw on the grid's level.

std::unique_ptr<Tool> makeRoomTool(MarkerShape shape);
/// An opening in the floor or the ceiling of the room that it is drawn in, and in whatever lies just beyond
/// that.
std::unique_ptr<Tool> makeHatchTool(int side);

/// Of those that are shown.
std::set<std::string> roomNamesIn(const Scene& scene);

} // namespace tarn
