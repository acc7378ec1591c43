#pragma once

#include "viewport/tools/Tool.h"

// Which layer an edit goes to, when the current one is not of the kind that it needs.
namespace tarn {

/// The current layer if it is for objects, shown and not locked; else the next above it that is, or the
/// topmost. Null if there is none.
const Layer* layerForObjects(const Document& document);

/// In the coordinates of that layer.
ToolContext whereObjectsGo(const ToolContext& context);
/// The current layer if it reflects or has a mask; else the topmost that reflects. Null if there is none.
const Layer* layerForPainting(const Document& document);

/// Adds new objects to the edit, in layerForObjects or else a new layer. Returns their ids.
std::vector<ObjectId> placeObjects(Edit& edit, const Document& document, std::vector<Object> objects);

/// Where a new layer goes: above the current one or, if that is a group, at its top.
LayerSlot slotAboveCurrent(const Document& document);

/// Adds a shadow layer, or a reflection layer with a blank mask, to the edit: above the current layer, but
/// below the topmost layer of objects and all that sorts with it, so that it has something to act on. Returns
/// it.
Layer addFlatLayer(Edit& edit, const Document& document, LayerKind kind);

} // namespace tarn
