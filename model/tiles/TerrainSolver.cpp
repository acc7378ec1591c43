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
        TileGrid touched;
        std::vector<Cell> ones;
        for (const Span& span : points) {
            ones.resize(std::max<size_t>(ones.size(), span.length + 1), 1);
            wished_.writeRow(span.start - origin_, std::span(ones).first(span.length));
            for (const Span& cells : areaOf(cellsTouching(span.rect()).intersected(canvas_.clip))) {
                touched.writeRow(cells.start, std::span(ones).first(cells.length));
            }
        }
        touched.forEachChunk([&](ivec2 index, const TileGrid::Chunk& touches) { begin(index, touches); });
        // Tiles that can never agree must not make it go on for ever.
        for (size_t budget = 4096 + 16 * queue_.size(); budget > 0 && !queue_.empty(); --budget) {
            mend(queue_.front());
            queue_.pop_front();
        }
        for (const ivec2 cell : border_) {
            if (const TerrainMarks pattern = nearestPattern(cell); !shows(before_.at(cell), pattern)) {
                canvas_.set(cell, rules_.patterns().at(pattern).pick(cell, wish_.seed));
            }
        }
    }

private:
    /// Paints those cells of a chunk that are wholly of the terrain, which in a fill is nearly all, and queues
    /// the others.
    void begin(ivec2 index, const TileGrid::Chunk& touches) {
        constexpr int side = TileGrid::chunkSide;
        constexpr int stride = 2 * side + 1;
        std::vector<Cell> wishes(stride * stride);
        for (int row = 0; row < stride; ++row) {
            wished_.readRow(2 * side * index + ivec2(0, row) - origin_,
                            std::span(wishes).subspan(row * stride, stride));
        }
        std::vector<int> steps; // From a cell's middle to each of its marks, in those wishes.
        for (size_t mark = 0; mark < markOffsets.size(); ++mark) {
            if (usesMark(rules_.kind(), mark)) {
                steps.push_back(markOffsets[mark].y * stride + markOffsets[mark].x);
            }
        }
        const auto plainTiles = rules_.patterns().find(plain_);
        std::pair<Cell, bool> lastSeen(0, plain_ == TerrainMarks{}); // And whether it is plain already.
        canvas_.paint(areaOf({index.x * side, index.y * side, side, side}), [&](ivec2 cell, Cell old) {
            const ivec2 within = cell - index * side;
            if (touches[within.y * side + within.x] == 0 || !mayChange(old)) {
                return old;
            }
            size_t count = 0;
            for (const int step : steps) {
                count += wishes[(2 * within.y + 1) * stride + 2 * within.x + 1 + step];
            }
            if (count < steps.size() || plainTiles == rules_.patterns().end()) {
                if (count > 0) {
                    enqueue(cell);
                }
                return old;
            }
            if (old != lastSeen.first) {
                lastSeen = {old, shows(old, plain_)};
            }
            return lastSeen.second ? old : plainTiles->second.pick(cell, wish_.seed);
        });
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

    /// Then it stays. A tile that is not of the set shows nothing.
    bool shows(Cell tile, const TerrainMarks& pattern) const {
        return rules_.marksOf(tile).value_or(TerrainMarks{}) == pattern;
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
