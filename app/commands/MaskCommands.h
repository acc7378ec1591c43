#pragma once

#include "app/Editor.h"

namespace tarn {

// Edits to the whole mask of the layer that the brush would paint. Those that need to, ask first.

/// It adds a reflection layer if there is none.
void fillMaskFromTiles(const Editor& editor);
void featherMask(const Editor& editor);
void invertMask(const Editor& editor);
void resampleMask(const Editor& editor);
void importMask(const Editor& editor);
void exportMask(const Editor& editor);
void clearMask(const Editor& editor);
void removeMask(const Editor& editor);
/// Gives the current layer a blank one, for its shaders.
void addMask(const Editor& editor);

} // namespace tarn
