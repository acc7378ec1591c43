#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTabletEvent>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view twoHeroes =
    R"(<entity id="a" def="hero.edef"/><entity id="b" def="hero.edef" position="4 0 0"/>)";
using Ids = std::vector<ObjectId>;

int maskAt(Driver& editor, vec2 ground) {
    const Layer& water = editor.map().layers[1];
    const ivec2 texel = glm::floor((ground - water.origin) / *water.size * vec2(water.mask->size()));
    return PixelRect{texel.x, texel.y, 1, 1}
                   .intersected({0, 0, water.mask->size().x, water.mask->size().y})
                   .empty()
               ? 0
               : water.mask->at(texel);
}

/// The far end of a gizmo's arm, which is 72 points long.
vec3 armEnd(Driver& editor, vec3 centre, vec3 axis, float share = 1) {
    return centre + axis * share * 72.0F * editor.viewport().toolContext().lens.metresPerPoint(centre);
}

void addProjections() {
    QTest::addColumn<Projection>("projection");
    QTest::newRow("2d") << Projection::Oblique;
    QTest::newRow("perspective") << Projection::Perspective;
}

} // namespace

/// The viewport's tools and cameras.
class ToolTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void selects_data() { addProjections(); }
    void selects() {
        QFETCH(const Projection, projection);
        const TempFolder folder;
        writePond(folder, twoHeroes, projection);
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at({0.3, 1.5, 0}));
        QCOMPARE(editor.document().selection(), Ids{"a"});
        editor.click(editor.at({4, 1.5, 0}), Qt::ShiftModifier);
        QCOMPARE(editor.document().selection(), (Ids{"a", "b"}));
        editor.click(editor.at({-4, 0, 2})); // The ground is locked.
        QCOMPARE(editor.document().selection(), Ids{});
        editor.drag(editor.at({3, 3, 0}), editor.at({5.5, 0, 1}));
        QCOMPARE(editor.document().selection(), Ids{"b"});
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void clickingAgainCyclesThroughAStack() {
        const TempFolder folder;
        writePond(
            folder,
            R"(<entity id="front" def="hero.edef" position="0 0 0.5"/><entity id="back" def="hero.edef"/>)");
        Driver editor(folder, "pond.tarn");
        for (const char* expected : {"front", "back", "front"}) {
            editor.click(editor.at({-0.4, 1, 0}));
            QCOMPARE(editor.selected().id, std::string(expected));
        }
    }

    void gizmosMoveRotateAndScaleWithSnapping_data() { addProjections(); }
    void gizmosMoveRotateAndScaleWithSnapping() {
        QFETCH(const Projection, projection);
        const TempFolder folder;
        writePond(folder, R"(<entity id="a" def="hero.edef"/>)", projection);
        Driver editor(folder, "pond.tarn");
        const auto snapDrag = [&](vec3 from, vec3 to) {
            editor.drag(editor.at(from), editor.at(to), Qt::LeftButton, Qt::ControlModifier);
        };
        const auto transform = [&] { return editor.selected().transform; };

        const QPoint grip = editor.at({0.3, 1, 0}) - editor.at(vec3(0));
        editor.drag(editor.at(vec3(0)) + grip, editor.at({-2.2, 0, 0.9}) + grip, Qt::LeftButton,
                    Qt::ControlModifier);
        QCOMPARE(transform().position, vec3(-2, 0, 1));
        for (const vec3 axis : {vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)}) {
            const vec3 before = transform().position;
            const bool overHead = axis.y > 0 && projection == Projection::Oblique;
            const vec3 tip = armEnd(editor, before, axis, overHead ? (64 + 28) / 72.0F : 1);
            snapDrag(tip, tip + axis * 1.2F);
            QCOMPARE(transform().position, before + axis);
        }

        const vec3 centre = transform().position;
        editor.keys("R");
        snapDrag(armEnd(editor, centre, {1, 0, 0}), armEnd(editor, centre, {1, 0, 0}, 2));
        QCOMPARE(transform().scale, vec3(2, 1, 1));
        editor.drag(editor.at(centre), editor.at(centre) + QPoint(18, -18), Qt::LeftButton,
                    Qt::ControlModifier);
        QCOMPARE(transform().scale, vec3(3, 1.5, 1.5));

        editor.keys("E");
        const QPoint onRing =
            editor.at(armEnd(editor, centre, glm::normalize(vec3(1, 1, 0)))) - editor.at(centre);
        editor.drag(editor.at(centre) + onRing, editor.at(centre) + QPoint(onRing.y(), -onRing.x()),
                    Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(transform().rotation, vec3(0, 0, 90));
        QCOMPARE(editor.document().undoStack().count(), 7);
    }

    void escapeDropsTheDragThenTheToolThenTheSelection() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        const std::string first = editor.state();
        editor.click(editor.at({0, 1, 0}));
        editor.keys("B");
        editor.press(editor.at(vec3(0)));
        editor.moveTo(editor.at({-9, 0, 0}));
        QVERIFY(editor.state() != first);
        editor.keys("Esc");
        editor.moveTo(editor.at({-9, 0, 3}));
        editor.release();
        QCOMPARE(editor.state(), first);
        QCOMPARE(editor.viewport().tool(), ToolKind::Brush);
        editor.keys("Esc");
        QCOMPARE(editor.viewport().tool(), ToolKind::Move);
        QCOMPARE(editor.document().selection(), Ids{"a"});
        editor.keys("Esc");
        QCOMPARE(editor.document().selection(), Ids{});
    }

    void duplicatesNudgesCopiesPastesAndDeletes() {
        const TempFolder folder;
        writePond(folder, R"(<entity id="a" def="hero.edef"><property name="say" value="a &lt; b"/></entity>)");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at({0, 1, 0}));
        editor.keys("Ctrl+D, Down, Shift+Right");
        QCOMPARE(editor.selected().transform.position, vec3(2, 0, 0.0625));
        QVERIFY(editor.selected().id != "a");
        editor.keys("Ctrl+X");
        QCOMPARE(editor.map().objects.size(), 2U);
        editor.click(editor.at({-5, 0, 3}));
        editor.keys("Ctrl+V");
        QCOMPARE(editor.selected().transform.position, vec3(-5, 0, 3));
        QCOMPARE(editor.selected().properties.at(0).value, std::string("a < b"));
        QCOMPARE(editor.pixelAt({-5, 1.5, 3}), heroTop);
        editor.keys("Ctrl+A, Del");
        QCOMPARE(editor.map().objects.size(), 1U);
    }

    void paintsAndErasesAGrowingMask_data() { addProjections(); }
    void paintsAndErasesAGrowingMask() {
        QFETCH(const Projection, projection);
        const TempFolder folder;
        writePond(folder, {}, projection);
        Driver editor(folder, "pond.tarn");
        editor.keys("B");
        editor.drag(editor.at({-4, 0, 0}), editor.at({4, 0, 0}));
        QCOMPARE(maskAt(editor, {-4, 0}), 255);
        QCOMPARE(maskAt(editor, {4, 0.5}), 255);
        QVERIFY(maskAt(editor, {0, 1.1}) > 60 && maskAt(editor, {0, 1.1}) < 200);
        QCOMPARE(maskAt(editor, {0, 1.7}), 0);
        QVERIFY(editor.pixelAt(vec3(0)).b > groundColor.b + 30); // The tint.
        editor.keys("E, [, [");
        editor.click(editor.at(vec3(0)));
        QCOMPARE(maskAt(editor, {0, 0}), 0);
        QCOMPARE(maskAt(editor, {1.2, 0}), 255);
        QCOMPARE(editor.document().undoStack().count(), 2);

        editor.keys("Ctrl+Z, Ctrl+Z, O");
        editor.enter("Hardness", "1");
        editor.enter("Strength", "0,5");
        editor.drag(editor.at({-3, 0, -2}), editor.at({3, 0, 2}));
        QCOMPARE(maskAt(editor, {2.5, 0}), 128);
        QCOMPARE(maskAt(editor, {2.6, 1.6}), 0);
        editor.keys("U");
        editor.drag(editor.at({-3, 0, -2}), editor.at({3, 0, 2}));
        QCOMPARE(maskAt(editor, {2.6, 1.6}), 128);
    }

    void theFirstStrokeAddsAReflectionLayerUnderTheObjects() {
        const TempFolder folder;
        writePond(folder);
        folder.write("dry.tarn",
                     R"(<map><camera zoom="2"/><layer name="scene"><entity def="hero.edef"/></layer></map>)");
        Driver editor(folder, "dry.tarn");
        editor.keys("B, M");
        editor.click(editor.at({0, 0, 0.5}));
        QVERIFY(editor.pixelAt({0, 0, 0.5}).b > 100);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.map().layers.size(), 1U);
    }

    void aPensPressureScalesTheStroke() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        editor.keys("B");
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Pressure, 1, 1);
        const auto send = [&](QEvent::Type type, vec3 point, qreal pressure) {
            QTabletEvent event(type, &pen, editor.at(point), editor.viewport().mapToGlobal(editor.at(point)),
                               pressure, 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                               type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
            QApplication::sendEvent(&editor.viewport(), &event);
        };
        send(QEvent::TabletPress, {-4, 0, 0}, 0.2);
        send(QEvent::TabletMove, {0, 0, 0}, 0.2);
        send(QEvent::TabletMove, {4, 0, 0}, 1);
        send(QEvent::TabletRelease, {4, 0, 0}, 0);
        QCOMPARE(maskAt(editor, {-3, 0}), 51);
        QCOMPARE(maskAt(editor, {-3, 0.7}), 0);
        QCOMPARE(maskAt(editor, {4, 0.6}), 255);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void handlesSetTheSunAndTheWaterline() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        editor.window.findChild<QAction*>("add-shadow")->trigger();
        // The handle's post is 96 points high, and stands three fifths of the way down the view.
        const QPoint foot(editor.viewport().width() / 2, editor.viewport().height() * 3 / 5);
        editor.drag(foot + QPoint(48, -38), foot + QPoint(0, 96));
        QVERIFY(glm::distance(editor.document().currentLayer()->shadowOffset, vec2(0, 1)) < 0.02F);
        QCOMPARE(editor.pixelAt({0, 0, 1.5}), (Color{60, 60, 60}));

        editor.keys("Ctrl+Z, Ctrl+Z");
        editor.window.findChild<QAction*>("add-side-water")->trigger();
        editor.drag(editor.at({-6, 0, 0}), editor.at({-6, 0, 1}));
        QCOMPARE(editor.document().currentLayer()->waterline, 1.0F);
        QVERIFY(editor.pixelAt({0, 0, 3.5}).r > 160);
    }

    void waterRipplesOnlyWhileAnimationsPlay() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        folder.write(
            "sea.tarn",
            R"(<map><camera/><layer kind="reflection" ripple="0.5"/><layer><entity def="hero.edef"/></layer></map>)");
        Driver editor(folder, "sea.tarn");
        const Image still = editor.picture();
        QSignalSpy frames(&editor.viewport(), &QOpenGLWidget::frameSwapped);
        editor.keys("P");
        QVERIFY(QTest::qWaitFor([&] { return frames.count() > 5 && wrongShare(still, editor.picture()) > 0; }));
        editor.keys("P");
        QCOMPARE(wrongShare(still, editor.picture()), 0.0);
    }

    void the2dCameraPansAndZoomsAboutThePointer() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        const vec3 mark(3, 0, 2);
        const QPoint before = editor.at(mark);
        editor.drag(before, before + QPoint(-40, 25), Qt::MiddleButton);
        const QPoint after = editor.at(mark);
        QCOMPARE(after, before + QPoint(-40, 25));
        QWheelEvent wheel(after, editor.viewport().mapToGlobal(after), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&editor.viewport(), &wheel);
        QCOMPARE(editor.viewport().camera().zoom, 4.0F);
        QCOMPARE(editor.at(mark), after);
        editor.keys("Ctrl+0");
        QCOMPARE(editor.viewport().camera().zoom, 1.0F);
    }

    void flyingIsNoShortcut() {
        const TempFolder folder;
        writePond(folder, {}, Projection::Perspective);
        Driver editor(folder, "pond.tarn");
        editor.press({300, 300}, Qt::RightButton);
        editor.moveTo({400, 300});
        QCOMPARE(editor.viewport().camera().rotation, vec3(-28, -20, 0));
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_E);
        QTRY_VERIFY(editor.viewport().camera().position.y > 5);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_E);
        editor.release();
        QCOMPARE(editor.viewport().tool(), ToolKind::Move);
    }

    void hoveringAndIdlingDrawNoFrame() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        struct Counter : QObject {
            int frames = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                frames += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
        } counter;
        QTest::qWait(300);
        editor.viewport().installEventFilter(&counter);
        QTest::mouseMove(editor.window.windowHandle(),
                         editor.viewport().mapTo(&editor.window, editor.at({0, 1, 0})));
        QTest::qWait(200);
        QCOMPARE(counter.frames, 0);
        editor.keys("G");
        QTRY_VERIFY(counter.frames > 0);
    }
};

QTEST_MAIN(ToolTest)
#include "ToolTest.moc"
