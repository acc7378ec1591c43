#include "model/scene/Fittings.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

using namespace tarn;
using namespace tarn::test;

namespace {

/// Two rooms that share the wall x = 0, with a doorway in it and a window in the west wall.
constexpr std::string_view joinedRooms =
    "<room id='west' points='-4 -2, 0 -2, 0 2, -4 2'/><room id='east' points='0 -2, 4 -2, 4 2, 0 2'/>"
    "<portal id='door' from='0 -0.5' to='0 0.5'/><portal id='window' from='-4 0' to='-4 1' bottom='1' "
    "top='2'/>";

/// The editor on a map of some objects, which a perspective camera sees from the south.
struct Site {
    explicit Site(std::string_view objects) {
        folder.write("post.edef",
                     "<edef><mtree><mesh shape='box' position='0 0.5 0' scale='0.4 1 0.2'/></mtree></edef>");
        folder.write("mirror.edef", "<edef><mtree flags='reflective'><mesh shape='quad' color='#ffffff00' "
                                    "scale='2 2 1'/></mtree></edef>");
        editor.window.files().open(folder.write(
            "site.tarn",
            fmt::format("<map filter='linear' mirror-fallback='#00ff00'><camera projection='perspective' "
                        "position='0 6 8' rotation='-35 0 0'/><camera zoom='2'/><layer>{}</layer></map>",
                        objects)));
    }

    const Room& room(const ObjectId& id) const { return *editor.map().object(id)->room(); }
    Portal portal(const ObjectId& id) const {
        return transformed(*editor.map().object(id)->portal(), editor.map().object(id)->transform.matrix());
    }
    vec3 placeOf(const ObjectId& id) const { return editor.map().object(id)->transform.position; }

    void dragHandle(const QString& name, vec3 from, vec3 by, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint start = editor.roomHandle(name, from);
        editor.drag(start, start + editor.at(from + by) - editor.at(from), Qt::LeftButton, modifiers);
    }

    void drawOnPlan(const QString& tool, vec2 from, vec2 to) {
        editor.chooseInMenu(tool);
        editor.drag(editor.inPlan(from), editor.inPlan(to));
    }

    TempFolder folder;
    Driver editor;
};

} // namespace

