#pragma once

#include "viewport/tools/Document.h"

namespace tarn {

// Edits to the tree of layers. Those that name none act on the current one.

void addLayer(Document& document, LayerKind kind);
void addImageLayer(Document& document, const Path& image);
/// On top, since it flips the layers below it.
void addSideViewWater(Document& document, float waterline);
/// Puts it in a new group.
void groupLayer(Document& document);
/// Its layers take its place. Objects that are in the group itself stay in it, as a plain layer.
void ungroupLayer(Document& document);
// Both with all that it holds.
void duplicateLayer(Document& document);
void deleteLayer(Document& document);

/// The slot is counted as if the layer were not there.
void moveLayer(Document& document, LayerSlot slot);
/// The next slot up (1) or down (-1), which may lead into a group or out of one. Nothing at the end.
std::optional<LayerSlot> nextSlot(const Document& document, int direction);

} // namespace tarn
