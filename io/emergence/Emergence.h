#pragma once

#include "io/assets/FileSource.h"
#include "model/Map.h"

// The Emergence engine's levels, meshes and definitions, which Tarn reads and never writes.
// docs/emergence.md says what becomes of what.
namespace tarn::emergence {

inline bool isLevelName(const Path& file) {
    return file.extension() == ".emap" || file.extension() == ".emapc";
}

inline bool isModelName(const Path& file) {
    return file.extension() == ".emesh" || isLevelName(file);
}

/// Tells the engine's .edef from Tarn's, even if it is damaged.
bool isDefinition(std::string_view text);
/// Whether a file that exists is one of the engine's.
bool owns(const Path& file, const FileSource& source);

/// The data folder of the game that a file belongs to. Empty if it is in none.
Path gameFolderOf(const Path& file);

/// A mesh, or the triangles of a level.
Result<Model> importModel(const Path& file, const FileSource& source);
Result<Definition> importDefinition(std::string_view text, const Path& file, const FileSource& source);
/// The map names the level's file as its geometry, and the engine's files as its definitions.
Result<Map> importLevel(const Path& file, const FileSource& source, Assets& assets);

} // namespace tarn::emergence
