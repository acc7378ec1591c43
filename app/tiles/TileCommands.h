#pragma once

#include "viewport/tools/Document.h"

namespace tarn {

// What the palette does. Those that name no tiles act on the chosen ones.

/// Both make a tile layer that suits the choice the current one, and add one if there is none.
void chooseTiles(Document& document, const Path& tileset, std::vector<ivec2> tiles);
void chooseTerrain(Document& document, const Path& tileset, TerrainIndex terrain);

/// Makes the edit, which may add the tileset itself, and chooses its first tile.
void takeUpTileset(Document& document, const Path& path, const Tileset& tileset, Edit edit);

/// Null if none is chosen, or it cannot be read.
TilesetPtr chosenTileset(const Document& document);
void changeChosenTileset(Document& document, const QString& name, const std::function<void(Tileset&)>& change);

/// They stand together, on their lowest row, and go to a layer that sorts with sprites.
void setStanding(Document& document, bool stands);

/// Adds a terrain and chooses it: by their layout if the tiles have a usual one, and otherwise one that covers
/// them. Returns whether it went by a layout.
bool makeTerrain(Document& document);

} // namespace tarn
