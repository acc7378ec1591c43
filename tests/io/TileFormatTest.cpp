#include "io/native/NativeFormat.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

const std::string declaration = "<?xml version='1.0' encoding='UTF-8'?>\n";

std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string tileMap(const std::string& rows) {
    return "<map>\n<layer kind='tiles'>\n" + rows + "</layer></map>";
}

std::map<ivec2, Cell, ByRows> cellsOf(const TileGrid& grid) {
    std::map<ivec2, Cell, ByRows> cells;
    grid.forEachTile(grid.roughBounds(), [&](ivec2 at, Cell cell) { cells[at] = cell; });
    return cells;
}

} // namespace

/// Tiles, tilesets and the rest of what a 2D map holds, as text.
class TileFormatTest : public QObject {
    Q_OBJECT

private slots:
    void keepsAllOfAMap() {
        const std::string text = doubleQuoted(
            declaration +
            "<map version='1' parallax-origin='1 2' bounds='0 0 320 240' class='cave'>\n"
            "  <property name='music' value='drip'/>\n"
            "  <tileset src='a.tileset' first='1' size='8 4'/>\n"
            "  <layer name='all' kind='group' locked='true' tint='#ff8080' blend='add' sort-together='true'>\n"
            "    <!-- inside -->\n"
            "    <layer kind='tiles' shift='0.5 0' parallax='0.5 1' cell='16 8' order='left-up' "
            "effect='a.frag'>\n"
            "      <uniform name='glow' value='1 0.5 0'/>\n"
            "      <row at='-2 -1'>1 0 2x 3dy</row>\n"
            "      <row at='400 -1'>32</row>\n"
            "    </layer>\n"
            "    <layer kind='group'>\n"
            "      <layer kind='image' image='sky.png' color-key='#ff00ff' repeat-x='true'/>\n"
            "    </layer>\n"
            "  </layer>\n"
            "  <layer>\n"
            "    <property name='mood' type='enum' type-name='Mood' value='calm' choices='calm|wild'/>\n"
            "    <marker id='a' shape='polygon' points='0 0, 4 0, 4 2.5' position='1 0 1'/>\n"
            "    <marker id='b' shape='ellipse' size='2 1'>\n"
            "      <property name='force' type='int' value='3' min='0' max='9'/>\n"
            "    </marker>\n"
            "  </layer>\n"
            "</map>\n");
        const Map map = must(parseMap(text, {}));
        QCOMPARE(map.layers[1].tiles.at({1, -1}), 3 | flipDiagonal | flipY);
        QCOMPARE(map.layers[3].parent, map.layers[2].id);
        QCOMPARE(formatMap(map, {}), text);
    }

    void keepsAllOfATileset() {
        const std::string text =
            doubleQuoted(declaration + "<tileset version='1' name='land' src='land.png' tile='32 16' "
                                       "margin='1' spacing='2' color-key='#ff00ff' author='me'>\n"
                                       "  <tile at='3 0' stand='0' chance='0.5'>\n"
                                       "    <frame tile='3 0' ms='250'/>\n"
                                       "    <collision position='2 8' shape='rectangle' size='12 8'/>\n"
                                       "    <property name='solid' type='bool' value='true'/>\n"
                                       "  </tile>\n"
                                       "  <terrains name='ground' kind='corner'>\n"
                                       "    <terrain name='water' color='#0000ff'/>\n"
                                       "    <marks at='1 2' terrains='0 1 0 1 0 0 0 0'/>\n"
                                       "  </terrains>\n"
                                       "</tileset>\n");
        QCOMPARE(formatTileset(must(parseTileset(text, {})), {}), text);
    }

    void keepsAnimationsAndColliders() {
        const std::string text = doubleQuoted(
            declaration +
            "<edef version='1'>\n  <mtree>\n    <sprite src='a.png' animation='run'>\n      <animation "
            "name='run'>\n"
            "        <frame rect='0 0 8 8' pivot='4 7' ms='80'/>\n      </animation>\n      <light/>\n    "
            "</sprite>\n  </mtree>\n"
            "  <collision name='feet' rotation='45' shape='polyline' points='0 0, 1 1'/>\n</edef>\n");
        QCOMPARE(formatDefinition(must(parseDefinition(text, {})), {}), text);
    }

