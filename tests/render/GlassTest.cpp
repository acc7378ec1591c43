#include "model/scene/MirrorStates.h"
#include "tests/render/Probes.h"

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr ivec2 large(640, 480);

/// The middle of the pixels that are pure red.
vec2 markerIn(const Image& picture) {
    vec3 sum(0);
    for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
        const ivec2 pixel(i % picture.size.x, i / picture.size.x);
        sum += picture.at(pixel) == Color{255, 0, 0} ? vec3(vec2(pixel) + 0.5F, 1) : vec3(0);
    }
    return vec2(sum) / sum.z;
}

/// By Snell's law: the tangent of the angle at which an eye sees a point that is `aside` from it, through a
/// slab and some air.
double tangentThroughSlab(double aside, double air, double slab, double index) {
    double low = 0;
    double high = 1.5;
    for (int halving = 0; halving < 40; ++halving) {
        const double angle = (low + high) / 2;
        (air * std::tan(angle) + slab * std::tan(std::asin(std::sin(angle) / index)) < aside ? low : high) =
            angle;
    }
    return std::tan(low);
}

} // namespace

/// Refraction, and what mirrors show where they are not live.
class GlassTest : public QObject {
    Q_OBJECT

    Studio studio_;
    TempFolder folder_;

private slots:
    void initTestCase() {
        const auto glass = [&](const char* name, const char* index, const char* mesh) {
            folder_.write(
                name, fmt::format("<edef><mtree flags='refractive' refraction='{}'><mesh {}/></mtree></edef>",
                                  index, mesh));
        };
        glass("slab.edef", "1.5", "shape='box' color='#ffffff00'");
        glass("air.edef", "1", "shape='box' color='#0000ff80'");
        glass("ball.edef", "1.5", "shape='sphere' color='#ffffff00'");
        glass("water.edef", "1.33", "shape='quad' color='#ffffff00'");
        folder_.write("mirror.edef",
                      "<edef><mtree flags='reflective'><mesh shape='quad' color='#ffffff00'/></mtree></edef>");
        folder_.write("red.png", Image({4, 4}, {255, 0, 0}));
        folder_.write("red.edef",
                      "<edef><mtree><sprite src='red.png' pivot='2 2' billboard='false'/></mtree></edef>");
        Image halves({8, 8}, {0, 0, 0});
        std::fill_n(halves.pixels.begin(), 32, Color());
        folder_.write("top.png", halves);
    }

    void aSlabShiftsAMarkerAsSnellSays_data() {
        QTest::addColumn<std::string>("marker");
        QTest::addColumn<float>("behind");
        QTest::addColumn<bool>("inMirror");
        QTest::addColumn<int>("samples");
        const std::string mesh =
            "<geometry shape='quad' color='#ff0000' scale='0.25 0.25 1' position='{} 0 {}'/>";
        QTest::newRow("in empty space") << mesh << 1.0F << false << 1;
        QTest::newRow("far behind") << mesh << 4.0F << false << 1;
        QTest::newRow("before a wall")
            << mesh + quad("#00ff00", "position='0 0 -6' scale='40 40 1'") << 0.5F << false << 1;
        QTest::newRow("a sprite") << entity("red", "position='{} 0 {}'") << 1.0F << false << 1;
        QTest::newRow("in a mirror") << mesh << 1.0F << true << 1;
        QTest::newRow("multisampled") << mesh << 1.0F << false << 4;
    }

    /// The slab lies between z = -1 and 0, and the eye looks at it from (3, 0, 3), or from where a mirror puts
    /// that.
    void aSlabShiftsAMarkerAsSnellSays() {
        QFETCH(std::string, marker);
        QFETCH(float, behind);
        QFETCH(bool, inMirror);
        QFETCH(int, samples);
        const float z = -1 - behind;
        const std::string camera =
            inMirror ? "position='3 0 1' rotation='0 135 0'" : "position='3 0 3' rotation='0 45 0'";
        const TestMap level(
            folder_,
            "<map><camera projection='perspective' fov='40' " + camera + "/>" +
                layer(entity("slab", "position='0 0 -0.5' scale='16 5 1'") +
                      fmt::format(fmt::runtime(marker), z, z) +
                      (inMirror ? entity("mirror", "position='2 0 2' rotation='0 180 0' scale='3 3 1'") : "")) +
                "</map>");
        const double tangent = tangentThroughSlab(3 - z, 3 + behind, 1, 1.5);
        const vec3 apparent(3 - tangent * (3 - z), 0, inMirror ? 4 - z : z);
        const vec2 expected = *Sight(level.map.cameras.front(), 16, large).project(apparent);
        QCOMPARE_GT(std::abs(expected.x - vec2(large).x / 2), 15);
        const vec2 shown = markerIn(studio_.picture(level.scene, large, samples));
        QVERIFY2(glm::distance(shown, expected) < 1,
                 fmt::format("at {} {}, not {}", shown.x, shown.y, expected.x).c_str());
    }

