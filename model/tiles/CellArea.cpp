#include "model/tiles/CellArea.h"

#include <algorithm>

namespace tarn {
namespace {

class Flood {
public:
    Flood(const TileGrid& tiles, Cell target, const PixelRect& limit, const Likeness& alike)
        : tiles_(tiles), target_(target), limit_(limit), alike_(alike) {}

    /// Nothing if it is too large, or gets out of the fence.
    std::optional<CellArea> from(ivec2 start, const PixelRect& fence) {
        if (limit_.contains(start)) {
            addSpanThrough(start);
        }
        std::int64_t count = 0;
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
        for (size_t next = 0; next < area_.size(); ++next) {
            const Span span = area_[next];
            count += span.length;
            if (count > mostCellsAtOnce || span.rect().intersected(fence) != span.rect()) {
                return std::nullopt;
            }
            search({span.start - ivec2(0, 1), span.length});
            search({span.start + ivec2(0, 1), span.length});
        }
        return std::move(area_);
    }

private:
    bool matches(Cell cell) const { return cell == target_ || alike_(cell, target_); }

    /// How many cells past a place match, to its left or its right.
    int runPast(ivec2 place, int direction) const {
        const int most = direction < 0 ? place.x - limit_.x : limit_.end().x - 1 - place.x;
        std::array<Cell, TileGrid::chunkSide> cells{};
        const int side = TileGrid::chunkSide;
        for (int run = 0; run < most; ++run) {
            if (run % side == 0) {
                tiles_.readRow({direction < 0 ? place.x - run - side : place.x + run + 1, place.y}, cells);
            }
            if (!matches(cells[direction < 0 ? side - 1 - run % side : run % side])) {
                return run;
            }
        }
        return most;
    }

    /// Returns where the span ends, whether it is new or not.
    int addSpanThrough(ivec2 place) {
        if (const auto after = ends_.upper_bound(place); after != ends_.begin()) {
            if (const auto& [start, end] = *std::prev(after); start.y == place.y && place.x < end) {
                return end;
            }
        }
        const ivec2 start(place.x - runPast(place, -1), place.y);
        const int end = place.x + runPast(place, 1) + 1;
        ends_.emplace(start, end);
        area_.push_back({start, end - start.x});
        return end;
    }

    void search(const Span& span) {
        if (!limit_.contains(span.start)) {
            return;
        }
        row_.resize(span.length);
        tiles_.readRow(span.start, row_);
        for (int i = 0; i < span.length; ++i) {
            if (matches(row_[i])) {
                i = addSpanThrough(span.start + ivec2(i, 0)) - span.start.x;
            }
        }
    }

    const TileGrid& tiles_;
    Cell target_;
    PixelRect limit_;
    const Likeness& alike_;
    CellArea area_;
    std::map<ivec2, int, ByRows> ends_; ///< By each span's start.
    std::vector<Cell> row_;
};

} // namespace

PixelRect rectAround(std::span<const ivec2> places) {
    PixelRect rect;
    for (const ivec2 place : places) {
        rect = rect.united(rectThrough(place, place));
    }
    return rect;
}

CellArea areaOf(const PixelRect& rect, bool round) {
    CellArea area;
    for (int row = 0; row < rect.height && rect.width > 0; ++row) {
        const double up = (2.0 * row + 1) / rect.height - 1;
        const int gap =
            round ? static_cast<int>(std::lround(rect.width * (1 - std::sqrt(1 - up * up)) / 2)) : 0;
        const int inset = std::min(gap, (rect.width - 1) / 2);
        area.push_back({rect.start() + ivec2(inset, row), rect.width - 2 * inset});
    }
    return area;
}

std::vector<ivec2> placesAlong(ivec2 from, ivec2 to, bool diagonals) {
    const ivec2 span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<ivec2> places{from};
    for (int step = 1; step <= steps; ++step) {
        const ivec2 next = from + ivec2(glm::round(glm::dvec2(span) * (static_cast<double>(step) / steps)));
        if (const ivec2 last = places.back(); !diagonals && next.x != last.x && next.y != last.y) {
            places.emplace_back(next.x, last.y);
        }
        places.push_back(next);
    }
    return places;
}

std::optional<CellArea> floodFrom(const TileGrid& tiles, ivec2 start, const PixelRect& clip,
                                  const PixelRect& room, const Likeness& alike) {
    const Cell target = tiles.at(start);
    const PixelRect painted = tiles.roughBounds();
    if (painted.contains(start)) {
        std::optional<CellArea> enclosed =
            Flood(tiles, target, painted.grown(1).intersected(clip), alike).from(start, painted);
        if (enclosed || target != 0) {
            return enclosed;
        }
    }
    return Flood(tiles, target, room.intersected(clip), alike).from(start, allCells);
}

} // namespace tarn
