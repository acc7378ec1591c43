#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

class CellLens;

/// Selects a rectangle of cells, and moves or copies its tiles.
std::unique_ptr<Tool> makeRegionTool();

/// The outline of the selected cells, if there are any.
void paintRegion(const ToolContext& context, const CellLens& cells, Overlay& overlay);

} // namespace tarn
