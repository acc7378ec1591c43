#pragma once

#include "io/assets/Files.h"
#include "model/Image.h"
#include "model/Mask.h"
#include "model/Result.h"

#include <span>

struct spng_ctx;

namespace tarn {

bool isPng(std::string_view bytes);
/// From the first bytes alone. Nothing if they are corrupt, or the size is past the limit.
std::optional<ivec2> pngSize(std::string_view head);
/// Of any colour type and depth.
Result<Image> decodePng(std::string_view bytes);

/// Nothing unless it is sound, and in plain 8-bit grey as Tarn writes masks. That needs no RGBA copy.
std::optional<Mask> decodeGreyPng(std::string_view bytes);

/// As 8-bit grey.
Result<std::string> encodePng(const Mask& mask);
/// With its alpha.
Result<std::string> encodePng(const Image& image);

/// Encodes a picture while it is still being made.
class PngStream {
public:
    enum class Channels { Grey, Rgb, Rgba };

    PngStream(ivec2 size, ByteSink sink, Channels channels = Channels::Rgb);
    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;
    ~PngStream();

    /// The next rows, as RGB. The last of them ends the file.
    Result<> add(const Image& rows);
    Result<> addRow(std::span<const std::uint8_t> samples);

private:
    spng_ctx* context_;
    ByteSink sink_;
};

/// Refuses a size that is past the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

} // namespace tarn
