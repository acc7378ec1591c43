#pragma once

#include "io/tiled/Reader.h"
#include "model/Assets.h"

namespace tarn::tiled {

/// Turns a map's <tileset> elements into ranges whose numbers are its gids.
class RangeReader {
public:
    /// Embedded tilesets become files in the folder.
    RangeReader(Reader& reader, Assets& assets, const Path& folder, std::vector<XmlNode> tilesets);

    /// The last may grow yet.
    const TileRanges& ranges() const { return ranges_; }
    /// Given the highest number that the map uses.
    TileRanges finish(int highest);

private:
    TileRanges ranges_;
    TileRanges empty_; ///< Tiled gives a tileset with no tiles the first gid of the next.
    bool lastIsMissing_ = false;
};

/// The kept attribute of a range that numbers a missing tileset's ids as one row.
constexpr std::string_view unfoldedNote = "unfolded";
bool isUnfolded(const TileRange& range);

} // namespace tarn::tiled
