#pragma once

#include "io/MapFile.h"
#include "model/Edit.h"

namespace tarn {

/// What is known of unsaved work, besides the work itself.
struct WorkNotes {
    Path opened; ///< The map or definition that it started from. Empty for an untitled map.
    Path project;
    bool isMapEdited = false;
    /// Of the map, its masks and the unsaved files, as the editor knew them.
    FileStamps stamps;
};

struct UnsavedWork {
    WorkNotes notes;
    Map map;
    SharedFiles shared;
};

/// Keeps unsaved work in an SQLite file, so that a crash at any moment leaves the last version whole. Tiles and
/// masks are stored by their chunks, so a stroke costs what it painted. Any one thread at a time may use it.
class RecoveryFile {
public:
    explicit RecoveryFile(Path path) : path_(std::move(path)) {}

    /// With objectsChanged false, the objects must be those of the last call.
    Result<> write(const UnsavedWork& work, bool objectsChanged);
    void remove();

    static Result<WorkNotes> readNotes(const Path& path);
    static Result<UnsavedWork> read(const Path& path);

private:
    Path path_;
    /// Of what the file holds, by key. A chunk that is held here cannot change, so its address tells it.
    std::map<std::string, std::shared_ptr<const void>> stored_;
    std::string layout_; ///< The text of the map that the file holds, less its objects.
};

/// Turns a map into another, as one step. Layers that have one name keep their ids, and masks that are alike
/// stay the map's own, so that saving writes only what differs.
Edit replacementOf(const Map& map, Map other);

} // namespace tarn
