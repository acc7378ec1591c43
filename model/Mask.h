#pragma once

#include "model/Math.h"

#include <cstdint>
#include <memory>
#include <span>

namespace tarn {

/// An 8-bit image in chunks that copies share, so that an undo step costs only what was painted.
class Mask {
public:
    static constexpr int chunkSide = 128;
    using Chunk = std::array<std::uint8_t, chunkSide * chunkSide>;

    /// All zero.
    explicit Mask(ivec2 size);
    /// From rows of texels, top first.
    Mask(ivec2 size, std::span<const std::uint8_t> texels);

    ivec2 size() const { return size_; }
    std::uint8_t at(ivec2 texel) const;
    std::vector<std::uint8_t> texels() const;
    bool operator==(const Mask& other) const;
    // A band is the rows of one row of chunks. These spare a second copy of a large mask.
    void readBand(int band, std::span<std::uint8_t> rows) const;
    void writeBand(int band, std::span<const std::uint8_t> rows);

    /// A rectangle outside which every texel is zero.
    PixelRect painted() const;

    bool isPaintedIn(const PixelRect& area) const;

    ivec2 chunkCount() const { return (size_ + chunkSide - 1) / chunkSide; }
    /// Null where all is zero.
    const Chunk* chunk(ivec2 index) const { return chunks_[slot(index)].get(); }
    const Chunk& texelsOf(ivec2 index) const { return chunk(index) ? *chunk(index) : blank; }
    /// The texels of the mask that a chunk holds.
    PixelRect chunkRect(ivec2 index) const;
    void setChunk(ivec2 index, const Chunk& texels);

    /// With whole chunks of zeros added before the top left corner, at a size that is at least as large.
    Mask grown(ivec2 chunksBefore, ivec2 size) const;

    /// Calls visit(index) for each chunk that meets the area.
    template <class Visitor>
    void forEachChunk(const PixelRect& area, const Visitor& visit) const {
        const PixelRect inside = area.intersected({0, 0, size_.x, size_.y});
        for (int y = inside.y / chunkSide; y * chunkSide < inside.end().y; ++y) {
            for (int x = inside.x / chunkSide; x * chunkSide < inside.end().x; ++x) {
                visit(ivec2(x, y));
            }
        }
    }

    template <class Visitor>
    void forEachChunk(const Visitor& visit) const {
        forEachChunk({0, 0, size_.x, size_.y}, visit);
    }

private:
    static constexpr Chunk blank{};

    size_t slot(ivec2 index) const { return static_cast<size_t>(index.y) * chunkCount().x + index.x; }

    ivec2 size_;
    std::vector<std::shared_ptr<const Chunk>> chunks_;
};

} // namespace tarn
