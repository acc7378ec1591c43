#pragma once

#include "model/tiles/TerrainRules.h"

#include <span>

namespace tarn {

/// Among all of the tileset's sets, since the palette lists them together.
std::string unusedTerrainName(const Tileset& tileset, const std::string& wish);

/// Returns its place.
int addTerrainSet(Tileset& tileset, TerrainKind kind);

/// Adds a terrain that wholly covers some tiles to a set or, past the last, to a new one. Nothing if the set is
/// full.
std::optional<TerrainIndex> addTerrain(Tileset& tileset, int set, std::span<const ivec2> tiles);

/// With its marks, and its set if it was the last.
void removeTerrain(Tileset& tileset, TerrainIndex index);

/// The tile that shows the most of it.
std::optional<ivec2> emblemOf(const Tileset& tileset, TerrainIndex index);

} // namespace tarn
