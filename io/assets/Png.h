#pragma once

#include "model/Image.h"
#include "model/Mask.h"
#include "model/Result.h"

namespace tarn {

bool isPng(std::string_view bytes);
/// From the first bytes alone. Nothing if they are corrupt, or the size is past the limit.
std::optional<ivec2> pngSize(std::string_view head);
/// Of any colour type and depth.
Result<Image> decodePng(std::string_view bytes);

/// Nothing unless it is sound, and in plain 8-bit grey as Tarn writes masks. That needs no RGBA copy.
std::optional<Mask> decodeGreyPng(std::string_view bytes);

/// As RGB, without the alpha.
Result<std::string> encodePng(const Image& image);
/// As 8-bit grey.
Result<std::string> encodePng(const Mask& mask);

/// Refuses a size that is past the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

} // namespace tarn
