#pragma once

#include "app/Editor.h"

namespace tarn {

/// Asks for a size and a file, and writes what the game would show from the editor's camera as a PNG.
void saveView(const Editor& editor);

} // namespace tarn
