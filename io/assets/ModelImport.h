#pragma once

#include "io/assets/FileSource.h"

namespace tarn {

/// Reads a glTF, GLB, OBJ or FBX file, and its textures through the source.
Result<Model> importModel(const Path& path, const FileSource& source);
Error tooManyTriangles();

} // namespace tarn
