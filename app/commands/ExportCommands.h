#pragma once

#include "app/Editor.h"

namespace tarn {

/// Checks the map as it is now, saved or not, and writes it for a game. It asks for the folder unless it is to
/// repeat the map's last export, and there was one.
void exportMap(const Editor& editor, bool repeats);

/// The whole level as one .glb file.
void exportGltf(const Editor& editor);

/// The definitions of the selected entities, with their assets.
void exportDefinitions(const Editor& editor);

} // namespace tarn
