#include "io/emergence/Packing.h"

#include "io/assets/Files.h"
#include "model/Limits.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <array>
#include <memory>

namespace tarn::emergence {

Result<std::string> unpacked(std::string bytes) {
    constexpr size_t headerSize = 12;
    constexpr size_t bestRatio = 1032; // Of deflate.
    if (!bytes.starts_with("EGZL")) {
        return bytes;
    }
    if (bytes.size() < headerSize) {
        return failure("the file is cut short: it ends inside its header");
    }
    const std::string_view stream = std::string_view(bytes).substr(headerSize);
    const size_t packedSize = littleEndian(bytes.substr(4, 4));
    const size_t size = littleEndian(bytes.substr(8, 4));
    if (size > limits::fileBytes) {
        return failure(fmt::format("the file unpacks past the limit of {} MiB", limits::fileBytes >> 20U));
    }
    if (packedSize > stream.size()) {
        return failure(fmt::format("the file is cut short: it has {} of its {} compressed bytes", stream.size(),
                                   packedSize));
    }
    const auto wrongSize = failure(
        fmt::format("the file is corrupt: it does not unpack to the {} bytes that its header claims", size));
    if (size > packedSize * bestRatio) {
        return wrongSize;
    }
    std::string text(size, '\0');
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const libdeflate_result result =
        libdeflate_zlib_decompress(inflater.get(), stream.data(), packedSize, text.data(), size, nullptr);
    if (result != LIBDEFLATE_SUCCESS) {
        return result == LIBDEFLATE_BAD_DATA ? failure("the file is corrupt, and cannot be unpacked")
                                             : wrongSize;
    }
    text.erase(text.find_last_not_of('\0') + 1); // A C string's end.
    return text;
}

std::optional<size_t> decodeBase64(std::string_view text, std::span<std::byte> bytes) {
    static constexpr auto digits = [] {
        constexpr std::string_view alphabet =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> values{};
        values.fill(-1);
        for (int value = 0; const char digit : alphabet) {
            values[static_cast<unsigned char>(digit)] = value++;
        }
        return values;
    }();
    const std::string_view unpadded = text.substr(0, text.find_last_not_of('=') + 1);
    if (text.size() % 4 != 0 || unpadded.size() * 6 / 8 > bytes.size()) {
        return std::nullopt;
    }
    size_t written = 0;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char digit : unpadded) {
        const int value = digits[static_cast<unsigned char>(digit)];
        if (value < 0) {
            return std::nullopt;
        }
        bits = bits << 6U | static_cast<unsigned>(value);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[written++] = static_cast<std::byte>(bits >> held);
        }
    }
    return written;
}

} // namespace tarn::emergence
