#include "model/scene/Views.h"
#include "tests/render/Probes.h"
#include "tests/support/TestMap.h"

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

/// A grid of rooms, of which some are missing, L-shaped, taller or open to the sky, with doorways, windows,
/// cellars, mirrors and boxes anywhere.
std::string anyRooms(std::mt19937& random) {
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const auto color = [&] {
        return formatColor(
            {static_cast<std::uint8_t>(40 + below(200)), static_cast<std::uint8_t>(below(256)), 128});
    };
    std::string text;
    for (int cell = 0; cell < 16; ++cell) {
        const int x = cell % 4 * 4;
        const int z = cell / 4 * 4;
        if (below(8) > 0) {
            const std::string corner =
                below(4) == 0 ? fmt::format("{0} {1}, {2} {1}, {2} {3}", x + 4, z + 3, x + 3, z + 4)
                              : fmt::format("{} {}", x + 4, z + 4);
            text += fmt::format("<room points='{0} {1}, {2} {1}, {4}, {0} {3}' height='{5}' ceiling='{6}' "
                                "wall-color='{7}' floor-color='{8}'><wall index='{9}' open='true'/></room>",
                                x, z, x + 4, z + 4, corner, 3 + below(2), below(9) > 0, color(), color(),
                                below(24));
        }
        if (below(3) == 0) { // A cellar, which may lie a slab's thickness lower.
            const double top = -0.5 * below(2);
            text += fmt::format(
                "<room points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' floor='-3' height='{4}' wall-color='{5}'/>",
                x, z, x + 4, z + 4, 3 + top, color());
            text += fmt::format("<hatch points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' bottom='{4}'/>", x + 1,
                                z + below(2), x + 3 + below(3), z + 3, top);
        }
        for (const ivec2 along : {ivec2(1, 0), ivec2(0, 1)}) {
            const ivec2 from = ivec2(x, z) + along * below(2);
            text +=
                below(4) == 0
                    ? ""
                    : fmt::format("<portal from='{} {}' to='{} {}' bottom='{}' top='{}' frame-width='0.1'/>",
                                  from.x, from.y, from.x + 2 * along.x, from.y + 2 * along.y, below(2),
                                  2.5 + below(2));
        }
        text += fmt::format("<geometry shape='box' color='{}' position='{} 0.7 {}' rotation='9 20 0'/>",
                            color(), x + below(40) / 10.0, z + below(40) / 10.0);
        text += below(3) > 0
                    ? ""
                    : entity("mirror", fmt::format("position='{} 1.5 {}' rotation='0 {} 0' scale='2 2 1'",
                                                   x + 2, z + below(3), 45 * below(8)));
    }
    return text;
}

const std::string twoRooms = "<room points='-4 0, 0 0, 0 4, -4 4'/><room points='0 0, 4 0, 4 4, 0 4'/>";

} // namespace

/// Rooms, what their walls hide, and the shadows of meshes.
class RoomTest : public QObject {
    Q_OBJECT

    Studio studio_;
    TempFolder folder_;

private slots:
    void initTestCase() {
        folder_.write("white.png", Image({16, 16}, Color()));
        folder_.write("white.edef", "<edef><mtree><sprite src='white.png'/></mtree></edef>");
        folder_.write("box.edef", "<edef><mtree><mesh shape='box'/></mtree></edef>");
        folder_.write("lamp.edef", "<edef><mtree><mesh shape='box'/><light range='1000'/></mtree></edef>");
        folder_.write("mirror.edef",
                      "<edef><mtree flags='reflective'><mesh shape='quad' color='#ffffff20'/></mtree></edef>");
    }

    void draws_data() {
        addProbeColumns();
        const std::string dark = "ambient='#000000'";
        const std::string lamp = "<light position='0 0 3' range='1000'/>";
        const auto lit = [&](const std::string& between) {
            return ahead + layer(quad("#ffffff", "scale='9 9 1'") + between + lamp);
        };
        const std::string block = "position='1 0 1.5' scale='0.2 0.2 0.01' ";
        row("a mesh blocks a light", lit(entity("box", block)), {{48, 32, "#000000"}, {32, 32, "#ffffff"}},
            dark);
        row("unless it is noshadow", lit(entity("box", block + "flags='noshadow'")), {{48, 32, "#d3d3d3"}},
            dark);
        row("a light's own entity lets it out",
            ahead + layer(quad("#ffffff", "scale='9 9 1'") + entity("lamp", "position='0 0 9'")),
            {{32, 32, "#ffffff"}}, dark);
        row("a wall keeps light from a sprite",
            flat + layer(twoRooms + "<light position='-1 1 1' range='1000'/>" +
                         entity("white", "position='1 0 1'") + entity("white", "position='-1 0 1'")),
            {{48, 40, "#000000"}, {16, 40, "#ffffff"}}, dark);
        row("but not through its doorway",
            flat + layer(twoRooms + "<portal from='0 0.5' to='0 2'/><light position='-1 1 1' range='1000'/>" +
                         entity("white", "position='1 0 1'")),
            {{48, 40, "#ffffff"}}, dark);
        row("water shows on a room's floor, and the ground does not",
            aslant + layer(quad("#00ff00", "rotation='-90 0 0' scale='99 99 1'")) +
                layer("", "kind='reflection' reflectivity='0.5'") +
                layer("<room points='-9 -9, 12 -9, 12 12, -9 12' floor-color='#0000ff' "
                      "ceiling-color='#ff0000'/>"),
            {{32, 60, "#80007f"}, {8, 56, "#80007f"}});
    }

