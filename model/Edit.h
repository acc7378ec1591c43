#pragma once

#include "model/Assets.h"
#include "model/Map.h"

#include <functional>

namespace tarn {

/// Names what an edit changed, so that nothing has to look at the rest.
struct Change {
    bool settings = false;
    bool cameras = false;
    bool layers = false;
    bool tileRanges = false;
    bool files = false; ///< Any asset may have been read afresh.
    std::vector<ObjectId> objects;
    std::vector<Path> shared; ///< Definitions and tilesets.
    /// Each of those objects as it was and as it is, or null. They last only as long as the notice.
    std::vector<std::pair<const Object*, const Object*>> versions;
    bool removesObjects = false;
};

/// New values for parts of a map and its shared files. Applying it swaps them with the old ones, so it then
/// holds its own undo.
struct Edit {
    std::optional<MapSettings> settings;
    std::optional<std::vector<Camera>> cameras;
    std::optional<std::vector<Layer>> layers;
    std::optional<TileRanges> tileRanges;
    std::optional<std::vector<Error>> repaired;
    IdMap<ObjectPtr> objects; ///< Null removes.
    SharedFiles shared;

    void put(Object object);
    void put(const Path& path, SharedFile file);
    /// Replaces the map's layer that has the same id.
    void put(const Map& map, Layer layer);
    /// Takes the other's values wherever this has none.
    void fillFrom(Edit other);

    bool changesMap() const {
        return settings || cameras || layers || tileRanges || repaired || !objects.empty();
    }
    bool empty() const { return !changesMap() && shared.empty(); }

    Change swapInto(Map& map, Assets& assets);
};

// Edits that change copies of things. Whatever does not exist, or cannot be read, is passed over.
Edit changeObjects(const Map& map, const std::vector<ObjectId>& ids,
                   const std::function<void(Object&)>& change);
Edit changeLayer(const Map& map, LayerId id, const std::function<void(Layer&)>& change);
Edit changeTileset(const Assets& assets, const Path& path, const std::function<void(Tileset&)>& change);
Edit changeDefinition(const Assets& assets, const Path& path, const std::function<void(Definition&)>& change);

} // namespace tarn
