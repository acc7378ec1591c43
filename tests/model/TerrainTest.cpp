#include "io/QtText.h"
#include "model/tiles/TerrainInk.h"
#include "model/tiles/TerrainLayouts.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QFileInfo>

#include <random>
#include <set>

using namespace tarn;
using namespace tarn::test;

namespace {

const QString terrainCorpus = TARN_SOURCE_DIR "/../shared/corpus";
const Path setPath = Path::fromUtf8("/terrain.tileset");
constexpr Color land{60, 160, 60};
constexpr Color sea{40, 90, 200};

/// Adds a tile for each way in which two terrains can share one, with a corner only between its own edges if
/// the set is mixed.
void addTransitions(TerrainSet& set, int inner, int outer, bool diagonals) {
    for (int bits = 0; bits < 256; ++bits) {
        TerrainMarks marks{};
        bool valid = diagonals || set.kind != TerrainKind::Corner || (bits != 0x22 && bits != 0x88);
        for (size_t mark = 0; mark < 8; ++mark) {
            const auto has = [&](size_t one) { return ((bits >> (one % 8)) & 1) != 0; };
            const bool floats =
                set.kind == TerrainKind::Mixed && mark % 2 == 1 && !(has(mark + 7) && has(mark + 1));
            valid = valid && (!has(mark) || (usesMark(set.kind, mark) && !floats));
            marks[mark] = has(mark) ? inner : outer;
        }
        if (valid) {
            set.tiles[{static_cast<int>(set.tiles.size()), 0}] = usedMarks(set.kind, marks);
        }
    }
}

/// Each pair is a terrain and the one that it lies on.
Tileset tilesetOf(TerrainKind kind, const std::vector<std::pair<int, int>>& pairs, bool diagonals = true) {
    TerrainSet set{.kind = kind};
    for (const auto& [inner, outer] : pairs) {
        set.terrains.resize(std::max<size_t>(set.terrains.size(), inner));
        addTransitions(set, inner, outer, diagonals);
    }
    return {.terrainSets = {set}};
}

struct Ground {
    explicit Ground(const Tileset& tileset, const Path& path = setPath,
                    const TileRanges& ranges = {{setPath, 1, {256, 64}}})
        : rules(tileset, tileset.terrainSets.front(), path, ranges) {}

    std::unique_ptr<Ink> ink(int terrain, bool erases = false) const {
        return makeTerrainInk(rules, terrain, erases, 7);
    }
    void stroke(int terrain, vec2 from, vec2 to, bool erases = false) {
        ink(terrain, erases)->stroke(canvas, {from, from, to});
    }
    TerrainMarks at(ivec2 cell) const { return rules.marksOf(canvas.tiles.at(cell)).value_or(TerrainMarks{}); }

    /// How many marks in an area differ from a neighbour's at the same point.
    int seams(const PixelRect& area) const {
        int count = 0;
        for (int i = 0; i < area.width * area.height; ++i) {
            const ivec2 cell = area.start() + ivec2(i % area.width, i / area.width);
            const TerrainMarks own = at(cell);
            const TerrainMarks right = at(cell + ivec2(1, 0));
            const TerrainMarks below = at(cell + ivec2(0, 1));
            for (size_t step = 0; step < 3; ++step) {
                count += (own[1 + step] != right[7 - step]) + (own[3 + step] != below[(9 - step) % 8]);
            }
        }
        return count;
    }

    TerrainRules rules;
    TileCanvas canvas;
};

/// Tiles of 12 pixels that show land at the marks whose bits are set.
Image sheetOfBits(int columns, const std::vector<int>& tiles, TerrainKind kind, Color outside) {
    Image sheet(12 * ivec2(columns, (std::ssize(tiles) + columns - 1) / columns), outside);
    for (int i = 0; i < sheet.size.x * sheet.size.y; ++i) {
        const ivec2 pixel(i % sheet.size.x, i / sheet.size.x);
        const size_t tile = pixel.y / 12 * columns + pixel.x / 12;
        const ivec2 offset = kind == TerrainKind::Corner ? pixel % 12 / 6 * 2 - 1 : pixel % 12 / 4 - 1;
        if (tile < tiles.size() && (offset == ivec2(0) || ((tiles[tile] >> markAt(offset)) & 1) != 0)) {
            sheet.at(pixel) = land;
        }
    }
    return sheet;
}

int bitsOf(const TerrainSet& set, ivec2 tile, int terrain) {
    int bits = 0;
    for (size_t mark = 0; mark < 8 && set.tiles.contains(tile); ++mark) {
        bits |= set.tiles.at(tile)[mark] == terrain ? 1 << mark : 0;
    }
    return bits;
}

} // namespace

