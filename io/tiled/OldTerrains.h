#pragma once

#include "io/tiled/Reader.h"

namespace tarn::tiled {

/// Rewrites a tileset's terrains and Wang sets from before Tiled 1.5 as today's Wang sets, as Tiled itself
/// does.
void upgradeTerrains(Reader& reader, XmlNode& tileset);

/// The numbers of a list such as "0,1,,2". A blank is -1. Nothing if it is no such list.
std::optional<std::vector<int>> parseIndices(std::string_view text);

} // namespace tarn::tiled
