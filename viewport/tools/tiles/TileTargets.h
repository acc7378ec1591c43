#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

// Which layer tiles go to.

/// The current layer if it has tiles; else one that suits standing tiles, if those are chosen; else the one
/// that the user chose last, or the topmost. Null if there is none.
const Layer* layerForTiles(const Document& document);
/// Where chosen tiles that lie flat, or a terrain, belong: on the layer that the user chose last or, with none,
/// where most of their like are. It reads every tile of the map.
const Layer* layerForFlatChoice(const Document& document);

/// Whether the tool would work on tiles now, rather than on a mask or on objects.
bool paintsTiles(const Document& document, ToolKind kind);
/// Whether it is a tool that paints with what is chosen in the palette.
bool laysTiles(ToolKind kind);

/// Why the layer's tiles cannot be changed, or nothing. It may be null.
QString obstacleToTiles(const Document& document, const Layer* layer);

/// Adds a tile layer to the edit: above the current layer if that has tiles, and otherwise under any water and
/// the topmost objects. Its cells are of the chosen tileset's size, unless one is given. Returns its id.
LayerId addTileLayer(Edit& edit, const Document& document, std::optional<ivec2> cellSize = std::nullopt);

bool chosenTilesStand(const Document& document);
/// Whether sprites pass before and behind the layer's standing tiles.
bool sortsWithObjects(const Document& document, const Layer& layer);
/// A tile layer that does, the current one for choice. Null if there is none.
const Layer* layerForStanding(const Document& document);
/// Makes such a layer the current one, in one undo step with the edit. The current layer joins the topmost
/// objects if it has the chosen tiles and is not the ground. Otherwise a new one does, if there is none.
void goToLayerForStanding(Document& document, const QString& name, Edit edit = {});

/// The size of a sheet's tiles, or a square as wide as the shortest side among separate images.
ivec2 cellSizeFor(const Tileset& tileset, const Assets& assets);

} // namespace tarn
