#include "io/tiled/Packing.h"

#include <QByteArray>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace tarn::tiled {
namespace {

/// How many bytes it holds, or one more than there is room for. Nothing if it is corrupt.
std::optional<size_t> expand(const QByteArray& packed, Compression compression, std::span<std::byte> bytes) {
    size_t size = packed.size();
    if (compression == Compression::None) {
        std::memcpy(bytes.data(), packed.data(), std::min(size, bytes.size()));
        return size;
    }
    if (compression == Compression::Zstd) {
        size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), size);
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
            return bytes.size() + 1;
        }
        return ZSTD_isError(size) ? std::nullopt : std::optional(size);
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // Tiled takes either header under either name.
    const auto inflate =
        packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    const libdeflate_result result =
        inflate(inflater.get(), packed.data(), size, bytes.data(), bytes.size(), &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
        return bytes.size() + 1;
    }
    return result == LIBDEFLATE_SUCCESS ? std::optional(size) : std::nullopt;
}

QByteArray compress(std::span<const std::byte> bytes, Compression compression, int level) {
    QByteArray packed;
    if (compression == Compression::Zstd) {
        packed.resize(ZSTD_compressBound(bytes.size()));
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                    std::clamp(level, 0, ZSTD_maxCLevel())));
        return packed;
    }
    // On a huge layer the usual level would take most of the save.
    const int usual = bytes.size() > size_t{1} << 20U ? 1 : 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(level < 0 ? usual : std::min(level, 9)), libdeflate_free_compressor);
    const auto deflate = compression == Compression::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.resize(libdeflate_gzip_compress_bound(deflater.get(), bytes.size()));
    packed.resize(deflate(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

} // namespace

Result<> unpack(std::string base64, Compression compression, std::span<std::byte> bytes) {
    std::erase_if(base64, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    const auto packed = QByteArray::fromBase64Encoding(QByteArray::fromRawData(base64.data(), base64.size()),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!packed) {
        return failure("the tile data is not valid base64");
    }
    const std::optional<size_t> size = expand(*packed, compression, bytes);
    if (size != bytes.size()) {
        return failure(!size                  ? "the tile data is corrupt, and cannot be unpacked"
                       : *size > bytes.size() ? "the tile data unpacks past the limit of its width and height"
                                              : "the tile data is too short for its width and height");
    }
    return {};
}

std::string pack(std::span<const std::byte> bytes, Compression compression, int level) {
    return (compression == Compression::None
                ? QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), bytes.size())
                : compress(bytes, compression, level))
        .toBase64()
        .toStdString();
}

} // namespace tarn::tiled
