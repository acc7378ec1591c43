#include "io/assets/Dds.h"

#include "io/assets/Png.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

namespace tarn {
namespace {

enum class DdsCoding { Masks, Bc1, Bc2, Bc3, Bc4, Bc5 };

struct DdsFormat {
    DdsCoding coding = DdsCoding::Masks;
    size_t pixelBytes = 0;
    std::array<std::uint32_t, 4> masks{}; ///< Of red, green, blue and alpha.
};

std::uint32_t wordAt(std::string_view bytes, size_t offset) {
    return static_cast<std::uint32_t>(littleEndian(bytes.substr(offset, 4)));
}

/// By the numbers of DXGI_FORMAT, in which each type has its typeless, plain and sRGB forms.
Result<DdsFormat> extendedFormat(std::uint32_t number) {
    using enum DdsCoding;
    const std::map<std::vector<std::uint32_t>, DdsFormat> formats{
        {{27, 28, 29}, {Masks, 4, {0xff, 0xff00, 0xff0000, 0xff000000}}},
        {{87, 90, 91}, {Masks, 4, {0xff0000, 0xff00, 0xff, 0xff000000}}},
        {{88, 92, 93}, {Masks, 4, {0xff0000, 0xff00, 0xff, 0}}},
        {{23, 24}, {Masks, 4, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}}},
        {{85}, {Masks, 2, {0xf800, 0x7e0, 0x1f, 0}}},
        {{86}, {Masks, 2, {0x7c00, 0x3e0, 0x1f, 0x8000}}},
        {{115}, {Masks, 2, {0xf00, 0xf0, 0xf, 0xf000}}},
        {{60, 61}, {Masks, 1, {0xff, 0xff, 0xff, 0}}},
        {{70, 71, 72}, {Bc1}},
        {{73, 74, 75}, {Bc2}},
        {{76, 77, 78}, {Bc3}},
        {{79, 80}, {Bc4}},
        {{82, 83}, {Bc5}}};
    for (const auto& [numbers, format] : formats) {
        if (std::ranges::count(numbers, number) > 0) {
            return format;
        }
    }
    return failure(
        fmt::format("the image is in DXGI format {}; save it as BC1 to BC5, or with 8 bits a channel", number));
}

Result<DdsFormat> classicFormat(std::string_view header) {
    using enum DdsCoding;
    constexpr std::uint32_t hasAlpha = 0x3;
    constexpr std::uint32_t hasCode = 0x4;
    constexpr std::uint32_t isGrey = 0x20000;
    const std::uint32_t flags = wordAt(header, 80);
    if ((flags & hasCode) != 0) {
        const std::map<std::string_view, DdsCoding> codes{{"DXT1", Bc1}, {"DXT2", Bc2}, {"DXT3", Bc2},
                                                          {"DXT4", Bc3}, {"DXT5", Bc3}, {"ATI1", Bc4},
                                                          {"BC4U", Bc4}, {"ATI2", Bc5}, {"BC5U", Bc5}};
        if (const auto found = codes.find(header.substr(84, 4)); found != codes.end()) {
            return DdsFormat{found->second};
        }
    } else if (const std::uint32_t bits = wordAt(header, 88); bits > 0 && bits <= 32 && bits % 8 == 0) {
        const auto mask = [&](size_t channel) {
            return wordAt(header, 92 + ((flags & isGrey) != 0 ? 0 : channel * 4));
        };
        return DdsFormat{
            Masks, bits / 8, {mask(0), mask(1), mask(2), (flags & hasAlpha) != 0 ? wordAt(header, 104) : 0}};
    }
    return failure("the image is in an unknown DDS format; save it as BC1 to BC5, or with 8 bits a channel");
}

std::uint8_t channelOf(std::uint64_t pixel, std::uint32_t mask, std::uint8_t otherwise = 0) {
    if (mask == 0) {
        return otherwise;
    }
    const auto shift = static_cast<unsigned>(std::countr_zero(mask));
    const std::uint64_t most = mask >> shift;
    const std::uint64_t value = (pixel & mask) >> shift;
    return static_cast<std::uint8_t>(most == 255 ? value : (value * 255 + most / 2) / most);
}

std::uint8_t between(unsigned from, unsigned to, unsigned step, unsigned steps) {
    return static_cast<std::uint8_t>((from * (steps - step) + to * step + steps / 2) / steps);
}

using DdsBlock = std::array<Color, 16>;

/// Two colours of 16 bits, then a choice among four for each pixel.
DdsBlock colourBlock(std::uint64_t bits, bool mayBeClear) {
    const auto expanded = [](std::uint64_t end) {
        return Color{channelOf(end, 0xf800), channelOf(end, 0x7e0), channelOf(end, 0x1f)};
    };
    const Color from = expanded(bits);
    const Color to = expanded(bits >> 16U);
    const auto mixed = [&](unsigned step, unsigned steps) {
        return Color{between(from.r, to.r, step, steps), between(from.g, to.g, step, steps),
                     between(from.b, to.b, step, steps)};
    };
    const bool hasClear = mayBeClear && (bits & 0xffffU) <= (bits >> 16U & 0xffffU);
    const std::array palette{from, to, mixed(1, hasClear ? 2 : 3), hasClear ? Color{0, 0, 0, 0} : mixed(2, 3)};
    DdsBlock block;
    for (unsigned i = 0; i < block.size(); ++i) {
        block[i] = palette[bits >> (32 + 2 * i) & 3U];
    }
    return block;
}

/// Two values of 8 bits, then a choice among eight for each pixel.
void fillChannel(DdsBlock& block, std::uint8_t Color::* channel, std::uint64_t bits) {
    const auto from = static_cast<std::uint8_t>(bits);
    const auto to = static_cast<std::uint8_t>(bits >> 8U);
    std::array<std::uint8_t, 8> palette{from, to, 0, 0, 0, 0, 0, 255};
    const unsigned steps = from > to ? 7 : 5;
    for (unsigned step = 1; step < steps; ++step) {
        palette[step + 1] = between(from, to, step, steps);
    }
    for (unsigned i = 0; i < block.size(); ++i) {
        block[i].*channel = palette[bits >> (16 + 3 * i) & 7U];
    }
}

DdsBlock decodeBlock(std::string_view bytes, DdsCoding coding) {
    using enum DdsCoding;
    const std::uint64_t first = littleEndian(bytes.substr(0, 8));
    const std::uint64_t last = littleEndian(bytes.substr(bytes.size() - 8));
    DdsBlock block = coding == Bc4 || coding == Bc5 ? DdsBlock() : colourBlock(last, coding == Bc1);
    if (coding == Bc2) {
        for (unsigned i = 0; i < block.size(); ++i) {
            block[i].a = channelOf(first >> (4 * i), 0xf);
        }
    } else if (coding == Bc3) {
        fillChannel(block, &Color::a, first);
    } else if (coding != Bc1) {
        fillChannel(block, &Color::r, first);
        fillChannel(block, &Color::g, last);
        fillChannel(block, &Color::b, coding == Bc4 ? first : 0);
    }
    return block;
}

Result<Image> decodePixels(std::string_view data, ivec2 size, const DdsFormat& format) {
    const bool isPlain = format.coding == DdsCoding::Masks;
    const int side = isPlain ? 1 : 4;
    const size_t stride = isPlain ? format.pixelBytes
                          : format.coding == DdsCoding::Bc1 || format.coding == DdsCoding::Bc4 ? 8
                                                                                               : 16;
    const ivec2 units = (size + side - 1) / side;
    if (const size_t needed = stride * units.x * units.y; data.size() < needed) {
        return failure(fmt::format("the image is cut short: it has {} of its {} bytes", data.size(), needed));
    }
    Image image(size);
    for (int y = 0; y < size.y; y += side) {
        for (int x = 0; x < size.x; x += side, data.remove_prefix(stride)) {
            if (isPlain) {
                const std::uint64_t pixel = littleEndian(data.substr(0, stride));
                image.at({x, y}) = {channelOf(pixel, format.masks[0]), channelOf(pixel, format.masks[1]),
                                    channelOf(pixel, format.masks[2]), channelOf(pixel, format.masks[3], 255)};
                continue;
            }
            const DdsBlock block = decodeBlock(data.substr(0, stride), format.coding);
            for (int i = 0; i < 16; ++i) {
                if (const ivec2 at(x + i % 4, y + i / 4); image.rect().contains(at)) {
                    image.at(at) = block[i];
                }
            }
        }
    }
    return image;
}

} // namespace

bool isDds(std::string_view bytes) {
    return bytes.starts_with("DDS ");
}

Result<Image> decodeDds(std::string_view bytes) {
    const bool isExtended = bytes.size() >= 88 && bytes.substr(84, 4) == "DX10";
    const size_t headerSize = isExtended ? 148 : 128;
    if (bytes.size() < headerSize) {
        return failure("the image is cut short: it ends inside its header");
    }
    const std::uint32_t height = wordAt(bytes, 12);
    const std::uint32_t width = wordAt(bytes, 16);
    if (width == 0 || height == 0) {
        return failure("the image has no pixels");
    }
    return checkImageSize(width, height)
        .and_then([&] { return isExtended ? extendedFormat(wordAt(bytes, 128)) : classicFormat(bytes); })
        .and_then([&](const DdsFormat& format) {
            return decodePixels(bytes.substr(headerSize), ivec2(width, height), format);
        });
}

} // namespace tarn
