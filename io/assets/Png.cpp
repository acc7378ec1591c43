#include "io/assets/Png.h"

#include "model/Limits.h"

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>

namespace tarn {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Result<std::string> encode(ivec2 size, spng_color_type type, const std::vector<std::uint8_t>& samples) {
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y), 8,
                     static_cast<std::uint8_t>(type)};
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    // Several times as fast as the defaults, for a file that is a little larger.
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    int error =
        spng_encode_image(context.get(), samples.data(), samples.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    size_t length = 0;
    const std::unique_ptr<void, decltype(&std::free)> bytes(
        error ? nullptr : spng_get_png_buffer(context.get(), &length, &error), std::free);
    if (error) {
        return failure(fmt::format("cannot encode the PNG: {}", spng_strerror(error)));
    }
    return std::string(static_cast<const char*>(bytes.get()), length);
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
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), head.data(), head.size());
    spng_ihdr header{};
    const bool isRead =
        spng_get_ihdr(context.get(), &header) == 0 && checkImageSize(header.width, header.height);
    return isRead ? std::optional(ivec2(header.width, header.height)) : std::nullopt;
}

Result<Image> decodePng(std::string_view bytes) {
    const auto corrupt = [](int error) {
        return failure(fmt::format("the PNG is corrupt: {}", spng_strerror(error)));
    };
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context.get(), &header)) {
        return corrupt(error);
    }
    if (const Result<> size = checkImageSize(header.width, header.height); !size) {
        return failure(size.error());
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
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    spng_trns clear{};
    if (spng_get_ihdr(context.get(), &header) || header.color_type != SPNG_COLOR_TYPE_GRAYSCALE ||
        header.bit_depth != 8 || !checkImageSize(header.width, header.height) ||
        spng_get_trns(context.get(), &clear) != SPNG_ECHUNKAVAIL) {
        return std::nullopt;
    }
    std::vector<std::uint8_t> texels(size_t{header.width} * header.height);
    if (spng_decode_image(context.get(), texels.data(), texels.size(), SPNG_FMT_G8, 0)) {
        return std::nullopt;
    }
    return Mask(ivec2(header.width, header.height), texels);
}

Result<std::string> encodePng(const Image& image) {
    std::vector<std::uint8_t> samples(image.pixels.size() * 3);
    auto next = samples.begin();
    for (const Color pixel : image.pixels) {
        *next++ = pixel.r;
        *next++ = pixel.g;
        *next++ = pixel.b;
    }
    return encode(image.size, SPNG_COLOR_TYPE_TRUECOLOR, samples);
}

Result<std::string> encodePng(const Mask& mask) {
    return encode(mask.size(), SPNG_COLOR_TYPE_GRAYSCALE, mask.texels());
}

} // namespace tarn
