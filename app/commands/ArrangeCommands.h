#pragma once

#include "viewport/tools/Document.h"

namespace tarn {

// Edits that put the selection in order.

void groupSelection(Document& document);
void ungroupSelection(Document& document);

/// Sets `hidden` or `locked`, and lets go of the selection.
void putAside(Document& document, bool Object::* state);
/// Clears it on every object, and selects those.
void bringBack(Document& document, bool Object::* state);

/// Lines up the low sides, with a share of 0, the middles, or the high sides along an axis. A group moves as
/// one.
void alignSelection(Document& document, int axis, float share);
/// Between the two that are farthest apart.
void spaceEvenly(Document& document);

/// Each comes to rest on what is under it.
void dropToFloor(Document& document);
/// Each turns its back to the nearest wall, and touches it.
void snapToWall(Document& document);

} // namespace tarn
