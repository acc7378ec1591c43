#pragma once

#include "model/Path.h"
#include "model/Result.h"

#include <cstdint>
#include <functional>

namespace tarn {

/// Takes the next bytes of a file, and says whether it could.
using ByteSink = std::function<bool(std::string_view)>;

/// The number in up to eight bytes, the least first.
inline std::uint64_t littleEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (size_t i = 0; i < bytes.size(); ++i) {
        number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    return number;
}

/// Refuses what is too large, is no plain file, or is only a Git LFS pointer to the real one.
Result<std::string> readFile(const Path& path);

/// The file's name as it is really spelled, which may differ in letter case. Empty if there is no such file.
Path locateFile(const Path& path);
/// Likewise.
Path locateFolder(const Path& path);

/// Where a file that is itself a symbolic link leads. Any other is where it is.
Path followLink(const Path& path);

/// Absolute, with symbolic links followed as far as the path exists.
Path realPath(const Path& path);

} // namespace tarn