/// Rooms, and putting things in them, through the real window.
class BuildingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void aRoomOfAnyShapeIsDrawnAndGetsAFramedWindow() {
        Site site("");
        Driver& editor = site.editor;
        editor.keys("Shift+N");
        const Points corners{{-3, -2}, {3, -2}, {3, 0}, {0, 2}, {-3, 2}};
        for (const vec2 corner : corners) {
            editor.click(editor.at(onLevel(corner + 0.2F)));
        }
        editor.keys("Return");
        QVERIFY(editor.selected().room()->points == corners);
        editor.keys("Shift+K");
        editor.click(editor.at({0, 1.5F, -2}));
        QCOMPARE(editor.pixelAt({0, 1.7F, -2}), (Color{0, 0, 0}));
        QCOMPARE(editor.pixelAt({0.66F, 1.7F, -1.85F}), editor.selected().portal()->frameColor);
    }

    void aSharedWallMovesWithAllThatIsOnIt() {
        Site site(std::string(joinedRooms) +
                  "<entity id='post' def='post.edef' position='0.1 1 1.5' rotation='0 90 0'/>");
        Driver& editor = site.editor;
        const std::string first = editor.state();
        editor.keys("1");
        editor.click(editor.at({-1, 0, 1}));
        site.dragHandle("Move the wall", {0, 0, 0}, {1.2F, 0, 0});
        QCOMPARE(site.room("west").points[1], vec2(1, -2));
        QCOMPARE(site.room("east").points[0], vec2(1, -2));
        QCOMPARE(site.portal("door").from, vec2(1, -0.5F));
        QCOMPARE(site.placeOf("post"), vec3(1.1F, 1, 1.5F));
        site.dragHandle("Move the wall", {1, 0, 0}, {8, 0, 0}); // Right through the next room.
        QCOMPARE(site.room("east").points[0].x, 1.0F);
        site.dragHandle("Split the wall", {1, 0, 0}, {2, 0, -1});
        QCOMPARE(site.room("east").points.back(), vec2(3, -1));
        for (const char* id : {"west", "east"}) {
            QVERIFY(sideCutBy(*editor.map().object("door"), *editor.map().object(id), mat4(1)));
        }
        editor.keys("Ctrl+Z");

        site.dragHandle("Move the corner", {-4, 0, -2}, {-3, 0, 0});
        QCOMPARE(editor.document().scene().object("west")->shell->openings.size(), 2U);
        QCOMPARE_LT(site.portal("window").from.x, -4.5F);
        editor.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.state(), first);

        site.dragHandle("Move the wall", {0, 0, 0}, {-1, 0, 0}, Qt::AltModifier);
        QCOMPARE(site.room("west").points[1].x - site.room("east").points[0].x, -1.0F);
    }

    void halfOfASplitWallMakesAnAlcove() {
        Site site("<room id='r' points='-4 -2, 4 -2, 4 2, -4 2'><wall index='2' "
                  "color='#ff0000'/></room><portal id='door' from='1 -2' to='3 -2'/>");
        Driver& editor = site.editor;
        editor.keys("1");
        editor.click(editor.at({-1, 0, 1}));
        editor.click(editor.roomHandle("Split the wall", {0, 0, -2}));
        site.dragHandle("Move the wall", {2, 0, -2}, {0, 0, -5});
        QVERIFY(site.room("r").points == (Points{{-4, -2}, {0, -2}, {0, -7}, {4, -7}, {4, 2}, {-4, 2}}));
        QCOMPARE(site.portal("door").from, vec2(1, -7));
        QCOMPARE(*site.room("r").face(4).color, (Color{255, 0, 0}));
    }

    void floorsAndDoorwaysAreDraggedInPerspective() {
        Site site(joinedRooms);
        Driver& editor = site.editor;
        editor.click(editor.at({-1, 0, 1}));
        site.dragHandle("Move the ceiling", {-2, 3, 0}, {0, 1, 0});
        QVERIFY(std::abs(site.room("west").height - 4) < 0.25F);
        site.dragHandle("Move the floor", {-2, 0, 0}, {0, 0.5F, 0});
        QCOMPARE_GT(site.room("west").floor, 0.2F);
        QCOMPARE(site.portal("window").bottom, 1 + site.room("west").floor);
        QCOMPARE(site.portal("door").bottom, 0.0F);

        editor.keys("Esc");
        editor.click(editor.at({-4, site.portal("window").top, 0.5F}));
        editor.keys("1");
        site.dragHandle("Slide along the wall", {-4, 0, 0.5F}, {1, 0, 4});
        QCOMPARE(site.portal("window").to, vec2(-4, 2));
    }

    void openingsStayWithTheirRoomsWhenHiddenFlippedOrPasted() {
        Site site("<room id='low' points='2 -2, 6 -2, 6 2, 2 2'/><room id='high' points='2 -2, 6 -2, 6 2, 2 2' "
                  "floor='3' hidden='true'/>"
                  "<hatch id='hatch' points='3 0, 4 0, 4 1' bottom='3' top='3'/><portal id='door' from='2 -1' "
                  "to='2 3' hidden='true'/>");
        Driver& editor = site.editor;
        editor.keys("1");
        editor.click(editor.at({5, 0, -1}));
        const auto hatchHeights = [&] {
            return vec2(editor.map().object("hatch")->hatch()->bottom,
                        editor.map().object("hatch")->hatch()->top);
        };
        editor.enter("Height", "4");
        QCOMPARE(hatchHeights(), vec2(3, 4));
        editor.enter("Height", "2.5");
        QCOMPARE(hatchHeights(), vec2(2.5F, 3));

        editor.chooseInMenu("Flip Left to Right");
        QCOMPARE(editor.document().scene().object("low")->bounds.min.x, 2.0F);
        QCOMPARE(site.portal("door").from + site.portal("door").to, vec2(12, 2));
        editor.click(editor.at({5, 0, -1}));
        editor.keys("Ctrl+C");
        editor.click(editor.at({-4.2F, 0, 1.3F}));
        editor.keys("Ctrl+V");
        QCOMPARE(editor.document().scene().object(editor.selected().id)->bounds.min, vec3(-6, 0, -1));
    }

    void aTextureGoesOnOneSideAndIsPlacedInMetres() {
        Site site("<room id='r' points='-4 -2, 4 -2, 4 2, -4 2'/><geometry id='box' shape='box' position='0 "
                  "0.5 1' scale='4 1 1'/>");
        Driver& editor = site.editor;
        Image stripes({128, 128}, {255, 0, 0});
        for (int i = 0; i < 64 * 128; ++i) {
            stripes.at({64 + i % 64, i / 64}) = {0, 0, 255};
        }
        const Path file = site.folder.write("stripes.png", stripes);
        const auto isRedAt = [&](float x, float y) { return editor.pixelAt({x, y, -2}).b == 0; };
        editor.dropFile(file, editor.at({0, 2, -2}));
        QVERIFY(isRedAt(0.5F, 2) && !isRedAt(1.5F, 2) && isRedAt(2.5F, 2));
        QCOMPARE(editor.pixelAt({-4, 2, 0}), Color());
        editor.enter("Texture offset X", "1");
        QVERIFY(!isRedAt(0.5F, 2) && isRedAt(1.5F, 2));
        editor.enter("Texture angle", "90");
        QVERIFY(isRedAt(0.5F, 1.5F) != isRedAt(0.5F, 2.5F) && isRedAt(0.5F, 1.5F) == isRedAt(1.5F, 1.5F));
        editor.clickControl("Left out");
        QCOMPARE(editor.pixelAt({0, 2, -2}), (Color{0, 0, 0}));

        editor.dropFile(file, editor.at({0, 0.5F, 1.5F}));
        QCOMPARE(editor.pixelAt({0.5F, 0.5F, 1.5F}), (Color{255, 0, 0}));
        QCOMPARE(editor.pixelAt({-0.5F, 0.5F, 1.5F}), (Color{0, 0, 255}));
    }

    void twoStoreysAndACourtyardAreBuiltAndWalked() {
        Site site("");
        Driver& editor = site.editor;
        editor.keys("1");
        site.drawOnPlan("Room", {-7, -4}, {-3, 4});
        editor.clickControl("Ceiling");
        site.drawOnPlan("Room", {-3, -4}, {4, 4});
        editor.keys("K");
        editor.click(editor.inPlan({-2.9F, 3}));
        editor.dropItem("Definitions", "Stairs", editor.inPlan({2, 0}));
        site.drawOnPlan("Opening in Ceiling", {1, -2}, {3, 2});
        editor.chooseInMenu("Storey Up");
        site.drawOnPlan("Room", {-3, -4}, {4, 4});
        QCOMPARE(editor.selected().room()->floor, 3.0F);
        QCOMPARE(editor.document().scene().object(editor.selected().id)->shell->levelOpenings.size(), 1U);

        editor.keys("4");
        editor.lookAt({-1, 3, 0});
        editor.keys("Shift+T");
        const auto eye = [&] { return editor.viewport().camera().position; };
        QCOMPARE(eye().y, 4.6F);
        QVERIFY(editor.walkTo({0, -3}) && editor.walkTo({2, -3}) && editor.walkTo({2, 3}));
        QTRY_COMPARE(eye().y, 1.6F);
        QVERIFY(editor.walkTo({-5, 3}) && editor.walkTo({-5, 0}));
        QVERIFY(!editor.walkTo({0, 0}));
        QCOMPARE_LT(eye().x, -3.2F);
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_S);
        QTRY_VERIFY(eye().x < -6.7F);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_S);
        QCOMPARE_GT(eye().x, -6.8F);
        editor.lookAt(eye() + vec3(0.2F, 1, 0));
        QCOMPARE(editor.pixelAt(eye() + vec3(0.2F, 1, 0)), (Color{0, 0, 0}));
        QVERIFY(editor.walkTo({-5, 3}) && editor.walkTo({2, 3}) && editor.walkTo({2, -3}));
        QTRY_COMPARE(eye().y, 4.6F);
    }

    void bothHalvesOfASplitViewAreLive() {
        Site site(std::string(joinedRooms) +
                  "<geometry id='box' shape='box' color='#ff0000' position='-2 0.5 0'/>");
        Driver& editor = site.editor;
        editor.keys("4");
        const auto shownAt = [&](Projection pane, vec3 point) {
            const QPoint at = editor.viewport().contextOf(pane).lens.project(point)->toPoint();
            return editor.picture().at({at.x(), at.y()});
        };
        editor.press(editor.inPlan({-2.3F, 0.3F}));
        editor.moveTo(editor.inPlan({1.7F, 0.3F}));
        QCOMPARE(shownAt(Projection::Oblique, {2, 1, 0}), (Color{255, 0, 0}));
        QCOMPARE(shownAt(Projection::Perspective, {2, 1, 0}), (Color{255, 0, 0}));
        QCOMPARE(shownAt(Projection::Perspective, {-2, 1, 0}), Color());
        editor.release();
    }

    void aDraggedEntityKeepsToSurfaces() {
        Site site(std::string(joinedRooms) + "<entity id='post' def='post.edef' position='2 0 0'/>");
        Driver& editor = site.editor;
        const QPoint grip = editor.at({2, 0.8F, 0.1F}) - editor.at({2, 0, 0});
        editor.drag(editor.at({2, 0, 0}) + grip, editor.at({4, 1.5F, 0}) + grip);
        QCOMPARE(site.placeOf("post").x, 3.9F);
        QCOMPARE(editor.selected().transform.rotation, vec3(0, -90, 0));
        editor.keys("End");
        QCOMPARE(site.placeOf("post").y, 0.0F);
        editor.enter("Position X", "2");
        editor.enter("Position Z", "-1");
        editor.chooseInMenu("Snap to Nearest Wall");
        QCOMPARE(site.placeOf("post"), vec3(2, 0, -1.9F));
        QCOMPARE(editor.selected().transform.rotation, vec3(0));
    }

    void objectsAreGroupedRepeatedAlignedHiddenAndLocked() {
        Site site("<entity id='a' def='post.edef' position='-4 0 0'/><entity id='b' def='post.edef' "
                  "position='-4 0 2'/><entity id='c' def='post.edef' position='-3 0 -3'/>");
        Driver& editor = site.editor;
        const auto selectedCount = [&] { return editor.document().selection().size(); };
        editor.click(editor.at({-4, 0.8F, 0.1F}));
        editor.click(editor.at({-4, 0.8F, 2.1F}), Qt::ShiftModifier);
        editor.keys("Ctrl+G, Esc");
        editor.click(editor.at({-4, 0.8F, 2.1F}));
        QCOMPARE(selectedCount(), 2U);

        editor.keys("Shift+G, Ctrl+R, -");
        editor.click(editor.at({2, 0, 1.3F}));
        QCOMPARE(selectedCount(), 6U);
        editor.keys("Esc");
        editor.click(editor.at({2, 0.8F, 2.1F}));
        QCOMPARE(selectedCount(), 2U);
        editor.keys("H");
        QCOMPARE(editor.pixelAt({2, 0.8F, 2.1F}), (Color{0, 0, 0}));
        editor.keys("Shift+H, Ctrl+L");
        editor.click(editor.at({2, 0.8F, 2.1F}));
        QCOMPARE(selectedCount(), 0U);

        editor.keys("Ctrl+A, Alt+G");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_F}) {
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        QCOMPARE(site.placeOf("a").z, -3.0F);
        QCOMPARE(site.placeOf("b").z, -1.0F);
    }

    void tarnishIsPaintedOnOneMirrorAndSaved() {
        Site site("<entity id='a' def='mirror.edef' position='-2 1 0'/><entity id='b' def='mirror.edef' "
                  "position='2 1 0'/>");
        Driver& editor = site.editor;
        const Color tarnished{0, 255, 0};
        editor.keys("B");
        editor.drag(editor.at({-2.6F, 1.5F, 0}), editor.at({-2.2F, 1.5F, 0}));
        QCOMPARE(editor.pixelAt({-2.4F, 1.5F, 0}), tarnished);
        QCOMPARE(editor.pixelAt({-1.5F, 0.5F, 0}), (Color{0, 0, 0}));
        QCOMPARE(editor.pixelAt({1.6F, 1.5F, 0}), (Color{0, 0, 0}));
        editor.keys("Ctrl+S, E");
        editor.click(editor.at({-2.4F, 1.5F, 0}));
        QCOMPARE(editor.pixelAt({-2.4F, 1.5F, 0}), (Color{0, 0, 0}));
        editor.keys("Ctrl+Z");
        QVERIFY(site.folder.files().contains("site.tarnish-a.png"));
        editor.keys("Ctrl+W");
        editor.window.files().open(site.folder.path("site.tarn"));
        QCOMPARE(editor.pixelAt({-2.4F, 1.5F, 0}), tarnished);
    }

    void viewsShowTheLightAndWhereItIsCrowded() {
        Site site("<geometry shape='quad' color='#0000ff' rotation='-90 0 0' scale='20 20 1'/>" +
                  QByteArray("<light position='-3 1 0' range='2'/>").repeated(5).toStdString());
        Driver& editor = site.editor;
        editor.keys("5");
        QCOMPARE(editor.pixelAt({3, 0, 0}), Color());
        editor.keys("6");
        const Color crowded = editor.pixelAt({-3, 0, 0});
        const Color clear = editor.pixelAt({3, 0, 0});
        QVERIFY(crowded.r > 2 * crowded.g && clear.r == clear.g);
        editor.keys("6");
        QCOMPARE(editor.pixelAt({3, 0, 0}), (Color{0, 0, 255}));
    }
};

QTEST_MAIN(BuildingTest)
#include "BuildingTest.moc"
