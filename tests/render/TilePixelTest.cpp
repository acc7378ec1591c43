#include "tests/render/Probes.h"

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr auto black = "#000000";
constexpr auto red = "#ff0000";
constexpr auto green = "#00ff00";
constexpr auto blue = "#0000ff";
constexpr auto white = "#ffffff";
constexpr auto crown = "#008000";
constexpr auto leaves = "#00c000";
constexpr auto trunk = "#804000";

/// 1 red, 2 green, 3 blue, 4 a white bar of 8 x 4 at the top left, 5 to 7 a standing tree from the top down, 8
/// red and then green. 11 and 12 are red and green, 32 pixels a side.
const std::string sets =
    "<tileset src='small.tileset' first='1' size='8 1'/><tileset src='large.tileset' first='11' size='2 1'/>";

std::string cells(const std::string& at, const std::string& numbers) {
    return "<row at='" + at + "'>" + numbers + "</row>";
}

std::string tiles(const std::string& rows, const std::string& attributes = {}) {
    return layer(rows, "kind='tiles' " + attributes);
}

std::string group(const std::string& layers, const std::string& attributes = {}) {
    return layer(layers, "kind='group' " + attributes);
}

/// With its trunk in that cell.
std::string tree(int x, int y) {
    return cells(fmt::format("{} {}", x, y - 2), "5") + cells(fmt::format("{} {}", x, y - 1), "6") +
           cells(fmt::format("{} {}", x, y), "7");
}

void addFlatRows() {
    const std::string start = sets + flat;
    row("tiles fill their cells", start + tiles(cells("-1 -1", "1 0 2") + cells("0 0", "3")),
        {{16, 16, red}, {31, 31, red}, {32, 31, black}, {48, 16, green}, {32, 32, blue}, {15, 16, black}});
    row("flips", start + tiles(cells("-2 0", "4 4x 4y 4d") + cells("0 1", "4dx")),
        {{7, 35, white},
         {8, 35, black},
         {24, 35, white},
         {23, 35, black},
         {32, 44, white},
         {32, 43, black},
         {51, 39, white},
         {52, 39, black},
         {44, 55, white},
         {43, 55, black}});
    row("a layer has its own cell size", start + tiles(cells("1 0", "1"), "cell='20 24'"),
        {{52, 40, red}, {51, 40, black}, {52, 39, black}, {52, 55, red}});
    row("a large tile is anchored bottom left, and the later is on top", start + tiles(cells("-1 0", "11 12")),
        {{16, 16, red}, {16, 47, red}, {32, 16, green}, {63, 47, green}, {16, 48, black}});
    row("in the layer's order", start + tiles(cells("-1 0", "11 12"), "order='left-down'"),
        {{47, 16, red}, {48, 16, green}});
    row("a large tile reaches in from beyond the picture", start + tiles(cells("-3 2", "11")), {{0, 63, red}});
    row("tiles animate", start + tiles(cells("0 0", "8")),
        {{40, 40, red, 0.299}, {40, 40, green, 0.3}, {40, 40, red, 0.4}});
    row("a number that no tileset holds is a placeholder", start + tiles(cells("0 0", "9")),
        {{32, 32, "#ff00c8"}});
    // 0.25 + sqrt(1 - (d / 2)^2) / 2 at d = 1, straight under the light.
    row("tiles take light at each pixel",
        start + tiles(cells("-2 0", "1 1 1 1")) +
            layer("<light position='0.53 1 0.53' range='2' intensity='0.5'/>"),
        {{40, 40, "#ae0000"}, {2, 40, "#400000"}}, "ambient='#404040'");
    row("a backdrop takes only the ambient light",
        start + tiles(cells("-2 0", "1 1 1 1"), "takes-lights='false'") +
            layer("<light position='0.53 1 0.53' range='2'/>"),
        {{40, 40, "#400000"}}, "ambient='#404040'");
    row("flat tiles lie on the ground in perspective, layer over layer",
        sets + "<camera projection='perspective' position='0 4 0' rotation='-90 0 0' fov='90'/>" +
            tiles(cells("0 0", "1 1")) + tiles(cells("1 0", "2")),
        {{36, 36, red}, {44, 36, green}, {28, 36, black}});
}

