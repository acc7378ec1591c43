#include "model/tiles/TerrainLayouts.h"

#include "model/tiles/CellArea.h"

namespace tarn {
namespace {

/// Each tile has a bit for each mark that is of the terrain: 1 is the top edge, 2 the top right corner, and so
/// on.
struct BlockLayout {
    TerrainKind kind;
    int columns;
    std::vector<int> tiles; ///< Row by row, with -1 for a gap.

    ivec2 size() const { return {columns, (static_cast<int>(tiles.size()) + columns - 1) / columns}; }
};

using MarkBits = std::map<ivec2, int, ByRows>;
constexpr int cornerBits = 0b1010'1010;

/// All the tiles of a kind, by their bits. A corner of a mixed tile needs the edges beside it.
std::vector<int> countingUp(TerrainKind kind) {
    std::vector<int> tiles;
    for (int bits = 0; bits < 256; ++bits) {
        const int supported = (bits << 1) & ((bits >> 1) | (bits << 7));
        const int allowed = kind == TerrainKind::Corner ? cornerBits
                            : kind == TerrainKind::Edge ? ~cornerBits
                                                        : ~cornerBits | supported;
        if ((bits & ~allowed) == 0) {
            tiles.push_back(bits);
        }
    }
    return tiles;
}

const std::vector<BlockLayout>& blockLayouts() {
    using enum TerrainKind;
    // clang-format off
    static const std::vector<BlockLayout> layouts{
        {Corner, 3, {8, 40, 32,  10, 170, 160,  2, 130, 128}},
        {Corner, 4, {32, 10, 168, 40,  136, 42, 170, 162,  2, 130, 138, 160,  0, 8, 34, 128}},
        {Corner, 4, countingUp(Corner)},
        {Edge, 4, {16, 20, 84, 80,  17, 21, 85, 81,  1, 5, 69, 65,  0, 4, 68, 64}},
        {Edge, 4, {20, 84, 80, 16,  21, 85, 81, 17,  5, 69, 65, 1,  4, 68, 64, 0}},
        {Edge, 4, countingUp(Edge)},
        {Mixed, 12, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
                     17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
                      1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
                      0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {Mixed, 7, { 0,   4,  92, 124, 116,  80,   0,
                    16,  20,  87, 223, 241,  21,  64,
                    29, 117,  85,  71, 221, 125, 112,
                    31, 253, 113,  28, 127, 247, 209,
                    23, 199, 213,  95, 255, 245,  81,
                     5,  84,  93, 119, 215, 193,  17,
                     0,   1,   7, 197,  69,  68,  65}},
        {Mixed, 8, countingUp(Mixed)},
    };
    // clang-format on
    return layouts;
}

/// Reads a sheet's colours, with their alpha multiplied in.
struct SheetProbe {
    const Tileset& tileset;
    const Image& sheet;

    vec4 meanOf(ivec2 tile, const PixelRect& part) const {
        const ivec2 corner = tileset.rectOnSheet(tile).start() + part.start();
        vec4 sum(0);
        for (int i = 0; i < part.width * part.height; ++i) {
            const vec4 color = sheet.at(corner + ivec2(i % part.width, i / part.width)).rgba();
            sum += vec4(vec3(color) * color.a, color.a);
        }
        return sum / static_cast<float>(part.width * part.height);
    }

    vec4 at(ivec2 tile, size_t mark) const {
        const ivec2 size = glm::max(tileset.tileSize / 8, 1);
        const ivec2 corner = (markOffsets[mark] + 1) * (tileset.tileSize - size) / 2;
        return meanOf(tile, PixelRect::between(corner, corner + size));
    }

    /// How unlike the same side of two tiles is. It goes by stretches, so that a texture's grain does not
    /// count.
    float sideGap(ivec2 a, ivec2 b, size_t edge) const {
        const int along = markOffsets[edge].x == 0 ? 0 : 1;
        const int stretches = std::min(tileset.tileSize[along], 8);
        float sum = 0;
        for (int i = 0; i < stretches; ++i) {
            ivec2 from = (markOffsets[edge] + 1) * (tileset.tileSize - 1) / 2;
            ivec2 to = from + 1;
            from[along] = i * tileset.tileSize[along] / stretches;
            to[along] = (i + 1) * tileset.tileSize[along] / stretches;
            sum +=
                glm::distance(meanOf(a, PixelRect::between(from, to)), meanOf(b, PixelRect::between(from, to)));
        }
        return sum / static_cast<float>(stretches);
    }
};

struct BlockReading {
    TerrainKind kind = TerrainKind::Corner;
    MarkBits tiles;
    vec4 outside{0};
    float fit = -1; ///< The share of the colours' variance that inside and outside explain.
};

BlockReading readBlock(const SheetProbe& probe, const BlockLayout& layout, ivec2 corner) {
    BlockReading reading{layout.kind};
    std::array<vec4, 2> sums{vec4(0), vec4(0)};
    std::array<float, 2> counts{};
    float squares = 0;
    for (int i = 0; i < std::ssize(layout.tiles); ++i) {
        const ivec2 tile = corner + ivec2(i % layout.columns, i / layout.columns);
        for (size_t mark = 0; mark < markOffsets.size() && layout.tiles[i] >= 0; ++mark) {
            reading.tiles[tile] = layout.tiles[i];
            if (const int side = (layout.tiles[i] >> mark) & 1; usesMark(layout.kind, mark)) {
                const vec4 color = probe.at(tile, mark);
                sums[side] += color;
                counts[side] += 1;
                squares += glm::dot(color, color);
            }
        }
    }
    const auto weight = [](vec4 sum, float count) { return glm::dot(sum, sum) / count; };
    const float whole = weight(sums[0] + sums[1], counts[0] + counts[1]);
    reading.fit = (weight(sums[0], counts[0]) + weight(sums[1], counts[1]) - whole) / (squares - whole + 0.01F);
    reading.outside = sums[0] / counts[0];
    return reading;
}

/// The tile in a rectangle with the least gap, if that is under a limit.
std::optional<ivec2> closestTile(const PixelRect& among, float limit,
                                 const std::function<float(ivec2)>& gapOf) {
    std::optional<ivec2> best;
    for (int i = 0; i < among.width * among.height; ++i) {
        const ivec2 tile = among.start() + ivec2(i % among.width, i / among.width);
        if (const float gap = gapOf(tile); gap < limit) {
            limit = gap;
            best = tile;
        }
    }
    return best;
}

/// An inner corner goes on where two of the block's shores leave off, and is like its middle on the other
/// sides.
void addInnerCorners(BlockReading& reading, const SheetProbe& probe, const PixelRect& among) {
    const ivec2 middle = reading.tiles.begin()->first + 1;
    MarkBits found;
    float gain = 0; // Over using the middle tile, which is all that a sheet without them has.
    for (size_t corner = 1; corner < markOffsets.size(); corner += 2) {
        const ivec2 across(markOffsets[corner].x, 0);
        const ivec2 down(0, markOffsets[corner].y);
        const auto gapOf = [&](ivec2 tile) {
            return probe.sideGap(tile, middle + across, markAt(down)) +
                   probe.sideGap(tile, middle + down, markAt(across)) +
                   probe.sideGap(tile, middle, markAt(-down)) + probe.sideGap(tile, middle, markAt(-across));
        };
        const auto tile = closestTile(among, 1.25F * gapOf(middle), [&](ivec2 other) {
            return reading.tiles.contains(other)
                       ? infinity
                       : gapOf(other) * (1 + glm::distance(vec2(other), vec2(middle)) / 50);
        });
        if (tile) {
            found[*tile] = cornerBits & ~(1 << corner);
            gain += 0.8F * gapOf(middle) - gapOf(*tile);
        }
    }
    if (found.size() == 4 && gain > 0) {
        reading.tiles.merge(found);
    }
}

/// A tile that is all of what lies outside the terrain.
std::optional<ivec2> surroundingTile(const BlockReading& reading, const SheetProbe& probe,
                                     const PixelRect& grid) {
    if (reading.outside.a < 0.95F) {
        return std::nullopt;
    }
    const auto bare = std::ranges::find(reading.tiles, 0, &MarkBits::value_type::second);
    if (reading.kind == TerrainKind::Corner && bare != reading.tiles.end()) {
        return bare->first;
    }
    const ivec2 quarter = glm::max(probe.tileset.tileSize / 4, 1);
    return closestTile(grid, infinity, [&](ivec2 tile) {
        float worst = reading.tiles.contains(tile) ? infinity : 0;
        for (int i = 0; i < 16; ++i) {
            const ivec2 corner = ivec2(i % 4, i / 4) * (probe.tileset.tileSize - quarter) / 3;
            worst =
                std::max(worst, glm::distance(probe.meanOf(tile, PixelRect::between(corner, corner + quarter)),
                                              reading.outside));
        }
        // Of those that are like it, one nearby is likelier to be meant for it than a perfect one far off.
        return worst < 0.12F ? worst + glm::distance(vec2(tile), vec2(reading.tiles.begin()->first)) / 200
                             : infinity;
    });
}

/// The terrain that a tile is all of, in a set of that kind.
std::optional<TerrainIndex> terrainCovering(const Tileset& tileset, TerrainKind kind, ivec2 tile) {
    for (int index = 0; const TerrainSet& set : tileset.terrainSets) {
        const auto found = set.tiles.find(tile);
        const TerrainMarks marks = found == set.tiles.end() ? TerrainMarks{} : usedMarks(kind, found->second);
        if (const int terrain = std::ranges::max(marks);
            set.kind == kind && terrain > 0 && marks == plainMarks(kind, terrain)) {
            return TerrainIndex{index, terrain - 1};
        }
        ++index;
    }
    return std::nullopt;
}

} // namespace

std::optional<TerrainIndex> addTerrainFromBlock(Tileset& tileset, const Image& sheet, const PixelRect& block) {
    const PixelRect grid = PixelRect::between({0, 0}, tileset.gridOn(sheet.size));
    if (block.intersected(grid) != block) {
        return std::nullopt;
    }
    const SheetProbe probe{tileset, sheet};
    BlockReading best;
    for (const BlockLayout& layout : blockLayouts()) {
        // A 3 x 3 may have been chosen along with the inner corners beside it.
        const ivec2 slack = block.size() - layout.size();
        const bool floats = layout.columns == 3 && std::min(slack.x, slack.y) == 0 && slack.x + slack.y <= 3;
        for (int step = 0; (floats || slack == ivec2(0)) && step <= slack.x + slack.y; ++step) {
            BlockReading reading = readBlock(probe, layout, block.start() + glm::min(slack, step));
            best = reading.fit > best.fit ? std::move(reading) : best;
        }
    }
    if (best.tiles.empty()) {
        return std::nullopt;
    }
    if (best.tiles.size() == 9) {
        addInnerCorners(best, probe, block.size() == ivec2(3) ? block.grown(3).intersected(grid) : block);
    }

    const std::optional<ivec2> plain = surroundingTile(best, probe, grid);
    std::optional<TerrainIndex> around = plain ? terrainCovering(tileset, best.kind, *plain) : std::nullopt;
    const int set = around ? around->set : addTerrainSet(tileset, best.kind);
    if (plain && !around) {
        around = addTerrain(tileset, set, std::array{*plain});
        tileset.terrainSets[set].terrains.back().name = unusedTerrainName(tileset, "ground");
    }
    const std::optional<TerrainIndex> added = addTerrain(tileset, set, {});
    for (const auto& [tile, bits] : added ? best.tiles : MarkBits()) {
        TerrainMarks marks{};
        for (size_t mark = 0; mark < marks.size(); ++mark) {
            marks[mark] = ((bits >> mark) & 1) != 0 ? added->mark() : around ? around->mark() : 0;
        }
        if (bits != 0) {
            tileset.terrainSets[set].tiles[tile] = usedMarks(best.kind, marks);
        }
    }
    return added;
}

} // namespace tarn
