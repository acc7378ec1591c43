#include "io/QtText.h"
#include "model/tiles/Ink.h"
#include "model/tiles/MaskFlood.h"
#include "model/tiles/SheetGuess.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QFileInfo>

#include <random>
#include <set>

using namespace tarn;
using namespace tarn::test;

namespace {

const QString sheetCorpus = TARN_SOURCE_DIR "/../shared/corpus/";
const Likeness neverAlike = [](Cell, Cell) { return false; };

using Places = std::set<ivec2, ByRows>;

Places placesIn(const CellArea& area) {
    Places places;
    for (const Span& span : area) {
        for (int i = 0; i < span.length; ++i) {
            places.insert(span.start + ivec2(i, 0));
        }
    }
    return places;
}

/// A cell at a time.
Places slowFlood(const TileGrid& tiles, ivec2 start, const PixelRect& limit) {
    Places found{start};
    for (std::vector<ivec2> open{start}; !open.empty();) {
        const ivec2 place = open.back();
        open.pop_back();
        for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
            if (const ivec2 next = place + step;
                limit.contains(next) && tiles.at(next) == tiles.at(start) && found.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return found;
}

/// As rows of numbers, with "/" between them.
std::string textOf(const TileGrid& tiles, const PixelRect& rect) {
    std::string text;
    for (int i = 0; i < rect.width * rect.height; ++i) {
        text += (i > 0 && i % rect.width == 0 ? "/" : "") +
                std::to_string(numberOf(tiles.at(rect.start() + ivec2(i % rect.width, i / rect.width))));
    }
    return text;
}

Stamp stampOf(const std::vector<std::vector<Cell>>& rows) {
    Stamp stamp{.size = ivec2(rows.front().size(), rows.size())};
    for (int y = 0; y < stamp.size.y; ++y) {
        stamp.cells.writeRow({0, y}, rows[y]);
    }
    return stamp;
}

} // namespace

/// Fills, stamps and the other logic of the tile tools.
class TileEditTest : public QObject {
    Q_OBJECT

private slots:
    void floodsAsACellAtATimeWould() {
        std::mt19937 random(5);
        const PixelRect field{-40, -20, 80, 45};
        for (int round = 0; round < 20; ++round) {
            TileCanvas canvas;
            canvas.paint(areaOf(field),
                         [&](ivec2, Cell) { return Cell{random() % 100 < 20U + round ? 2U : 1U}; });
            const ivec2 start = field.start() + ivec2(random() % 80, random() % 45);
            const PixelRect clip = round % 2 == 0 ? allCells : rectThrough(start - 9, start + 5);
            QCOMPARE(placesIn(floodFrom(canvas.tiles, start, clip, {}, neverAlike).value()),
                     slowFlood(canvas.tiles, start, clip));
        }
    }

    void onlyOpenGroundStopsAtTheRoom() {
        TileCanvas canvas;
        makeStampInk(stampOf({{1}}))->shape(canvas, {0, 0, 64, 64}, false);
        canvas.clear({1, 1, 62, 62});
        const PixelRect room{-5, -5, 10, 10};
        QCOMPARE(placesIn(floodFrom(canvas.tiles, {2, 2}, allCells, room, neverAlike).value()).size(),
                 62U * 62);
        QCOMPARE(placesIn(floodFrom(canvas.tiles, {-2, 2}, allCells, room, neverAlike).value()).size(), 75U);
        canvas.set({63, 30}, 0);
        QCOMPARE(placesIn(floodFrom(canvas.tiles, {2, 2}, allCells, room, neverAlike).value()).size(), 16U);
        QVERIFY(!floodFrom(canvas.tiles, {-2, 2}, allCells, allCells, neverAlike));
    }

    void aDraggedStampRepeatsSideBySide() {
        TileCanvas canvas;
        canvas.set({2, 0}, 9);
        makeStampInk(stampOf({{0, 2}, {3, 4}}))->stroke(canvas, {{1.5, 1.5}, {1.5, 1.5}, {4.5, 1.5}});
        QCOMPARE(textOf(canvas.tiles, {0, 0, 7, 2}), "0292020/3434340");
    }

    void aPatternStartsAtItsAnchor() {
        TileCanvas canvas;
        makeStampInk(stampOf({{1, 2, 3}, {4, 5, 6}}))->fill(canvas, areaOf({-2, -1, 4, 3}), {0, 0});
        QCOMPARE(textOf(canvas.tiles, {-2, -1, 4, 3}), "5645/2312/5645");
    }

    void shapesAndLinesFitTheirEnds() {
        TileCanvas canvas;
        const auto ink = makeStampInk(stampOf({{1}}));
        ink->shape(canvas, {0, 0, 5, 4}, true);
        QCOMPARE(textOf(canvas.tiles, canvas.tiles.bounds()), "01110/11111/11111/01110");
        canvas = {};
        ink->stroke(canvas, {{-0.5, -0.5}, {-0.5, -0.5}, {4.5, 1.5}});
        QCOMPARE(textOf(canvas.tiles, {-1, -1, 6, 3}), "110000/001100/000011");
    }

    /// The renderer is the judge of what the flips mean.
    void aTurnedStampLooksTurned() {
        const TempFolder folder;
        Image sheet({8, 4});
        for (size_t i = 0; i < sheet.pixels.size(); ++i) {
            sheet.pixels[i] = {static_cast<std::uint8_t>(i * 8), 0, 0};
        }
        folder.write("sheet.png", sheet);
        TestMap level(folder, "<map pixels-per-unit='4'><camera position='1 0 1'/></map>");
        level.assets.put(folder.path("a.tileset"),
                         Tileset{.src = folder.path("sheet.png"), .tileSize = ivec2(4)});
        Studio studio;
        const auto pictureOf = [&](const Stamp& stamp) {
            level.apply({.layers = {{{.kind = LayerKind::Tiles, .cellSize = ivec2(4), .tiles = stamp.cells}}},
                         .tileRanges = {{{folder.path("a.tileset"), 1, {2, 1}}}}});
            return studio.picture(level.scene, {8, 8});
        };
        const Stamp stamp = stampOf({{1, 2 | flipX}, {2 | flipDiagonal, 1 | flipDiagonal | flipY}});
        const Image before = pictureOf(stamp);
        const Image right = pictureOf(turned(stamp, StampTurn::Clockwise));
        const Image left = pictureOf(turned(stamp, StampTurn::Anticlockwise));
        const Image mirrored = pictureOf(turned(stamp, StampTurn::LeftRight));
        const Image upended = pictureOf(turned(stamp, StampTurn::UpDown));
        QCOMPARE(before.at({1, 1}), sheet.at({1, 1}));
        for (int i = 0; i < 64; ++i) {
            const ivec2 at(i % 8, i / 8);
            QCOMPARE(right.at({7 - at.y, at.x}), before.at(at));
            QCOMPARE(left.at({at.y, 7 - at.x}), before.at(at));
            QCOMPARE(mirrored.at({7 - at.x, at.y}), before.at(at));
            QCOMPARE(upended.at({at.x, 7 - at.y}), before.at(at));
        }
    }

    void aStampKeepsItsTilesInAnotherMap() {
        const TempFolder folder;
        const TestMap level(folder, "<map/>");
        const Path a = folder.path("a.tileset");
        const Path b = folder.path("b.tileset");
        Stamp stamp = stampOf({{3 | flipY, 12}});
        stamp.ranges = {{a, 1, {2, 2}}, {folder.path("unused.tileset"), 5, {6, 1}}, {b, 11, {3, 1}}};
        const Stamp own = renumbered(stamp, {{b, 1, {4, 4}}}, level.assets).value();
        QCOMPARE(own.ranges.size(), 2U);
        QCOMPARE(tileOf(own.ranges, own.cells.at({0, 0})), (TileName{a, {0, 1}}));
        QCOMPARE(own.cells.at({0, 0}) & allFlips, flipY);
        QCOMPARE(own.cells.at({1, 0}), 2U);
        QVERIFY(!renumbered(stamp, {{b, 1, {limits::tileNumbers, 1}}}, level.assets));
    }

    void fillsAMaskUpToItsOutline() {
        std::vector<std::uint8_t> texels(15 * 15);
        for (int i = 0; i < std::ssize(texels); ++i) {
            texels[i] =
                std::array{0, 0, 0, 90, 255, 90, 0, 0}[std::max(std::abs(i % 15 - 7), std::abs(i / 15 - 7))];
        }
        const Mask ring({15, 15}, texels);
        const Mask filled = floodMask(ring, {7, 7}, 1).value();
        QCOMPARE(filled.at({7, 7}), 255);
        QCOMPARE(filled.at({10, 7}), 255);
        QCOMPARE(filled.at({12, 7}), 90);
        QVERIFY(!floodMask(ring, {1, 1}, 1));
        QCOMPARE(floodMask(filled, {7, 7}, 0).value().texels(), std::vector<std::uint8_t>(15 * 15));
    }

    void guessesTheGridOfRealSheets_data() {
        QTest::addColumn<QString>("cut");
        QTest::newRow("sprites/kenney-roguelike-rpg/roguelikeSheet_transparent.png") << "16 0 1";
        QTest::newRow("sprites/kenney-roguelike-rpg/roguelikeSheet_magenta.png") << "16 0 1 keyed";
        QTest::newRow("sprites/kenney-pixel-shmup/tiles_packed.png") << "16 0 0";
        QTest::newRow("tiled/kenney-tiny-dungeon/Tilemap/tilemap.png") << "16 0 1";
        QTest::newRow("tiled/tiled-examples/tmw_desert_spacing.png") << "32 1 1";
        QTest::newRow("tiled/tiled-examples/buch-outdoor.png") << "16 0 0";
        QTest::newRow("tiled/tiled-examples/sewer_tileset.png") << "24 0 0 keyed";
        QTest::newRow("tiled/rs-tiled/tilesheet.png") << "32 0 0";
        QTest::newRow("tiled/sunnyland/textures/Layers/tileset.png") << "16 0 0";
    }
    void guessesTheGridOfRealSheets() {
        if (!QFileInfo::exists(sheetCorpus)) {
            QSKIP("There is no art in ../shared/corpus, which is not part of the repository.");
        }
        const Tileset guess = guessTileset(readPicture(toPath(sheetCorpus + QTest::currentDataTag())));
        QTEST(QString("%1 %2 %3%4")
                  .arg(guess.tileSize.x)
                  .arg(guess.margin)
                  .arg(guess.spacing)
                  .arg(guess.colorKey ? " keyed" : ""),
              "cut");
    }
};

QTEST_GUILESS_MAIN(TileEditTest)
#include "TileEditTest.moc"
