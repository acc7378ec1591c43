#include "tests/render/Probes.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestMap.h"

using namespace tarn;
using namespace tarn::test;

namespace {

void addLayerRows() {
    const std::string nearRed = entity("red", "position='0 0 0.25'");
    const std::string green = entity("green");
    row("nearer is in front", flat + layer(nearRed + green), {{32, 26, "#ff0000"}});
    row("at one depth the later is in front", flat + layer(entity("red") + green), {{32, 26, "#00ff00"}});
    row("lifting does not bring forward", flat + layer(nearRed + entity("green", "position='0 0.5 0'")),
        {{32, 22, "#ff0000"}, {32, 10, "#00ff00"}});
    row("sort by file", flat + layer(nearRed + green, "sort='file'"), {{32, 26, "#00ff00"}});
    row("a later layer paints over", flat + layer(nearRed) + layer(green), {{32, 26, "#00ff00"}});
    row("perspective tests depth across layers",
        ahead + layer(quad("#ff0000", "position='0 0 1'")) + layer(quad("#00ff00")), {{32, 32, "#ff0000"}});
    const auto box = [](const std::string& color, const std::string& attributes = {}) {
        return "<geometry shape='box' color='" + color + "' " + attributes + "/>";
    };
    row("at one depth a later box is in front of a quad",
        flat + layer(quad("#ff0000", "position='0 0.5 0' rotation='-90 0 0'") + box("#00ff00")),
        {{32, 24, "#00ff00"}});
    row("at one depth a later quad is in front of a box",
        flat + layer(box("#00ff00") + quad("#ff0000", "position='0 0.5 0' rotation='-90 0 0'") +
                     box("#0000ff", "position='0.75 0 0'")),
        {{30, 24, "#ff0000"}, {38, 24, "#0000ff"}});
    row("a high layer does not show through a far wall",
        "<camera projection='perspective' position='0 0 100'/>" + layer(box("#00ff00", "scale='40 40 0.2'")) +
            repeated(layer(""), 9) + layer(quad("#ff0000", "scale='20 20 1' position='0 0 -0.2'")),
        {{32, 32, "#00ff00"}});
    row("opacity multiplies each object", flat + layer(entity("red") + green, "opacity='0.5'"),
        {{32, 26, "#408000"}});
    row("opacity fades a box once", ahead + layer("<geometry shape='box'/>", "opacity='0.25'"),
        {{32, 32, "#404040"}});
    row("a hidden layer", flat + layer(green, "visible='false'"), {{32, 26, "#000000"}});
    row("a hidden object", flat + layer(entity("green", "hidden='true'")), {{32, 26, "#000000"}});
    row("hidden lights are out",
        flat + layer(entity("white") + "<light hidden='true'/>") + layer("<light/>", "visible='false'"),
        {{32, 26, "#202020"}}, "ambient='#202020'");
}

void addShapeRows() {
    row("a sprite is pixel for pixel", flat + layer(entity("halves")),
        {{23, 16, "#000000"},
         {24, 15, "#000000"},
         {24, 16, "#ff0000"},
         {31, 31, "#ff0000"},
         {32, 31, "#00ff00"},
         {39, 31, "#00ff00"},
         {40, 31, "#000000"},
         {39, 32, "#000000"}});
    row("halves round down", flat + layer(entity("halves", "position='0.03125 0 0.03125'")),
        {{24, 16, "#ff0000"},
         {31, 31, "#ff0000"},
         {32, 31, "#00ff00"},
         {40, 31, "#000000"},
         {39, 32, "#000000"}});
    row("a negative scale flips a sprite", flat + layer(entity("halves", "scale='-1 1 1'")),
        {{26, 26, "#00ff00"}, {38, 26, "#ff0000"}});
    row("a negative scale keeps a front", ahead + layer(quad("#ff0000", "scale='-1 1 1'")),
        {{32, 32, "#ff0000"}});
    row("a back is not drawn", ahead + layer(quad("#ff0000", "rotation='0 180 0'")), {{32, 32, "#000000"}});
    row("a billboard turns to the eye", ahead + layer(entity("halves", "rotation='0 90 0'")),
        {{29, 28, "#ff0000"}, {34, 28, "#00ff00"}});
    row("other sprites are two-sided",
        ahead + layer("<entity def='halves.edef' rotation='0 180 0'><override node='art' "
                      "billboard='false'/></entity>"),
        {{29, 28, "#00ff00"}, {34, 28, "#ff0000"}});
    row("an override is for one instance",
        flat + layer("<entity def='red.edef'><override node='art' color='#0000ff'/></entity>" +
                     entity("red", "position='1 0 0'")),
        {{32, 26, "#0000ff"}, {48, 26, "#ff0000"}});
    row("mesh alpha counts only when transparent",
        flat + layer(entity("pane") + entity("pane", "position='1 0 0' flags='transparent'")),
        {{32, 32, "#ffffff"}, {48, 32, "#404040"}});
    const std::vector<Probe> checks{{25, 17, "#ff00c8"}, {29, 17, "#300030"}};
    row("a missing image", flat + layer(entity("imageless")), checks);
    row("a missing texture", flat + layer(quad("#ffffff", "texture='gone.png' position='0 0.5 0'")), checks);
    row("a missing definition", flat + layer(entity("gone", "position='0 0 -0.5'")), checks);
    row("a missing model", flat + layer("<geometry src='gone.glb' position='0 0 -0.5'/>"), checks);
    row("linear filtering blends texels",
        "<camera zoom='8'/>" + layer(entity("halves", "position='0.00390625 0 0.5'")), {{32, 32, "#808000"}},
        "filter='linear'");
    const std::string leftHalf =
        layer("<entity def='halves.edef'><override node='art' rect='0 0 8 16'/></entity>" +
              entity("green", "position='0 0 -0.01' scale='0.1 0.1 1'"));
    row("linear filtering stays within the rect", "<camera zoom='4'/>" + leftHalf,
        {{16, 10, "#ff0000"}, {47, 10, "#ff0000"}, {47, 31, "#ff0000"}}, "filter='linear'");
    row("and so do its mipmaps", "<camera zoom='0.25'/>" + leftHalf, {{31, 28, "#ff0000"}, {32, 31, "#ff0000"}},
        "filter='linear'");
}

void addLightRows() {
    const std::string dark = "ambient='#000000'";
    const std::string white = entity("white");
    row("falloff is measured once, to the origin", flat + layer(white + "<light position='3 0 0' range='5'/>"),
        {{24, 16, "#cccccc"}, {39, 31, "#cccccc"}}, dark);
    // The centres of these pixels are 3/32 and 5/32 of a metre from the light.
    row("surface lighting is measured at each pixel",
        flat + layer(entity("house") + "<light position='0.03125 0.53125 0.09375' range='0.15625'/>"),
        {{32, 23, "#cccccc"}, {34, 23, "#000000"}}, dark);
    row("unlit", flat + layer(entity("white", "flags='unlit'")), {{32, 26, "#ffffff"}}, dark);
    row("only the final colour is clamped", flat + layer(entity("grey") + "<light intensity='2'/>"),
        {{32, 26, "#c0c0c0"}});
    row("the nearest lights win",
        flat +
            layer(white + "<light color='#ff0000' position='4 0 0'/><light color='#00ff00' position='3 0 0'/>"),
        {{32, 26, "#00cc00"}}, dark + " entity-lights='1'");
    row("a tie goes to the earlier",
        flat + layer(white +
                     "<light color='#ff0000' position='-3 0 0'/><light color='#00ff00' position='3 0 0'/>"),
        {{32, 26, "#cc0000"}}, dark + " entity-lights='1'");
    // Each gives 0.8 * 0.0625 = 0.05.
    const std::string twelve = repeated("<light position='0 0 3' intensity='0.0625'/>", 12);
    row("an entity takes four lights", flat + layer(entity("pane") + twelve), {{32, 32, "#333333"}}, dark);
    row("or eight", flat + layer(entity("pane") + twelve), {{32, 32, "#666666"}}, dark + " entity-lights='8'");
    row("geometry takes them all", flat + layer(quad("#ffffff") + twelve), {{32, 32, "#999999"}}, dark);
    row("a negative scale is lit on its front", flat + layer(quad("#ffffff", "scale='-1 1 1'") + twelve),
        {{32, 32, "#999999"}}, dark);
    row("a light behind a face gives nothing", flat + layer(quad("#ffffff") + "<light position='0 0 -1'/>"),
        {{32, 32, "#000000"}}, dark);
}

void addWaterRows() {
    const std::string water = layer("", "kind='reflection' reflectivity='0.5'");
    const std::string red = layer(entity("red"));
    row("water mirrors about the foot line", flat + water + red,
        {{32, 32, "#800000"}, {32, 47, "#800000"}, {32, 48, "#000000"}});
    row("a lifted reflection moves away", flat + water + layer(entity("red", "position='0 0.5 0'")),
        {{32, 39, "#000000"}, {32, 40, "#800000"}, {32, 55, "#800000"}});
    row("reflections do not show through each other", flat + water + layer(entity("red") + entity("green")),
        {{32, 40, "#008000"}});
    row("water ignores earlier layers", flat + red + water, {{32, 40, "#000000"}});
    row("an entity may opt out", flat + water + layer(entity("red", "reflected='false'")),
        {{32, 26, "#ff0000"}, {32, 40, "#000000"}});
    row("what is under water is not reflected", flat + water + layer(entity("red", "position='0 -0.5 0'")),
        {{32, 22, "#000000"}, {32, 44, "#000000"}});
    row("hidden water", flat + layer("", "kind='reflection' visible='false'") + red, {{32, 40, "#000000"}});
    // Full from x = -1 to 0, and clear from 0 to 1.
    const std::string masked =
        layer("", "kind='reflection' reflectivity='1' mask='mask.png' origin='-1 0' size='2 0.5'") +
        layer(entity("red", "scale='4 1 1'"));
    row("a mask covers its ground", flat + masked,
        {{14, 34, "#000000"}, {17, 34, "#ff0000"}, {36, 34, "#000000"}, {17, 42, "#000000"}});
    row("and stays there when the camera moves", "<camera position='-1 0 1'/>" + masked,
        {{30, 18, "#000000"}, {33, 18, "#ff0000"}, {52, 18, "#000000"}});
}

void addShadowRows() {
    const std::string ground = layer(quad("#ffffff", "rotation='-90 0 0' scale='40 40 1'"));
    const std::string sun = layer("", "kind='shadow' offset='1 1' opacity='0.5'");
    row("a shadow leans by its offset, and overlaps are no darker",
        flat + ground + sun + layer(entity("red") + entity("red")),
        {{44, 44, "#808080"}, {30, 44, "#ffffff"}, {44, 49, "#ffffff"}});
    row("noshadow and earlier layers cast none",
        flat + ground + layer(entity("red")) + sun + layer(entity("red", "flags='noshadow'")),
        {{44, 44, "#ffffff"}});
    row("a shadow comes in from beyond the picture",
        flat + ground + layer("", "kind='shadow' offset='0 3' color='#0000ff'") +
            layer(entity("red", "position='0 0 -3'")),
        {{32, 20, "#0000ff"}, {32, 34, "#ffffff"}});
    row("a shadow in perspective",
        "<camera projection='perspective' position='0 4 0' rotation='-90 0 0' fov='90'/>" + ground + sun +
            layer("<entity def='red.edef' scale='2 2 1'><override node='art' billboard='false'/></entity>"),
        {{44, 44, "#808080"}, {20, 44, "#ffffff"}});
    // The light is 1 m away along the ground and 1 m up, so the offset is 1, and falloff(sqrt 2) at range 2 is
    // 0.707.
    const std::string byLights = flat + ground + layer("", "kind='shadow' source='lights'");
    const std::string lamp = "<light position='0 1 -1' range='2' ";
    row("a light throws a shadow away from itself", byLights + layer(entity("red") + lamp + "/>"),
        {{32, 46, "#4b4b4b"}, {32, 49, "#ffffff"}});
    row("a low light's shadow is cut to twice the height",
        byLights + layer(entity("red", "scale='1 0.5 1'") + "<light position='0 0.01 -1' range='1000'/>"),
        {{32, 46, "#000000"}, {32, 49, "#ffffff"}});
    row("a light with no shadows throws none", byLights + layer(entity("red") + lamp + "shadows='false'/>"),
        {{32, 46, "#ffffff"}});
}

void addSideWaterRows() {
    const std::string lake = layer("", "kind='reflection' waterline='0.5' reflectivity='1'");
    row("side-view water flips the layers before it about its line",
        flat + layer(entity("red")) + lake + layer(entity("green", "position='1.5 0 0'")),
        {{32, 47, "#000000"}, {32, 48, "#ff0000"}, {32, 63, "#ff0000"}, {56, 56, "#000000"}});
    row("a jumping sprite's reflection sinks", flat + layer(entity("red", "position='0 0.5 0'")) + lake,
        {{32, 55, "#000000"}, {32, 56, "#ff0000"}});
    row("side-view water takes what is beyond the picture",
        flat + layer(entity("red", "position='0 0 -2.5'")) +
            layer("", "kind='reflection' waterline='-1.5' reflectivity='0.5'"),
        {{32, 30, "#800000"}, {32, 20, "#000000"}});
    row("water's colour is lit, and lies under the reflection",
        flat + layer("", "kind='reflection' reflectivity='0.5' water-color='#0000ff'") +
            layer(entity("red", "flags='unlit'")),
        {{32, 40, "#800040"}, {10, 40, "#000080"}}, "ambient='#808080'");
    // Rows 35 and 43 are at a crest and a trough, where sin is 0.98 and -0.98: a push of 4 pixels each way.
    row("ripples push the reflection sideways",
        flat + layer("", "kind='reflection' reflectivity='1' ripple='0.25'") + layer(entity("red")),
        {{19, 35, "#000000"},
         {20, 35, "#ff0000"},
         {35, 35, "#ff0000"},
         {36, 35, "#000000"},
         {27, 43, "#000000"},
         {28, 43, "#ff0000"},
         {43, 43, "#ff0000"}});
}

void addMirrorRows() {
    const std::string mirror = entity("mirror", "scale='4 4 1'");
    const std::string behindTheEye = quad("#ff0000", "position='0 0 6' rotation='0 180 0' scale='40 40 1'");
    row("a mirror shows what is behind the eye", ahead + layer(mirror + behindTheEye),
        {{32, 32, "#ff0000"}, {4, 4, "#000000"}});
    row("and nothing from behind its glass",
        ahead + layer(mirror + behindTheEye + entity("green", "position='0 -0.5 -0.01'") +
                      "<geometry shape='box' position='0 0 -0.51'/>"),
        {{32, 32, "#ff0000"}});
    row("past the budget it shows the fallback", ahead + layer(mirror + behindTheEye), {{32, 32, "#123456"}},
        "max-mirrors='0' mirror-fallback='#123456'");
    row("surface alpha mixes over the reflection, even if transparent",
        ahead + layer(entity("pane", "flags='reflective|transparent'") + behindTheEye), {{32, 32, "#ff4040"}});
}

} // namespace