    void waterBehindWallsHasNoView() {
        const auto viewsFrom = [&](const std::string& x) {
            const TestMap level(
                folder_,
                "<map><camera projection='perspective' position='" + x +
                    " 1 3'/><layer kind='reflection' mask='pool.png' origin='1 -3' size='2 2'/><layer><room "
                    "points='-4 -4, 0 -4, 0 4, -4 4'/><room points='0 -4, 4 -4, 4 4, 0 4'/></layer></map>");
            return findViews(level.scene, {level.map.cameras.front(), 16, {64, 64}}).size();
        };
        folder_.write("pool.png", Image({2, 2}, {255, 255, 255}));
        QCOMPARE(viewsFrom("0.5"), 2U);
        QCOMPARE(viewsFrom("-0.5"), 1U);
    }

    void draws() { checkProbes(studio_, folder_); }

    void holesLeaveJustTheirAreaOutOfAFloor() {
        std::mt19937 random(3);
        for (int round = 0; round < 300; ++round) {
            const Points outline{{0, 0}, {4, 0}, {8, 0}, {8, 5}, {5, 5}, {5, 8}, {0, 8}};
            std::vector<Points> holes(1 + random() % 4);
            for (Points& hole : holes) {
                const vec2 low(random() % 8, random() % 8);
                const vec2 high = low + vec2(1 + random() % 2, 1 + random() % 2);
                hole = random() % 2 ? Points{low, {high.x, low.y}, high, {low.x, high.y}}
                                    : Points{low, high, {high.x, low.y}};
            }
            const std::vector<Points> pieces = withoutHoles(outline, holes);
            for (int i = 0; i < 16 * 16; ++i) {
                const vec2 point = vec2(ivec2(i % 16, i / 16)) / 2.0F + vec2(0.1234F, 0.3217F);
                const auto holdsIt = [&](const Points& polygon) { return encloses(polygon, point); };
                QVERIFY2(std::ranges::count_if(pieces, holdsIt) ==
                             (holdsIt(outline) && std::ranges::none_of(holes, holdsIt)),
                         std::to_string(round).c_str());
            }
        }
    }

    void cullingChangesNoPicture() {
        constexpr ivec2 size(96, 64);
        std::mt19937 random(5);
        std::uniform_real_distribution<float> share(0, 1);
        std::array<std::int64_t, 2> triangles{};
        for (int round = 0; round < 12; ++round) {
            TestMap level(folder_,
                          "<map mirror-depth='2' background='#ff00ff'>" + layer(anyRooms(random)) + "</map>");
            for (int view = 0; view < 12; ++view) {
                vec3 place{share(random) * 18 - 1, share(random) * 4.6F - 1.4F, share(random) * 18 - 1};
                place.x = view % 4 == 0 ? roundTo(place.x, 4) + 0.02F : place.x; // In a wall, or a doorway.
                level.apply({.cameras = std::vector<Camera>{
                                 {.projection = Projection::Perspective,
                                  .position = place,
                                  .rotation = {share(random) * 80 - 40, share(random) * 360, 0}}}});
                std::array<Image, 2> pictures;
                for (const bool culls : {false, true}) {
                    studio_.renderer().setCullsByRooms(culls);
                    pictures[culls] = studio_.picture(level.scene, size);
                    triangles[culls] += studio_.stats(level.scene, size).triangles;
                }
                // Where two rooms' walls meet in a line, a pixel may go to either.
                QVERIFY2(wrongShare(pictures[0], pictures[1]) < 0.0005, level.text().c_str());
            }
        }
        QCOMPARE_LT(triangles[1], triangles[0]);
    }

    void theNextRoomLeavesNoSpecksInCorners() {
        studio_.renderer().setCullsByRooms(false);
        for (int yaw = -100; yaw < -60; yaw += 3) {
            const TestMap level(
                folder_,
                fmt::format("<map><camera projection='perspective' position='-9 1.5 1.7' rotation='-7 {} 0'/>",
                            yaw) +
                    layer("<room points='-10 0, 0 0, 0 4, -10 4' wall-color='#000000' floor-color='#000000' "
                          "ceiling-color='#000000'/><room points='0 0, 4 0, 4 4, 0 4'/>") +
                    "</map>");
            QCOMPARE(wrongShare(Image({400, 300}, {0, 0, 0}), studio_.picture(level.scene, {400, 300})), 0.0);
        }
        studio_.renderer().setCullsByRooms(true);
    }

