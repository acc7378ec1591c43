#pragma once

#include "io/assets/FileSource.h"

namespace tarn {

/// From UTF-8, or from UTF-16 with a byte order mark, to UTF-8.
Result<std::string> decodeText(std::string bytes);

/// A source that also reads UTF-16 text, Tiled's tilesets, and every image type that Qt does.
std::shared_ptr<const FileSource> makeFileSource();

} // namespace tarn
