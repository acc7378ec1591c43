#pragma once

#include "io/assets/FileSource.h"
#include "model/Assets.h"

#include <set>

namespace tarn {

struct SaveReport {
    SharedFiles written;         ///< Of the unsaved definitions and tilesets.
    std::vector<Error> warnings; ///< What the formats could not carry.
};

/// A layer, or a tarnished mirror.
using MaskOwner = std::variant<LayerId, ObjectId>;

/// When a file was written, and its size. Nothing if it is not there.
using FileStamp = std::optional<std::pair<std::int64_t, std::uintmax_t>>;
using FileStamps = std::map<Path, FileStamp>;

FileStamp stampOf(const Path& file);

/// Where a map and its masks are on disk, and what they held when they were last read or written.
class MapFile {
public:
    /// For a map that has never been saved.
    MapFile() = default;
    MapFile(Path path, const Map& asRead);

    const Path& path() const { return path_; }

    /// Call when layers change, so that a mask that could not be read at first counts as stored once it has
    /// been.
    void noteReadMasks(const Map& map);

    /// Of the map and its masks, when each was last read or written.
    FileStamps stamps() const;
    /// For a map that was read before the files' stamps were taken, perhaps by an earlier run.
    void backdate(const FileStamps& stamps);

    /// Those of the map and its painted masks that something else has written since.
    std::vector<Path> changedOnDisk(const Map& map) const;

    /// Writes the map, its changed masks and the unsaved files that it needs, all or nothing, in Tarn's format
    /// or Tiled's by the target's name. A changed mask goes to a file that is named after the map, and under a
    /// new name every mask does, so that no two maps paint on one file.
    Result<SaveReport> save(const Path& target, const Map& map, const Assets& assets);

private:
    struct StoredMask {
        Path file;
        std::shared_ptr<const Mask> mask;
    };

    /// Has format(map, file) make the text, once the masks have their names.
    Result<> write(const Path& target, const Map& map, std::map<Path, std::string> files,
                   const std::function<Result<std::string>(const Map&, const Path&)>& format);

    Path path_;
    std::map<MaskOwner, StoredMask> masks_;
    std::set<LayerId> unread_;
    FileStamps times_;
};

/// Whether they would be saved alike, masks and all.
bool holdTheSame(const Map& map, const Map& other);

/// Whether it is named as one of Tarn's maps or Tiled's.
bool isMapName(const Path& file);

std::string formatShared(const SharedFile& file, const Path& path);

/// Writes shared files alone, all or nothing. Opening the main file finishes the save if it is cut off.
Result<SaveReport> saveShared(const Path& mainFile, const SharedFiles& shared);

} // namespace tarn
