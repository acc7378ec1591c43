#pragma once

#include "io/assets/FileSource.h"

namespace tarn {

/// A source that also reads UTF-16 text, and every image type that Qt does.
std::shared_ptr<const FileSource> makeFileSource();

} // namespace tarn
