#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

class CellLens;

/// Selects a rectangle of cells, and moves or copies its tiles.
std::unique_ptr<Tool> makeRegionTool();

/// Outlines the map's bounds and the selected cells.
void paintLimits(const ToolContext& context, const CellLens& cells, Overlay& overlay);

} // namespace tarn
