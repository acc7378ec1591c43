#pragma once

#include "model/tiles/Tileset.h"

// Tarn knows a tile by its column and row, and Tiled by an id that counts along the rows.
namespace tarn::tiled {

/// From the file's header alone. Nothing if it cannot be read.
std::optional<ivec2> imageSizeOf(const Path& image);

/// Whether its tiles have images of their own, and so lie in one row.
bool isCollection(const Tileset& tileset);

/// The columns and rows by which its ids count: as its Tiled file has them, so that tiles keep their pictures
/// when the sheet grows, or else as the sheet has. They change only if they lack a tile that is needed.
ivec2 idGridOf(const Tileset& tileset, ivec2 needed = ivec2(0));
/// Whether writing it gives its tiles other ids than its Tiled file has.
bool changesIds(const Tileset& tileset);

inline ivec2 placeOfId(int id, int columns) {
    return {id % columns, id / columns};
}

inline std::int64_t idOfPlace(ivec2 at, int columns) {
    return std::int64_t{at.y} * columns + at.x;
}

} // namespace tarn::tiled