/// Small scenes whose colours follow from the formulas in docs/formats.md.
class PixelTest : public QObject {
    Q_OBJECT

    Studio studio_;
    TempFolder folder_;

    Image pictureOf(const std::string& content, ivec2 size = side, int samples = 1) {
        return studio_.picture(TestMap(folder_, "<map>" + content + "</map>").scene, size, samples);
    }

    FrameStats statsOf(const std::string& content) {
        return studio_.stats(TestMap(folder_, "<map>" + content + "</map>").scene, side);
    }

    void define(const std::string& name, const std::string& node, const std::string& attributes = {}) {
        folder_.write(name + ".edef",
                      "<edef><mtree " + attributes + "><" + node + " name='art'/></mtree></edef>");
    }

private slots:
    void initTestCase() {
        Image halves({16, 16}, {255, 0, 0});
        Image mask({16, 16}, {255, 255, 255});
        for (int i = 0; i < 8 * 16; ++i) {
            halves.at({8 + i % 8, i / 8}) = {0, 255, 0};
            mask.at({8 + i % 8, i / 8}) = {0, 0, 0};
        }
        folder_.write("halves.png", halves);
        folder_.write("mask.png", mask);
        folder_.write("white.png", Image({16, 16}, {255, 255, 255}));
        define("white", "sprite src='white.png'");
        define("grey", "sprite src='white.png' color='#404040'");
        define("red", "sprite src='white.png' color='#ff0000'");
        define("green", "sprite src='white.png' color='#00ff00'");
        define("halves", "sprite src='halves.png'");
        define("imageless", "sprite src='gone.png'");
        define("house", "sprite src='white.png'", "lighting='surface'");
        define("pane", "mesh shape='quad' color='#ffffff40'");
        define("mirror", "mesh shape='quad' color='#ffffff00'", "flags='reflective'");
    }

