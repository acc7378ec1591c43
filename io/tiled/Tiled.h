#pragma once

#include "model/Edit.h"

#include <set>

// Tiled's maps and tilesets, as XML or JSON. docs/tiled.md says what becomes of what.
namespace tarn::tiled {

/// By its extension alone, so any .json file is.
bool isMapName(const Path& file);
/// Looks into a .json file.
bool isMap(const Path& file);

/// Tiled cannot read such a file, so a Tiled map holds a copy of it.
inline bool isTarnTileset(const Path& file) {
    return file.extension() == ".tileset";
}

struct Imported {
    Map map;
    std::vector<Error> faults; ///< Templates that cannot be read.
};

/// Embedded tilesets and the definitions of tile objects become unsaved files among the assets, in the folder.
Result<Imported> importMap(const Path& file, Assets& assets, const Path& folder);
/// In the form that the file's name asks for. Masks are named, but written elsewhere.
Result<std::string> formatMap(const Map& map, const Assets& assets, const Path& file,
                              std::vector<Error>& warnings);
/// Class members that look like files, if a JSON map is saved in another folder.
std::vector<Error> untypedFileWarnings(const Map& map, const Path& from, const Path& to);
/// The masks that a Tiled map names.
std::set<Path> masksNamedIn(const Path& file);

/// The tiles of a missing tileset are numbered as one long row. This gives those that have turned up their
/// columns.
Edit foldFoundTilesets(const Map& map, const Assets& assets);

Result<Tileset> parseTileset(std::string text, const Path& file);
std::string formatTileset(const Tileset& tileset, const Path& file, std::vector<Error>& warnings);

} // namespace tarn::tiled
