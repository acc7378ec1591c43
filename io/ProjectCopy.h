#pragma once

#include "model/Assets.h"

namespace tarn {

/// Copies an image, a model or a definition into a project, with all the files that it needs, laid out as they
/// were so that their references hold. It overwrites nothing: the same file is used again, and another gets a
/// new name. Returns where the file now is.
Result<Path> copyIntoProject(const Path& file, const Path& project, const Assets& assets);

} // namespace tarn
