#include "model/tiles/TileGrid.h"

#include "model/Limits.h"

#include <algorithm>
#include <ranges>

namespace tarn {
namespace {

/// Makes it if there is none, and copies it if another holds it too.
template <class T>
T& unshared(std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1) {
        pointer = pointer ? std::make_shared<T>(*pointer) : std::make_shared<T>();
    }
    return *pointer;
}

/// Calls visit(chunk's index, offset in it, cells) for each piece of a row that lies in one chunk.
template <class Cells, class Visitor>
void forEachPiece(ivec2 start, Cells cells, const Visitor& visit) {
    constexpr int side = TileGrid::chunkSide;
    while (!cells.empty()) {
        const ivec2 index = floorDivide(start, ivec2(side));
        const ivec2 within = start - index * side;
        const size_t count = std::min<size_t>(cells.size(), side - within.x);
        visit(index, within.y * side + within.x, cells.first(count));
        cells = cells.subspan(count);
        start.x += static_cast<int>(count);
    }
}

} // namespace

const std::shared_ptr<TileGrid::Chunk>* TileGrid::find(ivec2 index) const {
    if (!regions_) {
        return nullptr;
    }
    const ivec2 region = floorDivide(index, ivec2(regionSide));
    const ivec2 within = index - region * regionSide;
    const auto found = regions_->byIndex.find(region);
    const auto* slot =
        found == regions_->byIndex.end() ? nullptr : &(*found->second)[within.y * regionSide + within.x];
    return slot && *slot ? slot : nullptr;
}

TileGrid::ChunkPtr TileGrid::chunk(ivec2 index) const {
    const auto* found = find(index);
    return found ? *found : nullptr;
}

TileGrid::Chunk& TileGrid::ownChunk(ivec2 index) {
    const ivec2 region = floorDivide(index, ivec2(regionSide));
    const ivec2 within = index - region * regionSide;
    Regions& regions = unshared(regions_);
    std::shared_ptr<Chunk>& slot = unshared(regions.byIndex[region])[within.y * regionSide + within.x];
    if (!slot) {
        ++regions.chunkCount;
        regions.chunkBounds = regions.chunkBounds.united({index.x, index.y, 1, 1});
    }
    return unshared(slot);
}

Cell TileGrid::at(ivec2 place) const {
    Cell cell = 0;
    readRow(place, {&cell, 1});
    return cell;
}

void TileGrid::readRow(ivec2 start, std::span<Cell> cells) const {
    forEachPiece(start, cells, [&](ivec2 index, int offset, std::span<Cell> piece) {
        if (const auto* found = find(index)) {
            std::copy_n((*found)->begin() + offset, piece.size(), piece.begin());
        } else {
            std::ranges::fill(piece, 0);
        }
    });
}

void TileGrid::writeRow(ivec2 start, std::span<const Cell> cells) {
    constexpr int reach = limits::tileExtent / chunkSide;
    forEachPiece(start, cells, [&](ivec2 index, int offset, std::span<const Cell> piece) {
        const auto* found = find(index);
        const bool differs = found ? !std::equal(piece.begin(), piece.end(), (*found)->begin() + offset)
                                   : std::ranges::any_of(piece, std::identity());
        if (differs && PixelRect{-reach, -reach, 2 * reach, 2 * reach}.contains(index)) {
            std::ranges::copy(piece, ownChunk(index).begin() + offset);
        }
    });
}

size_t TileGrid::chunksNotIn(const TileGrid& other) const {
    if (!regions_ || !other.regions_ || isSameAs(other)) {
        return isSameAs(other) ? 0 : chunkCount();
    }
    size_t count = 0;
    for (const auto& [index, region] : regions_->byIndex) {
        const auto found = other.regions_->byIndex.find(index);
        const Region* theirs = found == other.regions_->byIndex.end() ? nullptr : found->second.get();
        for (size_t slot = 0; theirs != region.get() && slot < region->size(); ++slot) {
            count += (*region)[slot] && (!theirs || (*theirs)[slot] != (*region)[slot]) ? 1 : 0;
        }
    }
    return count;
}

PixelRect TileGrid::roughBounds() const {
    const PixelRect chunks = regions_ ? regions_->chunkBounds : PixelRect();
    return PixelRect::between(chunks.start() * chunkSide, chunks.end() * chunkSide);
}

std::vector<PixelRect> TileGrid::regions() const {
    constexpr int side = regionSide * chunkSide;
    std::vector<PixelRect> areas;
    if (regions_) {
        for (const auto& [index, region] : regions_->byIndex) {
            areas.push_back({index.x * side, index.y * side, side, side});
        }
    }
    return areas;
}

PixelRect TileGrid::bounds() const {
    PixelRect result;
    forEachChunk([&](ivec2 index, const Chunk& cells) {
        const ivec2 corner = index * chunkSide;
        if (result.contains(corner) && result.contains(corner + chunkSide - 1)) {
            return;
        }
        for (int y = 0; y < chunkSide; ++y) {
            const auto row = std::span(cells).subspan(y * chunkSide, chunkSide);
            const auto left = std::ranges::find_if(row, std::identity()) - row.begin();
            const auto right =
                std::ranges::find_if(std::views::reverse(row), std::identity()).base() - row.begin();
            result = result.united(PixelRect::between(corner + ivec2(left, y), corner + ivec2(right, y + 1)));
        }
    });
    return result.empty() ? PixelRect() : result;
}

void TileGrid::forEachChunk(const PixelRect& area,
                            const std::function<void(ivec2, const Chunk&)>& visit) const {
    const PixelRect cells = area.intersected(roughBounds());
    if (cells.empty()) {
        return;
    }
    const PixelRect chunks = PixelRect::between(floorDivide(cells.start(), ivec2(chunkSide)),
                                                floorDivide(cells.end() - 1, ivec2(chunkSide)) + 1);
    const int left = floorDivide(chunks.start(), ivec2(regionSide)).x;
    const auto& regions = regions_->byIndex;
    for (int y = chunks.y; y < chunks.end().y; ++y) {
        const int row = floorDivide({0, y}, ivec2(regionSide)).y;
        for (auto region = regions.lower_bound({left, row});
             region != regions.end() && region->first.y == row && region->first.x * regionSide < chunks.end().x;
             ++region) {
            for (int column = 0; column < regionSide; ++column) {
                const ivec2 index(region->first.x * regionSide + column, y);
                if (const auto& held = (*region->second)[(y - row * regionSide) * regionSide + column];
                    held && chunks.contains(index)) {
                    visit(index, *held);
                }
            }
        }
    }
}

} // namespace tarn
