#pragma once

#include "viewport/tools/Document.h"

// Edits to the list of cameras.
namespace tarn {

/// Puts the editor's camera in the place of the map's first, which is the one that the game starts with.
void setMainCamera(Document& document, Camera camera);
void addCamera(Document& document, Camera camera);

} // namespace tarn