    void draws_data() {
        addProbeColumns();
        addLayerRows();
        addShapeRows();
        addLightRows();
        addWaterRows();
        addShadowRows();
        addSideWaterRows();
        addMirrorRows();
    }

    void ripplesMoveWithTime() {
        const TestMap level(folder_, "<map>" + flat +
                                         layer("", "kind='reflection' reflectivity='1' ripple='0.25'") +
                                         layer(entity("red")) + "</map>");
        const auto at = [&](double seconds) { return studio_.picture(level.scene, side, 1, seconds); };
        // At the default speed, one second is half a wave.
        QCOMPARE(at(1).at({27, 35}), (Color{0, 0, 0}));
        QCOMPARE(at(1).at({43, 35}), (Color{255, 0, 0}));
        QCOMPARE(wrongShare(at(0), at(2e6)), 0.0);
    }

    void draws() { checkProbes(studio_, folder_); }

    void anOddSizeOnlyAddsARowAndAColumn() {
        const Image even = pictureOf(flat + layer(entity("halves")));
        Image expected(side + 1, {0, 0, 0});
        for (int y = 0; y < side.y; ++y) {
            std::copy_n(&even.at({0, y}), side.x, &expected.at({0, y}));
        }
        QCOMPARE(wrongShare(expected, pictureOf(flat + layer(entity("halves")), side + 1)), 0.0);
    }

