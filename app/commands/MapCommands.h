#pragma once

#include "viewport/tools/Document.h"

// Edits to the lists of layers and cameras. Those that name none act on the current one.
namespace tarn {

void addLayer(Document& document, LayerKind kind);
/// On top, since it flips the layers below it.
void addSideViewWater(Document& document, float waterline);
/// With its objects.
void deleteLayer(Document& document);
/// To a place in the list, counted from the bottom.
void moveLayer(Document& document, int to);

/// Puts the editor's camera in the place of the map's first, which is the one that the game starts with.
void setMainCamera(Document& document, Camera camera);
void addCamera(Document& document, Camera camera);

} // namespace tarn
