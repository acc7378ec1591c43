#pragma once

#include "model/Edit.h"

#include <set>

// Opening a Tiled map makes a file of each embedded tileset, and a definition for each tile that is used as an
// object. They wait among the unsaved assets until a save needs them.
namespace tarn::tiled {

/// The path of a file that says just the same, or else of a new one, which is put among the assets. So
/// repeating an import makes no second copy.
Path placeMadeFile(Assets& assets, const Path& folder, const std::string& name, SharedFile made);
/// Where, in a folder, the definitions of a tileset's tiles go.
Path definitionFolderOf(const Path& folder, const Path& tileset);

/// Those that are not on disk and need not be, since the map's Tiled file says all of them itself.
std::set<Path> filesHeldWithin(const Map& map, const Assets& assets);

/// New versions of the definitions that are not on disk yet, and no longer match their tiles.
SharedFiles remadeDefinitions(const Assets& assets);

/// Takes those that are not on disk yet to the folder in which the map is about to be saved.
Edit moveMadeFiles(const Map& map, const Assets& assets, const Path& folder);

} // namespace tarn::tiled
