#pragma once

#include "model/Result.h"

#include <span>
#include <string_view>

namespace tarn::tiled {

enum class Compression { None, Zlib, Gzip, Zstd };

/// Fills the bytes from base64, which must hold just that many.
Result<> unpack(std::string base64, Compression compression, std::span<std::byte> bytes);
/// To base64. A level below 0 leaves the choice open.
std::string pack(std::span<const std::byte> bytes, Compression compression, int level);

} // namespace tarn::tiled
