#pragma once

#include "model/Edit.h"

#include <functional>
#include <set>

namespace tarn {

/// One place where a file is named.
struct Reference {
    AssetKind kind = AssetKind::None;
    Path path;
    int line = 0;
    bool retextured = false; ///< A model whose own textures are replaced.
};

std::vector<Reference> referencesOf(const Object& object);
std::vector<Reference> referencesOf(const Definition& definition);
std::vector<Reference> referencesOf(const Tileset& tileset);
/// Its image and its shaders. A mask belongs to the map, and is not among them.
std::vector<Reference> referencesOf(const Layer& layer);
std::vector<Reference> referencesOfSettings(const Map& map);
/// Those of a definition or a tileset. Any other file has none.
std::vector<Reference> referencesIn(const Assets& assets, const Reference& file);

/// Every file that the map itself names, once, but for its masks.
std::vector<Reference> filesNamedBy(const Map& map);

/// Every definition that the map's entities name, readable or not.
std::set<Path> definitionsUsedBy(const Map& map);
/// In the order of their first numbers.
std::vector<Path> tilesetsUsedBy(const Map& map);

// These have a visitor change the path of each reference that referencesOf would list.
using Renamer = std::function<void(Reference&)>;
void renameIn(Object& object, const Renamer& rename);
void renameIn(Definition& definition, const Renamer& rename);
void renameIn(Tileset& tileset, const Renamer& rename);
void renameIn(Layer& layer, const Renamer& rename);
void renameIn(MapSettings& settings, const Renamer& rename);

/// Points every reference to one file at another. Other missing files that moved the same way are mended too.
Edit relink(const Map& map, const Assets& assets, const Path& from, const Path& to);

/// The layer with its mask read from a file, or with the reason why it cannot be.
Layer withMaskFrom(Layer layer, const Path& file, const AssetSource& source);

/// Gives an entity the tarnish that it names, if it has none and that can be read.
void readTarnish(Object& object, const AssetSource& source);
/// Of a map that has just been parsed: its layers' and its mirrors'.
void readMasks(Map& map, const AssetSource& source);

} // namespace tarn
