#pragma once

#include "io/emergence/Reader.h"

namespace tarn::emergence {

/// Those of a mesh or a level, with their materials.
Model readTriangles(Reader& reader, const FileSource& source);

} // namespace tarn::emergence