    void waterMakesItsBedLookShallow() {
        const TestMap level(
            folder_, "<map><camera projection='perspective' position='0 3 3' rotation='-45 0 0'/>" +
                         layer(entity("water", "rotation='-90 0 0' scale='9 9 1'") +
                               quad("#ff0000", "position='0 -1 -1' rotation='-90 0 0' scale='0.2 0.2 1'") +
                               quad("#00ff00", "position='0 -1.01 0' rotation='-90 0 0' scale='9 9 1'")) +
                         "</map>");
        const vec3 onSurface(0, 0, 3 - 3 * tangentThroughSlab(4, 3, 1, 1.33));
        QCOMPARE_LT(glm::distance(markerIn(studio_.picture(level.scene, large)),
                                  *Sight(level.map.cameras.front(), 16, large).project(onSurface)),
                    1.5F);
    }

    void draws_data() {
        addProbeColumns();
        const std::string wall = quad("#ff0000", "position='-5 0 -6' scale='10 20 1'") +
                                 quad("#00ff00", "position='5 0 -6' scale='10 20 1'");
        row("alpha mixes the surface in", ahead + layer(wall + entity("air", "scale='4 4 1'")),
            {{24, 32, "#7f0080"}, {40, 32, "#007f80"}});
        row("a ball turns what is far behind it over",
            ahead + layer(wall + entity("ball", "position='0 0 1' scale='2 2 2'")),
            {{27, 32, "#00ff00"}, {37, 32, "#ff0000"}});
        row("what is in front is not seen through it",
            ahead + layer(quad("#00ff00", "position='0 0 -3' scale='40 40 1'") +
                          entity("slab", "scale='6 6 2' rotation='0 30 0'") +
                          quad("#ff0000", "position='0 0 3' scale='0.25 0.25 1'")),
            {{32, 32, "#ff0000"}, {26, 32, "#00ff00"}, {38, 32, "#00ff00"}});
        // Without the slab, the red would end at row 32.
        row("the 2D camera bends the ground",
            flat + layer(quad("#ff0000", "position='0 0 -2' rotation='-90 0 0' scale='4 4 1'")) +
                layer(entity("slab", "position='0 1 0' scale='3 2 6'")),
            {{32, 12, "#ff0000"}, {32, 24, "#000000"}, {2, 24, "#ff0000"}});

        const std::string behindEye = quad("#ff0000", "position='0 0 5' rotation='0 180 0' scale='40 40 1'");
        row("tarnish shows the fallback",
            ahead + layer(behindEye + entity("mirror", "tarnish='top.png' scale='4 4 1'")),
            {{32, 22, "#8090a0"}, {32, 42, "#ff0000"}});
        row("and turns with its mirror",
            ahead + layer(behindEye + entity("mirror", "tarnish='top.png' rotation='0 0 90' scale='4 4 1'")),
            {{22, 32, "#8090a0"}, {42, 32, "#ff0000"}});
        row("a fallback texture covers a mirror that is not live",
            ahead + layer(behindEye + entity("mirror", "scale='4 4 1'")),
            {{32, 22, "#ffffff"}, {32, 42, "#000000"}}, "max-mirrors='0' mirror-fallback-texture='top.png'");
        row("a mirror in a floor",
            aslant + layer("<room points='-9 -9, 12 -9, 12 12, -9 12' ceiling-color='#ff0000'/>" +
                           entity("mirror", "rotation='-90 0 0' scale='40 40 1'")),
            {{32, 60, "#ff0000"}});
    }

    void draws() { checkProbes(studio_, folder_); }

    void eachMirrorHasAReason() {
        const auto mirror = [](const char* id, const char* place, int yaw) {
            return entity("mirror", fmt::format("id='{}' position='{}' rotation='0 {} 0'", id, place, yaw));
        };
        const TestMap level(folder_,
                            "<map max-mirrors='1'>" + ahead +
                                layer("<room points='-4 -2, 4 -2, 4 6, -4 6' floor='-2' height='4'/>" +
                                      mirror("near", "0 0 0", 0) + mirror("far", "2 0 -1", 0) +
                                      mirror("turned", "-2 0 0", 180) + mirror("outside", "0 0 -9", 0) +
                                      mirror("behind", "0 0 5", 180)) +
                                "</map>");
        const auto states =
            mirrorStates(level.scene, findViews(level.scene, Sight(level.map.cameras.front(), 16, side)));
        using enum MirrorState;
        for (const auto& [id, state] : {std::pair("near", Live),
                                        {"far", OverBudget},
                                        {"turned", FacesAway},
                                        {"outside", BehindWalls},
                                        {"behind", TooDeep}}) {
            QVERIFY2(states.at(level.scene.object(id)) == state, id);
        }
    }
};

QTEST_GUILESS_MAIN(GlassTest)
#include "GlassTest.moc"
