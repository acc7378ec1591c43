#pragma once

#include "model/Result.h"

#include <optional>
#include <span>

namespace tarn::emergence {

/// The text that an .emapc holds. Bytes that are not compressed stay as they are.
Result<std::string> unpacked(std::string bytes);

/// How many bytes it wrote. Nothing unless the text is padded base64 that fits.
std::optional<size_t> decodeBase64(std::string_view text, std::span<std::byte> bytes);

} // namespace tarn::emergence
