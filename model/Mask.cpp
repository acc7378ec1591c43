#include "model/Mask.h"

#include <algorithm>

namespace tarn {

Mask::Mask(ivec2 size) : size_(size), chunks_(slot({0, chunkCount().y})) {}

Mask::Mask(ivec2 size, std::span<const std::uint8_t> texels) : Mask(size) {
    for (int band = 0; band < chunkCount().y; ++band) {
        writeBand(band, texels.subspan(static_cast<size_t>(band) * chunkSide * size.x));
    }
}

void Mask::writeBand(int band, std::span<const std::uint8_t> rows) {
    for (ivec2 index(0, band); index.x < chunkCount().x; ++index.x) {
        const PixelRect rect = chunkRect(index);
        Chunk copy{};
        for (int y = 0; y < rect.height; ++y) {
            std::copy_n(&rows[y * size_.x + rect.x], rect.width, &copy[y * chunkSide]);
        }
        setChunk(index, copy);
    }
}

void Mask::readBand(int band, std::span<std::uint8_t> rows) const {
    for (ivec2 index(0, band); index.x < chunkCount().x; ++index.x) {
        const PixelRect rect = chunkRect(index);
        for (int y = 0; y < rect.height; ++y) {
            std::copy_n(&texelsOf(index)[y * chunkSide], rect.width, &rows[y * size_.x + rect.x]);
        }
    }
}

std::uint8_t Mask::at(ivec2 texel) const {
    return texelsOf(texel / chunkSide)[texel.y % chunkSide * chunkSide + texel.x % chunkSide];
}

std::vector<std::uint8_t> Mask::texels() const {
    std::vector<std::uint8_t> result(static_cast<size_t>(size_.x) * size_.y);
    for (int band = 0; band < chunkCount().y; ++band) {
        readBand(band, std::span(result).subspan(static_cast<size_t>(band) * chunkSide * size_.x));
    }
    return result;
}

bool Mask::operator==(const Mask& other) const {
    const auto areAlike = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
    return size_ == other.size_ && std::ranges::equal(chunks_, other.chunks_, areAlike);
}

PixelRect Mask::painted() const {
    PixelRect result;
    forEachChunk([&](ivec2 index) {
        if (chunk(index)) {
            result = result.united(chunkRect(index));
        }
    });
    return result;
}

bool Mask::isPaintedIn(const PixelRect& area) const {
    bool found = false;
    forEachChunk(area, [&](ivec2 index) {
        const PixelRect part = chunk(index) ? chunkRect(index).intersected(area) : PixelRect();
        for (int y = part.y; y < part.end().y && !found; ++y) {
            const auto* row = &(*chunk(index))[y % chunkSide * chunkSide + part.x % chunkSide];
            found = !std::equal(row, row + part.width, blank.begin());
        }
    });
    return found;
}

PixelRect Mask::chunkRect(ivec2 index) const {
    return PixelRect::between(index * chunkSide, glm::min((index + 1) * chunkSide, size_));
}

void Mask::setChunk(ivec2 index, const Chunk& texels) {
    chunks_[slot(index)] = texels == blank ? nullptr : std::make_shared<const Chunk>(texels);
}

Mask Mask::grown(ivec2 chunksBefore, ivec2 size) const {
    Mask result(size);
    forEachChunk(
        [&](ivec2 index) { result.chunks_[result.slot(index + chunksBefore)] = chunks_[slot(index)]; });
    return result;
}

} // namespace tarn
