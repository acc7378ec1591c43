#pragma once

#include "app/inspector/Sections.h"

namespace tarn {

/// Its settings, its mask, its shaders and its properties. The buttons run the window's actions.
std::vector<Section> layerSections(Document& document, Layer layer, QWidget* window);

} // namespace tarn