/// The terrain brush, and terrains made from a block of a sheet.
class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void leavesNoSeam_data() {
        QTest::addColumn<Tileset>("tileset");
        using enum TerrainKind;
        QTest::newRow("corners on nothing") << tilesetOf(Corner, {{1, 0}});
        QTest::newRow("corners with no diagonals") << tilesetOf(Corner, {{1, 0}}, false);
        QTest::newRow("three about a fourth") << tilesetOf(Corner, {{2, 1}, {3, 1}, {4, 1}}, false);
        QTest::newRow("a chain") << tilesetOf(Corner, {{1, 0}, {2, 1}, {3, 2}});
        QTest::newRow("edges") << tilesetOf(Edge, {{1, 0}});
        QTest::newRow("two kinds of edge") << tilesetOf(Edge, {{2, 1}, {3, 1}});
        QTest::newRow("47 tiles") << tilesetOf(Mixed, {{1, 0}});
    }
    void leavesNoSeam() {
        QFETCH(const Tileset, tileset);
        Ground ground(tileset);
        const PixelRect area{-12, -12, 24, 24};
        if (const int base = ground.rules.groundOf(1); base != 0) {
            ground.ink(base)->fill(ground.canvas, areaOf(area.grown(2)), {});
        }
        std::mt19937 random(3);
        const auto point = [&] { return vec2(random() % 1200, random() % 1200) / 100.0F - 6.0F; };
        for (int step = 0; step < 80; ++step) {
            const auto terrain = static_cast<int>(1 + random() % tileset.terrainSets.front().terrains.size());
            const auto ink =
                ground.ink(terrain, random() % 4 == 0 && ground.rules.groundOf(terrain) != terrain);
            const vec2 from = point();
            const vec2 to = step % 3 == 0 ? from : point();
            step % 5 == 0
                ? ink->shape(ground.canvas, rectThrough(glm::floor(from), glm::floor(to)), step % 2 == 0)
                : ink->stroke(ground.canvas, {from, from, to, step % 7 == 0 ? 3 : 1});
            QVERIFY2(ground.seams(area) == 0, qPrintable(QString("step %1").arg(step)));
        }
        QVERIFY(!ground.canvas.tiles.bounds().empty());
    }

    void twoTerrainsMeetThroughAThird() {
        Ground ground(tilesetOf(TerrainKind::Corner, {{2, 1}, {3, 1}}));
        ground.ink(2)->fill(ground.canvas, areaOf({-5, -5, 10, 10}), {});
        ground.stroke(3, {0.1, 0.1}, {0.1, 0.1});
        QCOMPARE(ground.at({0, 0}), (TerrainMarks{0, 1, 0, 1, 0, 1, 0, 3}));
        QCOMPARE(ground.at({1, 1}), (TerrainMarks{0, 2, 0, 2, 0, 2, 0, 1}));
        QCOMPARE(ground.at({2, 2}), plainMarks(TerrainKind::Corner, 2));
    }

    void aPathTakesOnlyTheEdgesThatItCrosses() {
        Ground ground(tilesetOf(TerrainKind::Edge, {{1, 0}}));
        ground.stroke(1, {0.5, 0.1}, {3.5, 0.2});
        QCOMPARE(ground.canvas.tiles.bounds(), (PixelRect{0, 0, 4, 1}));
        QCOMPARE(ground.at({1, 0}), (TerrainMarks{0, 0, 1, 0, 0, 0, 1, 0}));
    }

    void erasingLeavesOtherTilesAlone() {
        Ground ground(tilesetOf(TerrainKind::Corner, {{1, 0}}));
        ground.ink(1)->shape(ground.canvas, {0, 0, 4, 3}, false);
        QCOMPARE(ground.canvas.tiles.bounds(), (PixelRect{0, 0, 4, 3}));
        ground.canvas.set({5, 1}, 999);
        ground.ink(1, true)->shape(ground.canvas, {-2, -2, 10, 10}, false);
        QCOMPARE(ground.canvas.tiles.bounds(), (PixelRect{5, 1, 1, 1}));
    }

    void readsFlippedTiles() {
        const Ground ground(tilesetOf(TerrainKind::Corner, {{1, 0}}));
        const Cell topRight = ground.rules.patterns().at({0, 1, 0, 0, 0, 0, 0, 0}).pick({}, 0);
        QCOMPARE(ground.rules.marksOf(topRight | flipX), (TerrainMarks{0, 0, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(ground.rules.marksOf(topRight | flipDiagonal), (TerrainMarks{0, 0, 0, 0, 0, 1, 0, 0}));
        QCOMPARE(ground.rules.marksOf(topRight | flipDiagonal | flipX), (TerrainMarks{0, 0, 0, 1, 0, 0, 0, 0}));
    }

    void picksAmongEqualTilesByChance() {
        Tileset tileset;
        addTerrain(tileset, 0, std::array{ivec2(0, 0), ivec2(1, 0), ivec2(2, 0)});
        tileset.describe({1, 0}).chance = 0.25F;
        tileset.describe({2, 0}).chance = 0;
        Ground ground(tileset);
        ground.canvas.clip = {0, 0, 100, 100};
        ground.ink(1)->fill(ground.canvas, areaOf(ground.canvas.clip), {});
        std::map<Cell, int> counts;
        ground.canvas.tiles.forEachTile(allCells, [&](ivec2, Cell cell) { ++counts[cell]; });
        QCOMPARE(counts[1] + counts[2], 10'000);
        QCOMPARE_LT(std::abs(counts[2] - 2000), 200);
    }

    void findsTheLayoutOfABlock_data() {
        QTest::addColumn<TerrainKind>("kind");
        QTest::addColumn<int>("columns");
        QTest::addColumn<std::vector<int>>("tiles");
        using enum TerrainKind;
        QTest::newRow("inner corners first")
            << Corner << 5 << std::vector{162, 138, 8, 40, 32, 168, 42, 10, 170, 160, 0, 0, 2, 130, 128};
        QTest::newRow("16 corners") << Corner << 4 << std::vector{32, 10,  168, 40,  136, 42, 170, 162,
                                                                  2,  130, 138, 160, 0,   8,  34,  128};
        QTest::newRow("16 edges") << Edge << 4
                                  << std::vector{20, 84, 80, 16, 21, 85, 81, 17, 5, 69, 65, 1, 4, 68, 64, 0};
        QTest::newRow("16 edges in order")
            << Edge << 4 << std::vector{0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85};
    }
    void findsTheLayoutOfABlock() {
        QFETCH(const TerrainKind, kind);
        QFETCH(const int, columns);
        QFETCH(const std::vector<int>, tiles);
        for (const Color outside : {sea, Color{0, 0, 0, 0}}) {
            const Image sheet = sheetOfBits(columns, tiles, kind, outside);
            Tileset tileset{.tileSize = ivec2(12)};
            const auto made = addTerrainFromBlock(tileset, sheet, PixelRect::between({0, 0}, sheet.size / 12));
            QVERIFY(made);
            const TerrainSet& set = tileset.terrainSets.front();
            QCOMPARE(set.kind, kind);
            QCOMPARE(set.terrains.size(), outside == sea && kind == TerrainKind::Corner ? 2U : 1U);
            for (int i = 0; i < std::ssize(tiles); ++i) {
                QCOMPARE(bitsOf(set, {i % columns, i / columns}, made->mark()), tiles[i]);
            }
        }
    }

    /// In the square one, each tile also fits those beside it.
    void layoutsOf47HoldEachTileOnce() {
        for (const ivec2 size : {ivec2(12, 4), ivec2(7, 7), ivec2(8, 6)}) {
            Tileset tileset{.tileSize = ivec2(12)};
            QVERIFY(addTerrainFromBlock(tileset, Image(size * 12), PixelRect::between({0, 0}, size)));
            Ground ground(tileset);
            const Ground all(tilesetOf(TerrainKind::Mixed, {{1, 0}}));
            QCOMPARE(ground.rules.patterns().size(), 47U);
            for (const auto& [marks, tiles] : all.rules.patterns()) {
                QVERIFY(ground.rules.patterns().contains(marks));
            }
            for (const auto& [at, marks] : tileset.terrainSets.front().tiles) {
                ground.canvas.set(at, 1 + at.y * 256 + at.x);
            }
            QVERIFY(size.x != 7 || ground.seams({-1, -1, 14, 10}) == 0);
        }
    }

    void removingATerrainRenumbersTheRest() {
        Tileset tileset = tilesetOf(TerrainKind::Corner, {{2, 1}, {3, 1}});
        removeTerrain(tileset, {0, 1});
        QCOMPARE(Ground(tileset).rules.patterns().size(), 17U);
        QVERIFY(Ground(tileset).rules.patterns().contains(plainMarks(TerrainKind::Corner, 2)));
    }

    void paintsOnTiledMaps_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("desert") << "/tiled/tiled-examples/desert.tmx";
        QTest::newRow("outside") << "/tiled/tiled-examples/orthogonal-outside.tmx";
    }
    void paintsOnTiledMaps() {
        if (!QFileInfo::exists(terrainCorpus)) {
            QSKIP("There are no maps in ../shared/corpus, which is not part of the repository.");
        }
        QFETCH(const QString, file);
        const TestMap level(toPath(terrainCorpus + file));
        const Path path = level.map.tileRanges.front().src;
        const TilesetPtr tileset = level.assets.findTileset(path);
        Ground ground(*tileset, path, level.map.tileRanges);
        ground.canvas.tiles = level.map.layers.front().tiles;
        const PixelRect inner = ground.canvas.tiles.bounds().grown(-1);
        std::mt19937 random(1);
        const auto point = [&] { return vec2(random() % 1800, random() % 1800) / 100.0F + 6.0F; };
        for (int step = 0; step < 60; ++step) {
            const int terrain = 1 + step % static_cast<int>(tileset->terrainSets.front().terrains.size());
            const vec2 end = point();
            ground.stroke(terrain, point(), end);
            QCOMPARE(ground.at(glm::round(end))[7], terrain);
            QCOMPARE(ground.seams(inner), 0);
        }
    }

    void findsInnerCornersOnRealSheets_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<Tileset>("tileset");
        QTest::addColumn<ivec2>("block");
        QTest::addColumn<ivec2>("inner");
        QTest::addColumn<size_t>("terrains");
        const QString roguelike = "/sprites/kenney-roguelike-rpg/roguelikeSheet_transparent.png";
        const QString desert = "/tiled/tiled-examples/tmw_desert_spacing.png";
        const Tileset desertCut{.tileSize = ivec2(32), .margin = 1, .spacing = 1};
        QTest::newRow("pond") << roguelike << Tileset{.spacing = 1} << ivec2(2, 0) << ivec2(0, 1) << size_t{2};
        QTest::newRow("dirt") << roguelike << Tileset{.spacing = 1} << ivec2(7, 9) << ivec2(5, 9) << size_t{1};
        QTest::newRow("island") << "/sprites/kenney-pixel-shmup/tiles_packed.png" << Tileset() << ivec2(1, 3)
                                << ivec2(4, 3) << size_t{2};
        QTest::newRow("brick") << desert << desertCut << ivec2(0, 0) << ivec2(3, 2) << size_t{2};
        QTest::newRow("cobbles") << desert << desertCut << ivec2(0, 3) << ivec2(3, 4) << size_t{2};
        QTest::newRow("dark sand") << desert << desertCut << ivec2(5, 0) << ivec2(3, 0) << size_t{2};
    }
    void findsInnerCornersOnRealSheets() {
        if (!QFileInfo::exists(terrainCorpus)) {
            QSKIP("There is no art in ../shared/corpus, which is not part of the repository.");
        }
        QFETCH(const QString, file);
        QFETCH(Tileset, tileset);
        QFETCH(const ivec2, block);
        QFETCH(const ivec2, inner);
        QFETCH(const size_t, terrains);
        const auto made =
            addTerrainFromBlock(tileset, readPicture(toPath(terrainCorpus + file)), {block.x, block.y, 3, 3});
        const TerrainSet& set = tileset.terrainSets.front();
        QCOMPARE(set.terrains.size(), terrains);
        QCOMPARE(bitsOf(set, inner, made->mark()), 162);
        QCOMPARE(bitsOf(set, inner + ivec2(1, 0), made->mark()), 138);
        QCOMPARE(bitsOf(set, inner + ivec2(0, 1), made->mark()), 168);
        QCOMPARE(bitsOf(set, inner + ivec2(1, 1), made->mark()), 42);
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
