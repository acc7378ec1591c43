#pragma once

#include "model/Map.h"
#include "model/tiles/Tileset.h"

// .tarn, .edef and .tileset text, in UTF-8, to and from the model. The file's name places relative paths and
// errors; with an empty one, paths are absolute. Masks are named here, but read and written elsewhere.
namespace tarn {

constexpr int formatVersion = 1;

Result<Map> parseMap(std::string text, const Path& file);
Result<Definition> parseDefinition(std::string_view text, const Path& file);
Result<Tileset> parseTileset(std::string_view text, const Path& file);

std::string formatMap(const Map& map, const Path& file);
std::string formatDefinition(const Definition& definition, const Path& file);
std::string formatTileset(const Tileset& tileset, const Path& file);

} // namespace tarn