    void noLightLeaksThroughAWall() {
        for (const char* light : {"-1 2 1", "-0.2 0.3 3.7", "-3.5 2.8 0.2"}) {
            const TestMap level(folder_, "<map ambient='#000000'><camera projection='perspective' "
                                         "position='3.5 1.5 2' rotation='0 90 0' fov='80'/>" +
                                             layer(twoRooms + "<light range='20' position='" + light + "'/>") +
                                             "</map>");
            QCOMPARE(wrongShare(Image({400, 300}, {0, 0, 0}), studio_.picture(level.scene, {400, 300}), {0, 2}),
                     0.0);
        }
    }

    void aShadowMapIsKeptUntilSomethingInRangeChanges() {
        TestMap level(
            folder_, "<map>" + aslant +
                         layer("<geometry id='near' shape='box'/><geometry id='far' shape='box' position='-9 0 "
                               "0'/><light position='0 2 0' range='4'/><light position='-9 2 0' range='4'/>") +
                         "</map>");
        const auto drawnAfterMoving = [&](const std::vector<ObjectId>& ids) {
            level.apply(
                changeObjects(level.map, ids, [](Object& object) { object.transform.position.z += 0.1F; }));
            return studio_.stats(level.scene, side).shadowMapsDrawn;
        };
        QCOMPARE(drawnAfterMoving({}), 2);
        QCOMPARE(drawnAfterMoving({}), 0);
        QCOMPARE(drawnAfterMoving({"far"}), 1);
    }

    void hundredsOfLightsEachStayInTheirRoom() {
        std::string rooms;
        for (int i = 0; i < 24 * 24; ++i) {
            const ivec2 corner(i % 24 * 4 - 48, i / 24 * 4 - 48);
            rooms += fmt::format("<room points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' height='0.5'/>", corner.x,
                                 corner.y, corner.x + 4, corner.y + 4);
            rooms += (i + i / 24) % 2 ? ""
                                      : fmt::format("<light position='{} 0.4 {}' intensity='9' range='8'/>",
                                                    corner.x + 2, corner.y + 2);
        }
        const TestMap level(folder_, "<map ambient='#000000'><camera zoom='0.25'/>" + layer(rooms) + "</map>");
        const Image picture = studio_.picture(level.scene, ivec2(384));
        for (int i = 0; i < 24 * 24; ++i) {
            QCOMPARE(picture.at(ivec2(i % 24, i / 24) * 16 + 8).r, (i + i / 24) % 2 ? 0 : 255);
        }
    }

    void aPortalRecutsItsWallsAsItMoves() {
        TestMap level(folder_,
                      "<map><camera projection='perspective' position='3 1.5 2' rotation='0 90 0'/>" +
                          layer("<room points='-4 0, 0 0, 0 4, -4 4' wall-color='#ff0000'/><room points='0 0, "
                                "0 4, 4 4, 4 0'/><portal id='door' from='0 1.5' to='0 2.5'/>") +
                          "</map>");
        QCOMPARE(studio_.picture(level.scene, side).at(side / 2), (Color{255, 0, 0}));
        level.apply(changeObjects(level.map, {"door"}, [](Object& door) { door.transform.position.z = 1; }));
        QCOMPARE(studio_.picture(level.scene, side).at(side / 2), Color());
    }

    void smallMeshesTakeFewerTrianglesAndKeepTheirShapes() {
        std::string balls;
        for (int i = 0; i < 40; ++i) {
            balls +=
                fmt::format("<geometry shape='sphere' position='{} {} {}'/>", i % 8 * 2 - 7, i / 8 * 2 - 4, -i);
        }
        const TestMap level(folder_, "<map><camera projection='perspective' position='0 0 12'/>" +
                                         layer(balls) + "</map>");
        constexpr ivec2 size(256);
        constexpr int scale = 16; // At which every ball is too large to be simplified.
        QCOMPARE_LT(3 * studio_.stats(level.scene, size).triangles,
                    studio_.stats(level.scene, size * scale).triangles);
        const Image large = studio_.picture(level.scene, size * scale);
        Image exact(size);
        for (int i = 0; i < size.x * size.y; ++i) {
            exact.pixels[i] = large.at(ivec2(i % size.x, i / size.x) * scale + scale / 2);
        }
        QCOMPARE(wrongShare(exact, studio_.picture(level.scene, size), {1, 0}), 0.0);
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "RoomTest.moc"
