#include "app/dialogs/SheetView.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view twoHeroes =
    R"(<entity id="a" def="hero.edef"/><entity id="b" name="twin" def="hero.edef" position="4 0 1"/>)";
constexpr vec3 headOfA(0, 1.5, 0);
constexpr vec3 headOfB(4, 1.5, 1);

int problemCount(Driver& editor) {
    return qobject_cast<QAbstractItemView*>(editor.control("Problems"))->model()->rowCount();
}

QLabel* labelWith(const Driver& editor, const QString& text) {
    const QList<QLabel*> labels = editor.window.findChildren<QLabel*>();
    const auto found = std::ranges::find_if(
        labels, [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
    return found == labels.end() ? nullptr : *found;
}

void typeName(QWidget& dialog, const QString& name) {
    QTest::keyClicks(dialog.focusWidget(), name);
    clickButton(dialog, "OK");
}

} // namespace

/// The inspector, definitions, layers, the outline and the Problems panel.
class PanelTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void editsSeveralObjectsAndKeepsWhatDiffers() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A");
        QCOMPARE(qobject_cast<QLineEdit*>(editor.control("Position X"))->placeholderText(), "mixed");
        editor.enter("Position Y", "1,5");
        QCOMPARE(editor.map().object("a")->transform.position, vec3(0, 1.5, 0));
        QCOMPARE(editor.map().object("b")->transform.position, vec3(4, 1.5, 1));
        editor.enter("Position Y", "12abc");
        QCOMPARE(qobject_cast<QLineEdit*>(editor.control("Position Y"))->text(), "1.5");
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void draggingALabelChangesANumberLiveInOneStep() {
        const TempFolder folder;
        writePond(folder, R"(<light id="lamp" position="0 2 0"/>)");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at({0, 2, 0}));
        editor.control("Range");
        editor.press({5, 5}, Qt::LeftButton, {}, labelWith(editor, "Range"));
        editor.moveTo({45, 5});
        QCOMPARE(std::get<Light>(editor.selected().content).range, 7.0F);
        editor.release();
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.keys("Ctrl+Z");
        QCOMPARE(std::get<Light>(editor.selected().content).range, 5.0F);
    }

    void aDefinitionReachesEveryInstanceButOverridesStand() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(headOfB));
        editor.clickControl("Sprite: body");
        editor.enter("Colour", "#000000");
        QCOMPARE(editor.pixelAt(headOfA), heroTop);
        QCOMPARE(editor.pixelAt(headOfB), (Color{0, 0, 0}));

        editor.clickControl("Edit Definition");
        editor.enter("Colour", "ff0000");
        editor.enter("Name", "torso"); // The override follows its node.
        QCOMPARE(editor.pixelAt(headOfA), (Color{200, 0, 0}));
        QCOMPARE(editor.pixelAt(headOfB), (Color{0, 0, 0}));
        editor.keys("Ctrl+S");
        QVERIFY(folder.read("hero.edef").find(R"(<sprite name="torso" src="hero.png" color="#ff0000"/>)") !=
                std::string::npos);
        QVERIFY(folder.read("pond.tarn").find(R"(<override node="torso" color="#000000"/>)") !=
                std::string::npos);

        editor.click(editor.at(headOfB) + QPoint(10, 0));
        editor.clickControl("Reset Colour");
        QCOMPARE(editor.pixelAt(headOfB), (Color{200, 0, 0}));
        QVERIFY(editor.selected().entity()->overrides.empty());
    }

    void anUnnamedNodeIsOverriddenByLabelAndByHandle() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        folder.write("hero.edef", R"(<edef><mtree><sprite src="hero.png"/><light range="2"/></mtree></edef>)");
        Driver editor(folder, "pond.tarn");
        const auto rangeOf = [&](const char* id) {
            return editor.document().scene().object(id)->lights.at(0).range;
        };
        editor.click(editor.at(headOfA));
        editor.control("Range");
        editor.press({5, 5}, Qt::LeftButton, {}, labelWith(editor, "Range"));
        for (const int x : {15, 25, 45}) {
            editor.moveTo({x, 5});
            QTest::qWait(70); // The inspector refreshes in between.
        }
        editor.release();
        QCOMPARE(vec2(rangeOf("a"), rangeOf("b")), vec2(4, 2));

        editor.keys("Ctrl+Z");
        const vec3 knob = 2.0F * glm::normalize(vec3(1, 0, 1));
        editor.drag(editor.at(knob), editor.at({-3, 0, 0}));
        QCOMPARE(vec2(rangeOf("a"), rangeOf("b")), vec2(3, 2));
        editor.keys("Ctrl+Z");
        editor.clickControl("Edit Definition");
        editor.drag(editor.at(knob), editor.at({-3, 0, 0}));
        QCOMPARE(vec2(rangeOf("a"), rangeOf("b")), vec2(3, 3));
    }

    void anInstanceOverridesFlagsAndProperties() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        folder.write("hero.edef", R"(<edef><mtree flags="noshadow"><sprite src="hero.png"/></mtree>)"
                                  R"(<property name="fuel" type="int" value="30"/></edef>)");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(headOfA));
        editor.clickControl("unlit");
        QCOMPARE(editor.selected().entity()->flags, Flags().with(Flag::Unlit).with(Flag::NoShadow));
        editor.enter("fuel", "12");
        QCOMPARE(editor.selected().properties.at(0).value, std::string("12"));
        editor.keys("Ctrl+A");
        QTRY_COMPARE(qobject_cast<QCheckBox*>(editor.control("unlit"))->checkState(), Qt::PartiallyChecked);
        editor.clickControl("Reset Flags");
        editor.clickControl("Reset fuel");
        QVERIFY(!editor.map().object("a")->entity()->flags);
        QVERIFY(editor.map().object("a")->properties.empty());
    }

    void listsTheLightsThatReachAnEntityAsText() {
        const TempFolder folder;
        writePond(
            folder,
            R"(<entity def="hero.edef"/><light name="&lt;b&gt;lamp" position="3 0 0"/><light name="far" position="9 0 0"/>)");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(headOfA));
        QTRY_VERIFY(labelWith(editor, "&lt;b&gt;lamp, 3.0 m away"));
        QVERIFY(labelWith(editor, "80%"));
        QVERIFY(!labelWith(editor, "far,"));
    }

    void makesADefinitionFromAPartOfASheet() {
        const TempFolder folder;
        writePond(folder);
        Image sheet({64, 32});
        for (int i = 0; i < 8 * 12; ++i) {
            sheet.at({40 + i % 8, 10 + i / 8}) = heroTop;
        }
        folder.write("sheet.png", sheet);
        Driver editor(folder, "pond.tarn");
        editor.onDialog([](QWidget& dialog) {
            auto* view = dialog.findChild<SheetView*>();
            QTest::mouseClick(view, Qt::LeftButton, {}, view->toWidget(vec2(42, 12)).toPoint());
            QTest::mousePress(view, Qt::LeftButton, {}, view->toWidget(vec2(44, 22)).toPoint());
            QTest::mouseMove(view, view->toWidget(vec2(43, 20)).toPoint());
            QTest::mouseRelease(view, Qt::LeftButton, {}, view->toWidget(vec2(43, 20)).toPoint());
            typeName(dialog, "post");
        });
        editor.dropItem("Assets", "sheet", editor.at(vec3(0)));
        editor.keys("Ctrl+S");
        QVERIFY(folder.read("post.edef").find(R"(src="sheet.png" rect="40 10 8 12" pivot="3 10")") !=
                std::string::npos);
    }

    void makesADefinitionFromTheSelectionThatLooksTheSame() {
        const TempFolder folder;
        writePond(
            folder,
            R"(<entity def="hero.edef"><override node="body" color="#80ff80"/></entity>)"
            R"(<entity def="hero.edef" position="3 0 1" scale="-2 1 1"/><light position="9 1 0" range="3"/>)");
        Driver editor(folder, "pond.tarn");
        const Image before = editor.picture();
        editor.keys("Ctrl+A");
        editor.onDialog([](QWidget& dialog) { typeName(dialog, "camp"); });
        editor.keys("Ctrl+Shift+D");
        QCOMPARE(editor.selected().entity()->def, folder.path("camp.edef"));
        QCOMPARE(editor.map().objects.size(), 2U);
        QCOMPARE(wrongShare(before, editor.picture(), {0, 1}), 0.0);
        editor.keys("Ctrl+Z, Ctrl+S");
        QVERIFY(!folder.files().contains("camp.edef"));
    }

    void hidesReordersAndDeletesLayers() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        const auto trigger = [&](const char* id) { editor.window.findChild<QAction*>(id)->trigger(); };

        editor.clickItem("Layers", "scene", 2);
        QCOMPARE(editor.pixelAt(headOfA), groundColor);
        editor.keys("Ctrl+Z");
        editor.enter("Opacity", "0.5");
        QCOMPARE(editor.pixelAt(headOfA).g, 70);
        editor.clickItem("Layers", "ground");
        trigger("raise");
        trigger("raise");
        QCOMPARE(editor.pixelAt(headOfA), groundColor);
        trigger("delete-layer");
        QCOMPARE(editor.map().objects.size(), 2U);
        QCOMPARE(editor.pixelAt(headOfA).g, 20);
    }

    void theOutlineSelectsRenamesHidesAndSearches() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        editor.clickItem("Outline", "twin");
        QCOMPARE(editor.selected().id, std::string("b"));
        editor.keys("F2");
        editor.type("sister");
        editor.keys("Return");
        editor.clickItem("Outline", "sister", 2);
        QCOMPARE(editor.pixelAt(headOfB), groundColor);
        editor.enter("Search objects", "SIS");
        const QAbstractItemModel* rows = qobject_cast<QAbstractItemView*>(editor.control("Outline"))->model();
        QCOMPARE(rows->rowCount(), 2); // With its layer's heading.
        QCOMPARE(rows->index(1, 0).data().toString(), "sister");
    }

    void problemsComeLiveRevealTheirObjectAndAreFixedUndoably() {
        const TempFolder folder;
        writePond(folder, R"(<entity id="odd" def="hero.edef" flags="shiny" position="30 0 30"/>)");
        folder.write("pond.water.png", Image({16, 16}, Color()));
        Driver editor(folder, "pond.tarn");
        editor.clickItem("Problems", "hero: unknown flag");
        QCOMPARE(editor.selected().id, std::string("odd"));
        QVERIFY((editor.at({30, 1, 30}) - editor.viewport().rect().center()).manhattanLength() < 8);
        editor.clickControl("Remove the flag");
        QTRY_COMPARE(problemCount(editor), 0);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(problemCount(editor), 1);
        editor.keys("Ctrl+Y, Home");

        for (const float x : {-4.0F, 0.0F, 4.0F}) {
            editor.dropItem("Definitions", "Mirror", editor.at({x, 0, 0}));
        }
        editor.clickControl("Allow 3 mirrors");
        QTRY_COMPARE(editor.map().settings.maxMirrors, 3);
        editor.clickControl("transparent");
        editor.clickControl("Untick transparent");
        QTRY_COMPARE(problemCount(editor), 0);
    }

    void relinksAFileThatMoved() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        folder.write("art/hero.png", folder.read("hero.png"));
        std::filesystem::remove(folder.path("hero.png").native());
        Driver editor(folder, "pond.tarn");
        QVERIFY(editor.pixelAt(headOfA) != heroTop);
        editor.clickControl("Relink");
        QTRY_COMPARE(editor.pixelAt(headOfA), heroTop);
    }

    void thumbnailsShowTheThing() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        for (const char* panel : {"Assets", "Definitions"}) {
            const QAbstractItemModel* tiles = qobject_cast<QAbstractItemView*>(editor.control(panel))->model();
            const auto thumbnail = [&] {
                return tiles->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().toImage();
            };
            QTRY_VERIFY_WITH_TIMEOUT(tiles->index(0, 0).data().toString() == "hero" && !thumbnail().isNull(),
                                     60'000);
            QCOMPARE(thumbnail().pixelColor(thumbnail().width() / 2, thumbnail().height() / 3),
                     QColor(200, 40, 40));
        }
    }

    void theViewportSurvivesAFloatingPanel() {
        const TempFolder folder;
        writePond(folder, twoHeroes);
        Driver editor(folder, "pond.tarn");
        editor.window.findChild<QDockWidget*>("inspector")->setFloating(true);
        QTest::qWait(50);
        QCOMPARE(editor.pixelAt(headOfA), heroTop);
    }
};

QTEST_MAIN(PanelTest)
#include "PanelTest.moc"