void addStandingRows() {
    const std::string start = sets + flat;
    const auto wood = [&](const std::string& actor) {
        return start + group(layer(entity("actor", "position='0 0 " + actor + "'")) + tiles(tree(0, 0)),
                             "sort-together='true'");
    };
    // The tree's foot is at z = 1. The actor spans x = 24..39, and the tree 32..47.
    row("an actor passes behind a tree's crown", wood("-1"), {{28, 8, white}, {36, 8, crown}});
    row("and behind its trunk", wood("0.9"), {{28, 40, white}, {36, 40, trunk}, {36, 30, leaves}});
    row("and before it", wood("1.1"), {{36, 40, white}, {44, 40, trunk}, {36, 30, leaves}});
    row("a plain group goes layer by layer",
        start + group(layer(entity("actor", "position='0 0 1.1'")) + tiles(tree(0, 0))), {{36, 40, trunk}});
    row("flat tiles of a sorted group are under all that stands",
        start + group(layer(entity("actor")) + tiles(cells("0 -1", "1")), "sort-together='true'"),
        {{36, 24, white}, {44, 24, red}});
    const std::string water = layer("", "kind='reflection' reflectivity='1'");
    row("a forest is reflected tree by tree", start + water + tiles(tree(-2, -2) + tree(0, -1) + tree(1, 0)),
        {{8, 24, trunk},
         {8, 40, leaves},
         {8, 56, crown},
         {40, 40, trunk},
         {40, 56, leaves},
         {56, 56, trunk},
         {24, 40, black}});
    row("flat tiles are not reflected", start + water + tiles(cells("0 -1", "1")), {{40, 40, black}});
    const std::string ground = tiles(cells("-2 0", "3 3 3 3") + cells("-2 1", "3 3 3 3"));
    row("a standing tile casts a shadow from its foot",
        start + ground + layer("", "kind='shadow' offset='-1 1'") + tiles(tree(1, -1)),
        {{54, 34, black}, {30, 58, black}, {56, 50, blue}, {8, 40, blue}});
    // The light is 1 m behind the foot and 1 m up, so the trunk's top corners fall 1 m on, and twice as far
    // apart.
    row("a light spreads a standing tile's shadow",
        start + ground + layer("", "kind='shadow' source='lights'") + tiles(cells("0 -1", "7")) +
            layer("<light position='0 1 -1' range='1000'/>"),
        {{60, 47, black}, {52, 33, blue}, {30, 47, blue}, {40, 49, blue}});
    row("side-view water takes flat tiles",
        start + tiles(cells("0 -1", "1")) + layer("", "kind='reflection' waterline='0.5' reflectivity='1'"),
        {{40, 47, black}, {40, 48, red}});
}

void addLookRows() {
    const std::string start = sets + flat;
    const std::string one = cells("0 0", "1");
    const std::string grey = layer(quad("#808080", "rotation='-90 0 0' scale='40 40 1'"));
    row("a group hands down its tint, opacity and offset",
        start + group(tiles(cells("0 0", "4"), "tint='#ff80ff' shift='-1 0'") + layer(entity("actor")),
                      "tint='#80ffff' opacity='0.5' shift='0 0.5'"),
        {{16, 40, "#404080"}, {32, 24, "#408080"}, {32, 23, black}});
    row("a hidden group hides its layers and their lights",
        start + tiles(one) + group(tiles(cells("0 0", "2")) + layer("<light/>"), "visible='false'"),
        {{40, 40, "#400000"}}, "ambient='#404040'");
    row("add", start + grey + tiles(cells("0 0", "7"), "blend='add'"), {{40, 40, "#ffc080"}});
    row("multiply", start + grey + group(tiles(cells("0 0", "7 4")), "blend='multiply'"),
        {{40, 40, "#402000"}, {60, 44, "#808080"}});
    row("meshes take the blend and the tint",
        start + grey + layer(quad("#404040", "position='0 1 0'"), "blend='add' tint='#00ffff'"),
        {{32, 16, "#80c0c0"}});
    row("parallax",
        sets + "<camera position='2 0 0'/>" + tiles(one, "parallax='0.5 1'") +
            layer(entity("actor"), "parallax='0 0'"),
        {{16, 40, red}, {15, 40, black}, {24, 24, white}});
    row("parallax about an origin", sets + "<camera position='2 0 0'/>" + tiles(one, "parallax='0.5 1'"),
        {{0, 40, red}, {16, 40, black}}, "parallax-origin='2 0'");
    row("an image layer lies at its offset",
        start + layer("", "kind='image' image='large.png' shift='-1 0' color-key='#00ff00'"),
        {{16, 32, red}, {15, 32, black}, {16, 31, black}, {48, 32, black}});
    row("and may repeat", start + layer("", "kind='image' image='large.png' repeat-x='true'"),
        {{0, 32, green}, {32, 32, red}, {0, 31, black}});
    row("a sprite animates, and an instance picks the animation",
        start +
            layer(entity("runner") +
                  "<entity def='runner.edef' position='1 0 0'><override node='art' animation=''/></entity>"),
        {{32, 24, red}, {32, 24, green, 0.1}, {32, 24, red, 0.3}, {48, 24, blue, 0.1}});
}

} // namespace

/// Tiles, groups, image layers and animation, in scenes whose colours follow from docs/formats.md.
class TilePixelTest : public QObject {
    Q_OBJECT

