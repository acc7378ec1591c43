#pragma once

#include "model/tiles/Cell.h"

#include <functional>
#include <map>
#include <span>

namespace tarn {

/// Cells with no fixed bounds. Copies share whatever neither has changed, so an edit costs what it changes.
class TileGrid {
public:
    static constexpr int chunkSide = 32;
    /// In chunks. With this second level, a change copies no table as large as the map's.
    static constexpr int regionSide = 8;
    /// Row by row.
    using Chunk = std::array<Cell, chunkSide * chunkSide>;
    using ChunkPtr = std::shared_ptr<const Chunk>;

    Cell at(ivec2 place) const;
    void set(ivec2 place, Cell cell) { writeRow(place, {&cell, 1}); }

    /// Rightwards from a place. These are the fast way to many cells. Whatever is past limits::tileExtent is
    /// left out.
    void readRow(ivec2 start, std::span<Cell> cells) const;
    void writeRow(ivec2 start, std::span<const Cell> cells);

    /// The least rectangle that holds every tile.
    PixelRect bounds() const;
    /// A rectangle of whole chunks that holds every tile, which is quicker to find.
    PixelRect roughBounds() const;
    /// The cells of each region that has chunks, row by row.
    std::vector<PixelRect> regions() const;
    size_t chunkCount() const { return regions_ ? regions_->chunkCount : 0; }

    /// True only of copies, neither of which has changed.
    bool isSameAs(const TileGrid& other) const { return regions_ == other.regions_; }
    /// How many of its chunks the other does not share.
    size_t chunksNotIn(const TileGrid& other) const;

    /// Null where nothing was ever written. A chunk never changes while another pointer to it is held.
    ChunkPtr chunk(ivec2 index) const;

    /// Calls visit(index, chunk) for each chunk that meets an area of cells, row by row. A chunk may be empty.
    void forEachChunk(const PixelRect& area, const std::function<void(ivec2, const Chunk&)>& visit) const;
    void forEachChunk(const std::function<void(ivec2, const Chunk&)>& visit) const {
        forEachChunk(roughBounds(), visit);
    }

    /// Calls visit(place, cell) for each tile in an area, chunk by chunk.
    template <class Visitor>
    void forEachTile(const PixelRect& area, const Visitor& visit) const {
        forEachChunk(area, [&](ivec2 index, const Chunk& cells) {
            const ivec2 corner = index * chunkSide;
            const PixelRect part = PixelRect::between(corner, corner + chunkSide).intersected(area);
            for (int y = part.y; y < part.end().y; ++y) {
                for (int x = part.x; x < part.end().x; ++x) {
                    if (const Cell cell = cells[(y - corner.y) * chunkSide + x - corner.x]; cell != 0) {
                        visit(ivec2(x, y), cell);
                    }
                }
            }
        });
    }

private:
    using Region = std::array<std::shared_ptr<Chunk>, regionSide * regionSide>;

    struct Regions {
        std::map<ivec2, std::shared_ptr<Region>, ByRows> byIndex;
        PixelRect chunkBounds;
        size_t chunkCount = 0;
    };

    const std::shared_ptr<Chunk>* find(ivec2 index) const;
    Chunk& ownChunk(ivec2 index);

    std::shared_ptr<Regions> regions_;
};

} // namespace tarn
