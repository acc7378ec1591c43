#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

class Viewport;

// Edits to the selected cells. Each gives the reason why it could not be made, or nothing.

/// The clipboard takes the tiles as a map's XML, with absolute paths.
QString copyRegion(const Document& document);
QString deleteRegion(Document& document);
/// In place, about their middle.
QString turnRegion(Document& document, StampTurn turn);

void selectAllTiles(Viewport& viewport);
void turnStamp(Document& document, StampTurn turn);

/// Puts the clipboard's tiles on the brush or, in place, where they were copied. Nothing if it holds no tiles.
std::optional<QString> pasteTiles(Viewport& viewport, bool inPlace);

} // namespace tarn
