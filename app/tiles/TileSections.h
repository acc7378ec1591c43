#pragma once

#include "app/inspector/Sections.h"

namespace tarn {

/// The chosen tiles or terrain, and their tileset, which must be readable.
std::vector<Section> tileSections(Document& document, QWidget* parent);

/// What is chosen, in a few words.
QString titleOfChosenTiles(const Document& document);

} // namespace tarn