    void readsRowsAsPeopleTypeThem() {
        const Map clean = must(parseMap(tileMap("<row at='0 0'>1 2dx 3</row>"), {}));
        const Map typed =
            must(parseMap(tileMap("<row at='0, 0'>\r\n\t1,  2XD 003 0 0</row><row at='5 5'/>"), {}));
        QCOMPARE(formatMap(typed, {}), formatMap(clean, {}));
    }

    void rowsThatOverlapLoseNothingSilently() {
        const Map merged = must(parseMap(
            tileMap("<row at='0 0'>1 1 1</row>\n<row at='-1 0'>2 0 1</row>\n<row at='2 0'>3</row>"), {}));
        QCOMPARE(formatMap(merged, {}),
                 formatMap(must(parseMap(tileMap("<row at='-1 0'>2 1 1 3</row>"), {})), {}));
        QCOMPARE(merged.repaired.front().text(),
                 std::string("this row replaces tiles of an earlier one, as after a merge"));
        QCOMPARE(merged.repaired.front().line, 5);
    }

    void refuses_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("a word", tileMap("<row at='0 0'>1 grass</row>"), ":3: a row takes tile numbers");
        row("a negative number", tileMap("<row at='0 0'>-1</row>"), "not \"-1\"");
        row("a huge number", tileMap("<row at='0 0'>99999999999</row>"), "from 0 to 16777215");
        row("no place", tileMap("<row>1</row>"), ":3: <row> needs the attribute at");
        row("a far place", tileMap("<row at='0 2000000'>1</row>"), "to 1048575");
        row("a row that runs past the limit", tileMap("<row at='1048575 0'>1 1</row>"),
            "past the limit of 1048576");
        row("shared numbers", "<map><tileset first='1' size='4 4'/>\n<tileset first='9'/></map>",
            ":2: two tilesets share");
        row("half a point", "<map><layer><marker points='0 0, 1'/></layer></map>", "points takes pairs");
        row("a uniform", "<map><layer><uniform name='a' value='1,5 2'/></layer></map>", "from 1 to 4 numbers");
    }

    void refuses() {
        QFETCH(std::string, text);
        QFETCH(QString, message);
        const Result<Map> map = parseMap(text, Path::fromUtf8("map.tarn"));
        QVERIFY(!map);
        QVERIFY2(QString::fromStdString(map.error().text()).contains(message), map.error().text().c_str());
    }

    void aGridIsItsCellsThroughCopiesAndText() {
        std::mt19937 random(3);
        const auto within = [&](int reach) { return static_cast<int>(random() % (2 * reach)) - reach; };
        Map map{.layers = {{.kind = LayerKind::Tiles}}};
        TileGrid& grid = map.layers.front().tiles;
        std::map<ivec2, Cell, ByRows> expected;
        for (int round = 0; round < 150; ++round) {
            const TileGrid copy = grid;
            const auto before = expected;
            const ivec2 start{within(300), within(round % 2 ? 3 : 300)};
            std::vector<Cell> cells(random() % 80);
            for (ivec2 at = start; Cell & cell : cells) {
                cell = random() % 3 ? 0 : (1 + random() % 999) | (random() & allFlips);
                expected[at] = cell;
                ++at.x;
            }
            grid.writeRow(start, cells);
            std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
            QVERIFY(cellsOf(grid) == expected);
            QVERIFY(cellsOf(copy) == before);
        }
        PixelRect bounds;
        for (const auto& [at, cell] : expected) {
            bounds = bounds.united({at.x, at.y, 1, 1});
        }
        QVERIFY(grid.bounds() == bounds);
        QVERIFY(cellsOf(must(parseMap(formatMap(map, {}), {})).layers.front().tiles) == expected);
    }

    void aChangedCellChangesOneLine() {
        Map map{.layers = {{.kind = LayerKind::Tiles}}};
        for (int y = 0; y < 70; ++y) {
            map.layers.front().tiles.writeRow({0, y}, std::vector<Cell>(70, 1));
        }
        const QStringList before = QString::fromStdString(formatMap(map, {})).split('\n');
        map.layers.front().tiles.set({40, 40}, 2);
        const QStringList after = QString::fromStdString(formatMap(map, {})).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::ranges::count_if(after, [&](const QString& line) { return !before.contains(line); }), 1);
    }
};

QTEST_GUILESS_MAIN(TileFormatTest)
#include "TileFormatTest.moc"