    void theLaterOfTwoLayersInOnePlaneShows() {
        const std::string under = layer(quad("#ff0000", "rotation='-90 30 0' scale='13 13 1'"));
        const std::string over = layer(quad("#00ff00", "rotation='-90 0 0' scale='40 40 1'"));
        QVERIFY(wrongShare(pictureOf(aslant + over), pictureOf(aslant + over + under)) > 0.1);
        QCOMPARE(wrongShare(pictureOf(aslant + over), pictureOf(aslant + under + over)), 0.0);
    }

    void aMirrorWinsOverAWallInItsPlane() {
        const std::string mirror = layer(entity("mirror", "rotation='0 10 0' scale='5 5 1'"));
        const auto wall = [](const char* position) {
            return layer(
                quad("#ff0000", fmt::format("position='{}' rotation='0 10 0' scale='90 90 1'", position)));
        };
        const Image expected = pictureOf(aslant + mirror + wall("0 0 -0.05"));
        QVERIFY(std::ranges::count(expected.pixels, Color{0, 0, 0}) > 400);
        QCOMPARE(wrongShare(expected, pictureOf(aslant + mirror + wall("0 0 0"))), 0.0);
    }

    void samplesSmoothEdgesInReflectionsToo() {
        const std::string scene = flat + layer("", "kind='reflection' reflectivity='1'") +
                                  layer(quad("#ffffff", "position='0 1 0' rotation='0 0 20'"));
        const auto greysIn = [](const Image& picture, int firstRow) {
            return std::ranges::count_if(std::span(&picture.at({0, firstRow}), side.x * side.y / 2),
                                         [](Color pixel) { return pixel.r > 0 && pixel.r < 255; });
        };
        for (const int firstRow : {0, 32}) {
            QCOMPARE(greysIn(pictureOf(scene), firstRow), 0);
            QCOMPARE_GT(greysIn(pictureOf(scene, side, 4), firstRow), 30);
        }
    }

