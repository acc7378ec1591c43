#pragma once

#include "io/tiled/Reader.h"
#include "io/tiled/Writer.h"
#include "model/tiles/Tileset.h"

// A <tileset>, in a file of its own or in a map.
namespace tarn::tiled {

Tileset readTileset(Reader& reader, XmlNode node, bool isEmbedded);
/// With a first gid, it is for a map.
XmlNode tilesetElement(Writer& writer, const Tileset& tileset, ivec2 grid, std::optional<int> firstGid);

/// The kept attribute that holds the column and row of a Wang set's or a terrain's icon.
constexpr std::string_view iconNote = "icon";

/// Where a tile object's position is on its picture, from 0 to 1 each way.
vec2 objectAnchorOf(const Tileset& tileset);

} // namespace tarn::tiled
