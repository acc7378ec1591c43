#include "model/tiles/TerrainSolver.h"

#include <deque>
#include <set>

namespace tarn {
namespace {

ivec2 pointOf(ivec2 cell, size_t mark) {
    return 2 * cell + 1 + markOffsets[mark];
}

class Solver {
public:
    Solver(TileCanvas& canvas, const TerrainRules& rules, const TerrainWish& wish, ivec2 origin)
        : canvas_(canvas), before_(canvas.tiles), rules_(rules), wish_(wish), origin_(origin),
          plain_(plainMarks(rules.kind(), wish.terrain)) {}

    void solve(const CellArea& points) {
        TileCanvas cells{.clip = canvas_.clip};
        for (const Span& span : points) {
            wished_.writeRow(span.start - origin_, std::vector<Cell>(span.length, 1));
            cells.paint(areaOf(cellsTouching(span.rect())), [](ivec2, Cell) { return Cell{1}; });
        }
        cells.tiles.forEachChunk([&](ivec2 index, const TileGrid::Chunk& touches) { begin(index, touches); });
        // Tiles that can never agree must not make it go on for ever.
        for (size_t budget = 4096 + 16 * queue_.size(); budget > 0 && !queue_.empty(); --budget) {
            mend(queue_.front());
            queue_.pop_front();
        }
        for (const ivec2 cell : border_) {
            canvas_.set(cell, tileFor(cell, before_.at(cell), nearestPattern(cell)));
        }
    }

private:
    /// Paints those cells of a chunk that are wholly of the terrain, which in a fill is nearly all, and queues
    /// the others.
    void begin(ivec2 index, const TileGrid::Chunk& touches) {
        constexpr int side = TileGrid::chunkSide;
        const bool hasPlainTile = rules_.patterns().contains(plain_);
        std::array<std::array<Cell, 2 * side + 1>, 3> rows{};
        for (int y = 0; y < side; ++y) {
            const ivec2 start = index * side + ivec2(0, y);
            for (int row = 0; row < 3; ++row) {
                wished_.readRow(2 * start + ivec2(0, row) - origin_, rows[row]);
            }
            canvas_.paint({{start, side}}, [&](ivec2 cell, Cell old) {
                const int x = cell.x - start.x;
                if (touches[y * side + x] == 0 || !mayChange(old)) {
                    return old;
                }
                bool any = false;
                bool all = hasPlainTile;
                for (size_t mark = 0; mark < markOffsets.size(); ++mark) {
                    if (usesMark(rules_.kind(), mark)) {
                        const bool isWished =
                            rows[1 + markOffsets[mark].y][2 * x + 1 + markOffsets[mark].x] != 0;
                        any = any || isWished;
                        all = all && isWished;
                    }
                }
                if (any && !all) {
                    enqueue(cell);
                }
                return all ? tileFor(cell, old, plain_) : old;
            });
        }
    }

    bool mayChange(Cell cell) const { return !wish_.erases || rules_.marksOf(cell); }
    bool isWished(ivec2 point) const { return wished_.at(point - origin_) != 0; }

    void enqueue(ivec2 cell) {
        border_.insert(cell);
        queue_.push_back(cell);
    }

    /// What a cell's own tile says of one of its marks or, failing that, a neighbour's.
    int foundAt(ivec2 cell, size_t mark) const {
        const ivec2 offset = markOffsets[mark];
        for (const ivec2 step : {ivec2(0), ivec2(offset.x, 0), ivec2(0, offset.y), offset}) {
            if (const std::optional<TerrainMarks> marks = rules_.marksOf(before_.at(cell + step))) {
                return (*marks)[markAt(offset - 2 * step)];
            }
        }
        return wish_.ground;
    }

    TerrainMarks wantedAt(ivec2 cell) const {
        TerrainMarks marks{};
        for (size_t mark = 0; mark < marks.size(); ++mark) {
            if (const ivec2 point = pointOf(cell, mark); usesMark(rules_.kind(), mark)) {
                const auto moved = changed_.find(point);
                marks[mark] = isWished(point)           ? wish_.terrain
                              : moved != changed_.end() ? moved->second
                                                        : foundAt(cell, mark);
            }
        }
        return marks;
    }

    /// Of those that a tile shows.
    TerrainMarks nearestPattern(ivec2 cell) const {
        const TerrainMarks wanted = wantedAt(cell);
        if (rules_.patterns().contains(wanted)) {
            return wanted;
        }
        std::array<std::int64_t, 8> firmness{};
        for (size_t mark = 0; mark < wanted.size(); ++mark) {
            const ivec2 point = pointOf(cell, mark);
            firmness[mark] = isWished(point) ? 1 << 24 : changed_.contains(point) ? 1 << 12 : 1;
        }
        const auto cost = [&](const auto& pattern) {
            std::int64_t sum = 0;
            for (size_t mark = 0; mark < wanted.size(); ++mark) {
                // Of two equal ways, the one that adds to the stroke is better than one that eats into it.
                if (const int other = pattern.first[mark]; other != wanted[mark]) {
                    sum +=
                        firmness[mark] * (4 * rules_.distance(wanted[mark], other) - (other == wish_.terrain));
                }
            }
            return sum;
        };
        return std::ranges::min_element(rules_.patterns(), {}, cost)->first;
    }

    void mend(ivec2 cell) {
        const TerrainMarks wanted = wantedAt(cell);
        const TerrainMarks nearest = nearestPattern(cell);
        for (size_t mark = 0; mark < wanted.size(); ++mark) {
            const ivec2 point = pointOf(cell, mark);
            if (nearest[mark] == wanted[mark] || isWished(point)) {
                continue;
            }
            changed_[point] = nearest[mark];
            const ivec2 offset = markOffsets[mark];
            for (const ivec2 step : {ivec2(offset.x, 0), ivec2(0, offset.y), offset}) {
                // It spreads to bare cells only if it has an edge to end on.
                const Cell tile = before_.at(cell + step);
                if (step != ivec2(0) && canvas_.clip.contains(cell + step) && mayChange(tile) &&
                    (wish_.ground == 0 || rules_.marksOf(tile) || border_.contains(cell + step))) {
                    enqueue(cell + step);
                }
            }
        }
    }

    /// A tile that fits stays, and so does any other where there is to be nothing.
    Cell tileFor(ivec2 cell, Cell old, const TerrainMarks& pattern) const {
        return rules_.marksOf(old).value_or(TerrainMarks{}) == pattern
                   ? old
                   : rules_.patterns().at(pattern).pick(cell, wish_.seed);
    }

    TileCanvas& canvas_;
    TileGrid before_;
    const TerrainRules& rules_;
    TerrainWish wish_;
    ivec2 origin_; ///< Of wished_, whose half cells would not reach as far as a layer does.
    TerrainMarks plain_;
    TileGrid wished_;
    std::map<ivec2, int, ByRows> changed_;
    std::set<ivec2, ByRows> border_;
    std::deque<ivec2> queue_;
};

} // namespace

PixelRect cellsTouching(const PixelRect& points) {
    return rectThrough(floorDivide(points.start() - 1, ivec2(2)), floorDivide(points.end() - 1, ivec2(2)));
}

void solveTerrain(TileCanvas& canvas, const TerrainRules& rules, const CellArea& points,
                  const TerrainWish& wish) {
    if (!points.empty()) {
        Solver(canvas, rules, wish, points.front().start).solve(points);
    }
}

} // namespace tarn
