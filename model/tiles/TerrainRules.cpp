#include "model/tiles/TerrainRules.h"

namespace tarn {

size_t markAt(ivec2 offset) {
    return std::ranges::find(markOffsets, offset) - markOffsets.begin();
}

TerrainMarks plainMarks(TerrainKind kind, int terrain) {
    TerrainMarks marks{};
    marks.fill(terrain);
    return usedMarks(kind, marks);
}

TerrainMarks usedMarks(TerrainKind kind, TerrainMarks marks) {
    for (size_t mark = 0; mark < marks.size(); ++mark) {
        marks[mark] = usesMark(kind, mark) ? marks[mark] : 0;
    }
    return marks;
}

TerrainRules::TerrainRules(const Tileset& tileset, const TerrainSet& set, const Path& path,
                           const TileRanges& ranges)
    : kind_(set.kind), count_(static_cast<int>(set.terrains.size()) + 1) {
    patterns_[{}].add(0, 1);
    for (const auto& [at, given] : set.tiles) {
        const TerrainMarks marks = usedMarks(kind_, given);
        const Cell cell = cellOf(ranges, {path, at});
        if (cell == 0 || marks == TerrainMarks{} || std::ranges::max(marks) >= count_) {
            continue;
        }
        double chance = tileset.tile(at) ? tileset.tile(at)->chance : 1;
        for (const int terrain : marks) {
            chance *= terrain == 0 ? 1 : set.terrains[terrain - 1].chance;
        }
        patterns_[marks].add(cell, chance);
        for (const TileRange& range : ranges) { // A tile may have a number in each.
            if (const Cell number = cellOf({range}, {path, at}); number != 0) {
                marks_[numberOf(number)] = marks;
            }
        }
    }
    measureDistances();
}

void TerrainRules::measureDistances() {
    distances_.assign(count_ * count_, count_);
    for (const auto& [marks, tiles] : patterns_) {
        for (size_t a = 0; a < marks.size(); ++a) {
            for (size_t b = 0; b < marks.size(); ++b) {
                if (usesMark(kind_, a) && usesMark(kind_, b)) {
                    distances_[marks[a] * count_ + marks[b]] = marks[a] == marks[b] ? 0 : 1;
                }
            }
        }
    }
    for (int via = 0; via < count_; ++via) {
        for (int from = 0; from < count_; ++from) {
            for (int to = 0; to < count_; ++to) {
                distances_[from * count_ + to] =
                    std::min(distance(from, to), distance(from, via) + distance(via, to));
            }
        }
    }
}

std::optional<TerrainMarks> TerrainRules::marksOf(Cell cell) const {
    const auto found = marks_.find(numberOf(cell));
    if (found == marks_.end()) {
        return std::nullopt;
    }
    TerrainMarks shown = found->second;
    const ivec2 signs((cell & flipX) != 0 ? -1 : 1, (cell & flipY) != 0 ? -1 : 1);
    for (size_t mark = 0; mark < shown.size() && (cell & allFlips) != 0; ++mark) {
        const ivec2 offset = markOffsets[mark];
        shown[markAt(((cell & flipDiagonal) != 0 ? ivec2(offset.y, offset.x) : offset) * signs)] =
            found->second[mark];
    }
    return shown;
}

int TerrainRules::groundOf(int terrain) const {
    if (distance(terrain, 0) < count_) {
        return 0;
    }
    const auto meetings = [&](int one) {
        return std::count(distances_.begin() + one * count_, distances_.begin() + (one + 1) * count_, 1);
    };
    int ground = terrain;
    for (int other = count_ - 1; other > 0; --other) { // The first of equals wins.
        if (distance(terrain, other) < count_ && meetings(other) >= meetings(ground)) {
            ground = other;
        }
    }
    return ground;
}

} // namespace tarn
