#pragma once

#include "model/tiles/Lottery.h"
#include "model/tiles/Tileset.h"

#include <unordered_map>

namespace tarn {

/// Where each of a tile's marks is, from its middle, in half tiles.
constexpr std::array<ivec2, 8> markOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The mark at an offset, which must be one of those.
size_t markAt(ivec2 offset);

constexpr bool usesMark(TerrainKind kind, size_t mark) {
    return kind == TerrainKind::Mixed || (kind == TerrainKind::Corner) == (mark % 2 == 1);
}

/// One terrain at every mark that the kind uses.
TerrainMarks plainMarks(TerrainKind kind, int terrain);
/// Without those that the kind does not use.
TerrainMarks usedMarks(TerrainKind kind, TerrainMarks marks);

/// A terrain by its places in a tileset's lists.
struct TerrainIndex {
    int set = 0;
    int terrain = 0;

    /// As TerrainMarks holds it.
    int mark() const { return terrain + 1; }
    bool isIn(const Tileset& tileset) const {
        return set < std::ssize(tileset.terrainSets) && terrain < std::ssize(tileset.terrainSets[set].terrains);
    }
    bool operator==(const TerrainIndex&) const = default;
};

/// A terrain set in one map's numbers: which tiles show what, and which terrains can meet. Terrains are as
/// TerrainMarks holds them, so 0 is nothing.
class TerrainRules {
public:
    /// Tiles that have no number are left out.
    TerrainRules(const Tileset& tileset, const TerrainSet& set, const Path& path, const TileRanges& ranges);

    TerrainKind kind() const { return kind_; }
    /// As its flips show them. Nothing for a cell that is not of the set.
    std::optional<TerrainMarks> marksOf(Cell cell) const;
    /// The tiles that show each pattern. Where all is nothing, that is no tile.
    const std::map<TerrainMarks, Lottery>& patterns() const { return patterns_; }

    /// How many transitions lead from one to the other. More than any path if none does.
    int distance(int from, int to) const { return distances_[from * count_ + to]; }
    /// What lies about a terrain where the map does not say: nothing if transitions lead to that, or else the
    /// terrain within its reach that meets the most others.
    int groundOf(int terrain) const;

private:
    void measureDistances();

    TerrainKind kind_;
    int count_;
    std::unordered_map<int, TerrainMarks> marks_;
    std::map<TerrainMarks, Lottery> patterns_;
    std::vector<int> distances_;
};

} // namespace tarn