    Studio studio_;
    TempFolder folder_;

    static void fill(Image& image, const PixelRect& rect, const char* color) {
        for (int y = rect.y; y < rect.end().y; ++y) {
            std::fill_n(&image.at({rect.x, y}), rect.width, *parseColor(color));
        }
    }

private slots:
    void initTestCase() {
        Image small({128, 16});
        for (int x = 0; const char* color : {red, green, blue, "#00000000", crown, leaves, trunk}) {
            fill(small, {16 * x++, 0, 16, 16}, color);
        }
        fill(small, {48, 0, 8, 4}, white);
        Image large({64, 32}, *parseColor(green));
        fill(large, {0, 0, 32, 32}, red);
        folder_.write("small.png", small);
        folder_.write("large.png", large);
        folder_.write("white.png", Image({16, 16}, Color()));
        folder_.write("small.tileset",
                      "<tileset src='small.png'><tile at='4 0' stand='2'/><tile at='5 0' stand='1'/><tile "
                      "at='6 0' stand='0'/>"
                      "<tile at='7 0'><frame tile='0 0' ms='300'/><frame tile='1 0'/></tile></tileset>");
        folder_.write("large.tileset", "<tileset src='large.png' tile='32 32'/>");
        folder_.write("actor.edef", "<edef><mtree><sprite src='white.png'/></mtree></edef>");
        folder_.write(
            "runner.edef",
            "<edef><mtree><sprite name='art' src='small.png' rect='32 0 16 16' animation='run'><animation "
            "name='run'>"
            "<frame rect='0 0 16 16'/><frame rect='16 0 16 16' ms='200'/></animation></sprite></mtree></edef>");
    }

    void draws_data() {
        addProbeColumns();
        addFlatRows();
        addStandingRows();
        addLookRows();
    }

    void draws() { checkProbes(studio_, folder_); }

    void noZoomShowsASeam() {
        TestMap level(folder_,
                      "<map pixels-per-unit='23' background='#0000ff'>" + sets + flat + tiles("") + "</map>");
        level.apply(changeLayer(level.map, 0, [](Layer& ground) {
            for (int y = -300; y < 300; ++y) {
                ground.tiles.writeRow({-300, y}, std::vector<Cell>(600, 1));
            }
        }));
        std::mt19937 random(1);
        std::uniform_real_distribution<float> share(0, 1);
        for (int round = 0; round < 60; ++round) {
            const Camera camera{.position = {share(random) * 9, 0, share(random) * 9},
                                .zoom = 0.02F * std::pow(300.0F, share(random))};
            level.apply({.cameras = std::vector{camera}});
            QVERIFY2(wrongShare(Image(side * 2, *parseColor(red)), studio_.picture(level.scene, side * 2)) == 0,
                     qPrintable(QString::number(camera.zoom)));
        }
    }

    void aFarViewCostsFewQuadsAndFollowsEdits() {
        TestMap level(folder_, "<map>" + sets + "<camera zoom='0.0625'/>" + tiles("") + "</map>");
        const auto paint = [&](const PixelRect& area, Cell cell) {
            level.apply(changeLayer(level.map, 0, [&](Layer& ground) {
                for (int y = area.y; y < area.end().y; ++y) {
                    ground.tiles.writeRow({area.x, y}, std::vector<Cell>(area.width, cell));
                }
            }));
        };
        paint({-200, -200, 400, 400}, 1);
        QCOMPARE_LE(studio_.stats(level.scene, side).triangles, 8);
        paint({3, -5, 1, 1}, 2);
        Image expected(side, *parseColor(red));
        expected.at({35, 27}) = *parseColor(green);
        QCOMPARE(wrongShare(expected, studio_.picture(level.scene, side)), 0.0);
    }

    void aSheetThatGrowsKeepsItsTiles() {
        const TempFolder folder;
        Image sheet({32, 32}, *parseColor(red));
        fill(sheet, {0, 16, 16, 16}, green);
        folder.write("sheet.png", sheet);
        folder.write("sheet.tileset", "<tileset src='sheet.png'/>");
        const std::string map = "<map><tileset src='sheet.tileset' first='1' size='2 2'/>" + flat +
                                tiles(cells("0 0", "3 4")) + "</map>";
        const Image before = studio_.picture(TestMap(folder, map).scene, side);
        QCOMPARE(before.at({40, 40}), *parseColor(green));
        Image grown({80, 48}, *parseColor(red));
        fill(grown, {0, 16, 16, 16}, green);
        folder.write("sheet.png", grown);
        QCOMPARE(wrongShare(before, studio_.picture(TestMap(folder, map).scene, side)), 0.0);
    }
};

QTEST_GUILESS_MAIN(TilePixelTest)
#include "TilePixelTest.moc"