    void spritesOfManyImagesAreOneDraw() {
        std::string sprites;
        for (int i = 0; i < 50; ++i) {
            const std::string name = fmt::format("tiny{}", i);
            folder_.write(name + ".png", Image({4, 4}, {9, 9, 9}));
            define(name, "sprite src='" + name + ".png'");
            sprites += entity(name);
        }
        const FrameStats stats = statsOf(flat + layer(sprites + entity("red", "position='50 0 0'")));
        QCOMPARE(stats.drawCalls, 1);
        QCOMPARE(stats.triangles, 100);
    }

    void meshesAreOneDrawForEachShape() {
        const FrameStats stats = statsOf(
            ahead + layer(repeated(
                        "<geometry shape='box'/>" + entity("pane") + entity("pane", "position='0 0 9'"), 200)));
        QCOMPARE(stats.drawCalls, 2);
        QCOMPARE(stats.triangles, 200 * (12 + 2));
    }

    void aFrameHasAtMost32Reflections() {
        const std::string facing = entity("mirror", "scale='9 9 1'") +
                                   entity("mirror", "position='0 0 6' rotation='0 180 0' scale='9 9 1'");
        const TestMap hall(folder_, "<map max-mirrors='3' mirror-depth='8'>" + ahead +
                                        layer(repeated(facing, 3)) + "</map>");
        QCOMPARE(studio_.stats(hall.scene, side).views, 33);
    }
};

QTEST_GUILESS_MAIN(PixelTest)
#include "PixelTest.moc"
