#pragma once

#include "model/Edit.h"

#include <set>

// Opening a Tiled map makes a file of each embedded tileset, and a definition for each tile that is used as an
// object. They wait among the unsaved assets until a save needs them.
namespace tarn::tiled {

/// Puts it among the assets, under a name that no other file has, since editing it must change no other map.
Path placeMadeFile(Assets& assets, const Path& folder, const std::string& name, SharedFile made);
std::string fileStemOf(const Tileset& tileset);

/// Names for the definitions of tiles. None depends on which other tiles are used, or in what order.
class TileFileNames {
public:
    std::string stemOf(const TilesetPtr& tileset, ivec2 at);

private:
    std::map<TilesetPtr, std::map<std::string, int>> counts_;
};

/// Where, in a folder, the definitions of a tileset's tiles go.
Path definitionFolderOf(const Path& folder, const Path& tileset);

/// Those that are not on disk and need not be, since the map's Tiled file says all of them itself.
std::set<Path> filesHeldWithin(const Map& map, const Assets& assets);

/// New versions of the definitions that are not on disk yet, and no longer match their tiles.
SharedFiles remadeDefinitions(const Assets& assets);

/// Takes those that are not on disk yet to where the map is about to be saved. For a .tarn file, one there that
/// says just the same is used instead, so that repeating a conversion makes no second copy.
/// The names of the other files are taken.
Edit moveMadeFiles(const Map& map, const Assets& assets, const Path& target, const SharedFiles& others = {});

} // namespace tarn::tiled
