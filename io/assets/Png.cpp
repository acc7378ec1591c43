#include "io/assets/Png.h"

#include "model/Limits.h"

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>

namespace tarn {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

/// Leaves out text and colour profiles. Tarn uses neither, and spng would unpack them whatever their size.
std::string withoutMetadata(std::string_view png) {
    constexpr size_t signature = 8;
    constexpr size_t frame = 12; // A chunk's length, type and checksum.
    std::string kept(png.substr(0, signature));
    kept.reserve(png.size());
    for (size_t at = signature; at + frame <= png.size();) {
        size_t length = 0;
        for (const unsigned char byte : png.substr(at, 4)) {
            length = length << 8U | byte;
        }
        if (const std::string_view type = png.substr(at + 4, 4);
            type != "zTXt" && type != "iTXt" && type != "iCCP") {
            kept += png.substr(at, frame + length);
        }
        at += frame + length;
    }
    return kept;
}

Context contextReading(std::string_view png) {
    Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), png.data(), png.size());
    return context;
}

/// Whether a file of that size could hold the pixels, so that memory is not taken on a header's word alone.
bool mayHoldPixels(const spng_ihdr& header, size_t fileSize) {
    constexpr std::uint64_t bestRatio = 1032; // Of deflate.
    return std::uint64_t{header.width} * header.height * header.bit_depth / 8 <= fileSize * bestRatio;
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Result<> checkImageSize(std::int64_t width, std::int64_t height) {
    if (width > limits::imageSide || height > limits::imageSide) {
        return failure(
            fmt::format("{} x {} pixels is past the limit of {} a side", width, height, limits::imageSide));
    }
    return {};
}

std::optional<ivec2> pngSize(std::string_view head) {
    const Context context = contextReading(head);
    spng_ihdr header{};
    const bool isRead =
        spng_get_ihdr(context.get(), &header) == 0 && checkImageSize(header.width, header.height);
    return isRead ? std::optional(ivec2(header.width, header.height)) : std::nullopt;
}

Result<Image> decodePng(std::string_view bytes) {
    const auto corrupt = [](int error) {
        return failure(fmt::format("the PNG is corrupt: {}", spng_strerror(error)));
    };
    const std::string png = withoutMetadata(bytes);
    const Context context = contextReading(png);
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context.get(), &header)) {
        return corrupt(error);
    }
    if (const Result<> size = checkImageSize(header.width, header.height); !size) {
        return failure(size.error());
    }
    if (!mayHoldPixels(header, png.size())) {
        return corrupt(SPNG_EIDAT_TOO_SHORT);
    }
    Image image(ivec2(header.width, header.height));
    if (const int error =
            spng_decode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Color),
                              SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)) {
        return corrupt(error);
    }
    return image;
}

std::optional<Mask> decodeGreyPng(std::string_view bytes) {
    const std::string png = withoutMetadata(bytes);
    const Context context = contextReading(png);
    spng_ihdr header{};
    spng_trns clear{};
    if (spng_get_ihdr(context.get(), &header) || header.color_type != SPNG_COLOR_TYPE_GRAYSCALE ||
        header.bit_depth != 8 || !checkImageSize(header.width, header.height) ||
        !mayHoldPixels(header, png.size()) || spng_get_trns(context.get(), &clear) != SPNG_ECHUNKAVAIL) {
        return std::nullopt;
    }
    if (header.interlace_method != SPNG_INTERLACE_NONE ||
        spng_decode_image(context.get(), nullptr, 0, SPNG_FMT_G8, SPNG_DECODE_PROGRESSIVE)) {
        return std::nullopt;
    }
    Mask mask(ivec2(header.width, header.height));
    std::vector<std::uint8_t> band(size_t{header.width} * Mask::chunkSide);
    for (int y = 0; y < mask.size().y; ++y) {
        const bool isLast = y + 1 == mask.size().y;
        if (spng_decode_row(context.get(), &band[y % Mask::chunkSide * header.width], header.width) !=
            (isLast ? SPNG_EOI : SPNG_OK)) {
            return std::nullopt;
        }
        if (isLast || (y + 1) % Mask::chunkSide == 0) {
            mask.writeBand(y / Mask::chunkSide, band);
        }
    }
    return mask;
}

PngStream::PngStream(ivec2 size, ByteSink sink, Channels channels)
    : context_(spng_ctx_new(SPNG_CTX_ENCODER)), sink_(std::move(sink)) {
    spng_ihdr header{static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y), 8,
                     static_cast<std::uint8_t>(channels == Channels::Grey  ? SPNG_COLOR_TYPE_GRAYSCALE
                                               : channels == Channels::Rgb ? SPNG_COLOR_TYPE_TRUECOLOR
                                                                           : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
    spng_set_ihdr(context_, &header);
    const auto write = [](spng_ctx*, void* target, void* bytes, size_t length) -> int {
        return (*static_cast<ByteSink*>(target))({static_cast<const char*>(bytes), length}) ? SPNG_OK
                                                                                            : SPNG_IO_ERROR;
    };
    spng_set_png_stream(context_, write, &sink_);
    // Several times as fast as the defaults, for a file that is a little larger.
    spng_set_option(context_, SPNG_IMG_COMPRESSION_LEVEL, size.x * size.y > 1 << 22 ? 1 : 3);
    spng_set_option(context_, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    // If this fails, so does the first row.
    spng_encode_image(context_, nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
}

PngStream::~PngStream() {
    spng_ctx_free(context_);
}

Result<> PngStream::addRow(std::span<const std::uint8_t> samples) {
    const int error = spng_encode_row(context_, samples.data(), samples.size());
    if (error != SPNG_OK && error != SPNG_EOI) {
        return failure(fmt::format("cannot encode the PNG: {}", spng_strerror(error)));
    }
    return {};
}

Result<> PngStream::add(const Image& rows) {
    std::vector<std::uint8_t> samples(static_cast<size_t>(rows.size.x) * 3);
    Result<> added;
    for (int y = 0; y < rows.size.y && added; ++y) {
        auto next = samples.begin();
        for (const Color pixel : std::span(&rows.at({0, y}), rows.size.x)) {
            *next++ = pixel.r;
            *next++ = pixel.g;
            *next++ = pixel.b;
        }
        added = addRow(samples);
    }
    return added;
}

namespace {

Result<std::string> encodeRows(ivec2 size, PngStream::Channels channels,
                               const std::function<std::span<const std::uint8_t>(int)>& rowAt) {
    std::string bytes;
    const auto append = [&](std::string_view more) {
        bytes += more;
        return true;
    };
    PngStream png(size, append, channels);
    Result<> added;
    for (int y = 0; y < size.y && added; ++y) {
        added = png.addRow(rowAt(y));
    }
    return added.map([&] { return std::move(bytes); });
}

} // namespace

Result<std::string> encodePng(const Mask& mask) {
    const size_t width = mask.size().x;
    std::vector<std::uint8_t> band(width * Mask::chunkSide);
    return encodeRows(mask.size(), PngStream::Channels::Grey, [&](int y) {
        if (y % Mask::chunkSide == 0) {
            mask.readBand(y / Mask::chunkSide, band);
        }
        return std::span(band).subspan(y % Mask::chunkSide * width, width);
    });
}

Result<std::string> encodePng(const Image& image) {
    return encodeRows(image.size, PngStream::Channels::Rgba, [&](int y) {
        return std::span(reinterpret_cast<const std::uint8_t*>(&image.at({0, y})),
                         image.size.x * sizeof(Color));
    });
}

} // namespace tarn
