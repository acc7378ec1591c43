#pragma once

#include "app/Editor.h"

namespace tarn {

/// Checks the map as it is now, saved or not, and writes it for a game. It asks for the folder unless it is to
/// repeat the map's last export, and there was one. Gives the map's exported file, or nothing if there is none.
Path exportMap(const Editor& editor, bool repeats);
/// The program's file. Empty if it was not built.
const QString& sampleGame();
/// Repeats the export, and runs the sample game on it.
void playExport(const Editor& editor);

/// The whole level as one .glb file.
void exportGltf(const Editor& editor);

/// The definitions of the selected entities, with their assets.
void exportDefinitions(const Editor& editor);

} // namespace tarn
