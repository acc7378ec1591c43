#include "model/scene/Picking.h"

#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <random>
#include <set>

using namespace tarn;
using namespace tarn::test;

namespace {

/// The point (x, y, z) is at pixel (32 + 16 x, 32 + 16 (z - y)).
const Sight flat({}, 16, {64, 64});
/// The point (x, y, 0) is at pixel (32 + 8 x, 32 - 8 y).
const Sight ahead({.projection = Projection::Perspective, .position = {0, 0, 4}, .fov = 90}, 16, {64, 64});

} // namespace

/// Finding what is at a place.
class PickingTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

private slots:
    void initTestCase() {
        Image ring({16, 16}, {255, 255, 255});
        ring.at({8, 8}).a = 0;
        folder_.write("ring.png", ring);
        folder_.write("ring.edef", "<edef><mtree><sprite src='ring.png'/></mtree></edef>");
        folder_.write("glass.edef", "<edef><mtree><mesh shape='quad' color='#ffffff00'/></mtree></edef>");
    }

    void listsWhatIsAtAPixelFrontFirst_data() {
        QTest::addColumn<std::string>("layers");
        QTest::addColumn<bool>("perspective");
        QTest::addColumn<ivec2>("pixel");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char* name, const std::string& layers, bool perspective, ivec2 pixel,
                            const char* ids) {
            QTest::newRow(name) << layers + "</layer>" << perspective << pixel << ids;
        };
        const std::string near = "<entity id='n' def='ring.edef' position='0 0 0.25'/>";
        const std::string far = "<entity id='f' def='ring.edef'/>";
        row("by depth", "<layer>" + near + far, false, {30, 26}, "nf");
        row("by file", "<layer sort='file'>" + near + far, false, {30, 26}, "fn");
        row("by layer", "<layer>" + near + "</layer><layer>" + far, false, {30, 26}, "fn");
        row("by depth across layers", "<layer>" + near + "</layer><layer>" + far, true, {30, 26}, "nf");
        row("through a clear texel", "<layer>" + near + far, false, {32, 28}, "f");
        row("beside", "<layer>" + far, false, {40, 26}, "");
        row("hidden", "<layer visible='false'>" + far, false, {30, 26}, "");
        row("a billboard", "<layer><entity id='b' def='ring.edef' rotation='0 90 0'/>", true, {29, 26}, "b");
        row("a back", "<layer><geometry id='q' shape='quad' rotation='0 180 0'/>", true, {32, 32}, "");
        row("a flipped front", "<layer><geometry id='q' shape='quad' scale='-1 1 1'/>", true, {32, 32}, "q");
        row("a corner of the bounds", "<layer><geometry id='s' shape='sphere' scale='2 2 2'/>", true, {39, 39},
            "");
        row("behind the eye", "<layer><geometry id='b' shape='box' position='0 0 9'/>", true, {32, 32}, "");
        row("a mirror", "<layer><entity id='m' def='glass.edef' flags='reflective'/>", true, {32, 32}, "m");
        row("clear glass", "<layer><entity id='g' def='glass.edef' flags='transparent'/>", true, {32, 32}, "");
    }

    void listsWhatIsAtAPixelFrontFirst() {
        QFETCH(std::string, layers);
        QFETCH(bool, perspective);
        QFETCH(ivec2, pixel);
        const TestMap level(folder_, "<map>" + layers + "</map>");
        QString ids;
        for (const Hit& hit : objectsAt(level.scene, perspective ? ahead : flat, vec2(pixel) + 0.5F)) {
            ids += hit.object->source->id.c_str();
        }
        QTEST(ids, "ids");
    }

    void givesThePointAndNormalOfAHit() {
        const TestMap level(folder_, "<map><layer><geometry shape='box' scale='2 2 2'/></layer></map>");
        const Hit top = objectsAt(level.scene, flat, {40, 8}).at(0);
        QCOMPARE(roundTo(top.point, 0.01F), vec3(0.5F, 1, -0.5F));
        QCOMPARE(top.normal, vec3(0, 1, 0));
        const Hit front = objectsAt(level.scene, ahead, {40, 32}).at(0);
        QCOMPARE(roundTo(front.point, 0.01F), vec3(0.75F, 0, 1));
        QCOMPARE(front.normal, vec3(0, 0, 1));
    }

    void aRectangleTakesWhatItMeets() {
        const TestMap level(folder_,
                            "<map><layer><entity id='sprite' def='ring.edef'/>"
                            "<light id='inside' position='1 0 -1'/><light id='outside' position='-1 0 0'/>"
                            "<geometry id='box' shape='box' position='2 0 -1'/>"
                            "<geometry id='below' shape='box' position='1 0 2'/></layer></map>");
        std::set<ObjectId> ids;
        for (const SceneObject* object : objectsIn(level.scene, flat, {38, 10, 20, 10})) {
            ids.insert(object->source->id);
        }
        QCOMPARE(ids, (std::set<ObjectId>{"box", "inside", "sprite"}));
    }

    void theIndexFindsWhatBruteForceDoes() {
        std::mt19937 random(1);
        const auto number = [&](float low, float high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        const auto anyBox = [&] {
            const float spread = std::pow(10.0F, number(1, 5));
            return Box::around(vec3(number(-1, 1), number(-0.01F, 0.01F), number(-1, 1)) * spread,
                               std::pow(10.0F, number(-2, 2) + (number(0, 1) < 0.05F ? 4 : 0)));
        };
        std::vector<Box> boxes(300);
        SpatialIndex<Box> index;
        for (int step = 0; step < 3000; ++step) {
            Box& box = boxes[random() % boxes.size()];
            if (!box.empty()) {
                index.remove(&box, std::exchange(box, {}));
            }
            if (step % 5 != 0) {
                box = anyBox();
                index.insert(&box, box);
            }
            const Box area = anyBox();
            const auto meets = [&](const Box& other) { return other.meets(area); };
            std::multiset<const Box*> expected;
            std::multiset<const Box*> meeting;
            std::multiset<const Box*> passing;
            for (const Box& other : boxes) {
                if (meets(other)) {
                    expected.insert(&other);
                }
            }
            index.forEachMeeting(area, [&](const Box& found) { meeting.insert(&found); });
            index.forEachPassing(meets, [&](const Box& found) { passing.insert(&found); });
            QCOMPARE(meeting, expected);
            QCOMPARE(passing, expected);
        }
    }
};

QTEST_GUILESS_MAIN(PickingTest)
#include "PickingTest.moc"
