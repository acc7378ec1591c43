#pragma once

#include "app/Workspace.h"

namespace tarn {

struct Editor;

// Brings tilesets into the palette. These take files that the project has already.

void useTileset(Document& document, const Path& file);
/// Uses the tileset beside the sheet that was made from it or, with none, asks for its grid.
void useSheet(OpenMap& map, const Path& sheet, QWidget* parent);

// These take any files, or ask for them.

/// A tileset is used, one image is a sheet, and several are separate tiles. The shown tileset may take them.
void takeDroppedTiles(const Editor& editor, const std::vector<Path>& files, const Path& shown);
void chooseSheet(const Editor& editor);
/// For a tileset of separate images or, with none, a new one.
void chooseTileImages(const Editor& editor, const Path& into);
void chooseExistingTileset(const Editor& editor);

} // namespace tarn
