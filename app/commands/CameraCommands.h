#pragma once

#include "viewport/tools/Document.h"

// Edits to the list of cameras.
namespace tarn {

/// Puts the editor's camera in the place of the map's first, which is the one that the game starts with.
void setMainCamera(Document& document, Camera camera);
/// Asks for a name. One that is taken gets the new view.
void bookmarkView(Document& document, Camera camera, QWidget* parent);

} // namespace tarn
