#include "app/Theme.h"
#include "app/commands/Starters.h"
#include "app/safety/Recovery.h"
#include "io/QtText.h"
#include "model/check/Checker.h"
#include "tests/app/Driver.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

#include <fmt/format.h>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view loneHero = "<entity id='a' def='hero.edef'/>";

/// pond.tarn and other.tarn, which share the hero, with the second in front.
struct TwoMaps {
    TwoMaps() {
        writePond(folder, loneHero);
        folder.write("other.tarn",
                     "<map><camera zoom='2'/><layer><entity id='b' def='hero.edef'/></layer></map>");
        editor.window.files().open(folder.path("pond.tarn"));
        editor.window.files().open(folder.path("other.tarn"));
    }

    /// In the hero's definition.
    void tick(const QString& flag) {
        editor.clickItem("Definitions", "hero");
        editor.keys("Return");
        editor.clickControl(flag);
        editor.clickControl("Done");
    }

    const TempFolder folder;
    Driver editor;
};

void runCommand(Driver& editor, const QString& typed) {
    editor.keys("Ctrl+Shift+P");
    editor.type(typed);
    editor.keys("Return");
}

QStringList rowsIn(Driver& editor, const QString& list) {
    const QAbstractItemModel* model = qobject_cast<QAbstractItemView*>(editor.control(list))->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows.append(model->index(row, 0).data().toString());
    }
    return rows;
}

/// The classes of those that take the keyboard, and have nothing for a screen reader to say.
QString unnamedControlsIn(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* tabs = qobject_cast<QTabBar*>(widget); // Qt keeps spare ones, which are empty.
        if (widget->isVisible() && (!tabs || tabs->count() > 0) &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            unnamed.append(
                QString("%1 in %2")
                    .arg(widget->metaObject()->className(), widget->parentWidget()->metaObject()->className()));
        }
    }
    return unnamed.join(", ");
}

} // namespace

/// What surrounds a map: the welcome page, tabs, the palette, keys, history and looks.
class WorkbenchTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void cleanup() {
        QDir(toQt(recoveryFolder())).removeRecursively(); // What a slow test left would be offered to the next.

        setLightTheme(false);
        QSettings().clear();
    }

    void eachTabKeepsItsViewSelectionAndHistory() {
        TwoMaps two;
        Driver& editor = two.editor;
        editor.drag({100, 100}, {180, 140}, Qt::MiddleButton);
        editor.keys("Ctrl+A, Shift+Right");
        const QPoint origin = editor.at(vec3(0));
        editor.keys("Ctrl+Tab");
        QVERIFY(editor.map().object("a") && !editor.window.isWindowModified());
        editor.keys("Ctrl+A, Ctrl+C");
        auto* tabs = qobject_cast<QTabBar*>(editor.control("Open maps"));
        QCOMPARE(tabs->tabText(1), "other.tarn*");
        editor.click(tabs->tabRect(1).center(), {}, tabs);
        QCOMPARE(editor.at(vec3(0)), origin);
        QCOMPARE(editor.selected().id, "b");
        editor.keys("Ctrl+Z, Ctrl+V");
        QCOMPARE(editor.map().object("b")->transform.position, vec3(0));
        QCOMPARE(editor.map().objects.size(), 2U);
        QVERIFY(editor.window.files().open(two.folder.path("pond.tarn")));
        QCOMPARE((QList{tabs->count(), tabs->currentIndex()}), (QList{2, 0}));
    }

    void aDefinitionIsSharedAndDiscardedWithTheTabThatEditedIt() {
        TwoMaps two;
        two.tick("unlit");
        const Scene& behind = two.editor.workspace.maps().front()->document.scene();
        QCOMPARE(behind.object("a")->shading, Shading::Unlit);
        two.editor.onDialog("Discard");
        two.editor.keys("Ctrl+W");
        QCOMPARE(behind.object("a")->shading, Shading::Origin);
        QVERIFY(two.editor.workspace.assets().unsaved().empty());
    }

    void noTabUndoesOrSavesWhatAnotherKeptOrDiscarded() {
        TwoMaps two;
        const auto flags = [&] {
            return two.editor.workspace.assets().findDefinition(two.folder.path("hero.edef"))->tree.flags;
        };
        const Flags unlit = Flags().with(Flag::Unlit);
        two.tick("unlit");
        two.editor.keys("Ctrl+Tab");
        two.tick("noshadow");
        two.editor.keys("Ctrl+Tab, Ctrl+Z");
        QVERIFY(flags() == unlit.with(Flag::NoShadow) && two.editor.window.isWindowModified());
        two.editor.keys("Ctrl+Tab");
        two.editor.onDialog("Discard");
        two.editor.keys("Ctrl+W");
        QVERIFY(flags() == unlit);
        two.editor.keys("Ctrl+S");
        QVERIFY(two.folder.read("hero.edef").find("\"unlit\"") != std::string::npos);
    }

    void tiledMapsKeepTheirOwnEmbeddedTilesets() {
        const TempFolder folder;
        const TempFolder elsewhere;
        Driver editor;
        for (const std::string name : {"a", "b"}) {
            folder.write(name + ".png", Image({8, 8}, name == "a" ? heroTop : heroBottom));
            QVERIFY(editor.window.files().open(folder.write(
                name + ".tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                               "name='tiles' tilewidth='8' tileheight='8'><image source='" +
                                   name +
                                   ".png'/></tileset><objectgroup><object id='1' gid='1' y='8' width='8' "
                                   "height='8'/></objectgroup></map>")));
        }
        editor.onDialogChoose(elsewhere.path("b.tarn"));
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(editor.pixelAt({0.5, 0, 0.5}), heroBottom);
        QCOMPARE(elsewhere.files().size(), 3);
        editor.keys("Ctrl+Tab");
        editor.keys("Ctrl+S");
        QCOMPARE(editor.pixelAt({0.5, 0, 0.5}), heroTop);
        QVERIFY(folder.read("a.tmx").find("a.png") != std::string::npos);
    }

    void savingOneTabLeavesWhatOnlyAnotherMade() {
        TwoMaps two;
        two.editor.dropItem("Definitions", "Mirror", two.editor.at({3, 0, 0}));
        two.editor.keys("Ctrl+Tab, Ctrl+A, Right, Ctrl+S");
        QVERIFY(!two.folder.files().contains("mirror.edef"));
        two.editor.onDialog("Save"); // Quitting asks for the one behind.
        QVERIFY(two.editor.window.close());
        QVERIFY(two.folder.files().contains("mirror.edef"));
    }

    void saveAllWritesEveryTabAndStaysOnItsOwn() {
        TwoMaps two;
        two.editor.keys("Ctrl+A, Del, Ctrl+Tab");
        two.editor.keys("Ctrl+A, Del, Ctrl+Alt+S");
        QVERIFY(!toQt(two.folder.read("pond.tarn") + two.folder.read("other.tarn")).contains("hero.edef"));
        QCOMPARE(two.editor.workspace.active().title(), "pond.tarn");
    }

    void theWelcomePageOpensTheLastTabsAgain() {
        TwoMaps two;
        two.editor.keys("Ctrl+Tab");
        two.editor.window.close();
        Driver later;
        later.workspace.closeActive();
        later.window.start({});
        later.clickControl("Carry on");
        QTRY_COMPARE(later.workspace.maps().size(), 2U);
        QCOMPARE(later.workspace.active().title(), "pond.tarn");
    }

    void pastingFromAnotherProjectCopiesWhatItNeedsOnce() {
        TwoMaps two;
        const TempFolder other;
        two.editor.keys("Ctrl+A, Ctrl+C");
        two.editor.window.files().open(other.write("far.tarn", "<map/>"));
        two.editor.onDialog("Copy");
        two.editor.keys("Ctrl+V");
        QCOMPARE(two.editor.selected().entity()->def, other.path("hero/hero.edef"));
        two.editor.keys("Ctrl+V, Ctrl+S");
        QCOMPARE(two.editor.selected().entity()->def, other.path("hero/hero.edef"));
        QCOMPARE(other.files(), (QStringList{"far.tarn", "hero/hero.edef", "hero/hero.png"}));
    }

    void theFirstMirrorMovesNothingInThePanel() {
        const TempFolder folder;
        writePond(folder);
        folder.write("old/hero.edef", "<edef/>");
        Driver editor(folder, "pond.tarn");
        editor.clickItem("Definitions", "old/hero");
        const QStringList before = rowsIn(editor, "Definitions");
        editor.dropItem("Definitions", "Mirror", editor.at({0, 0, 0}));
        editor.keys("Ctrl+S");
        editor.dropItem("Definitions", "Mirror", editor.at({4, 0, 0}));
        QCOMPARE(rowsIn(editor, "Definitions"), before);
        QCOMPARE(editor.document().scene().instancesOf(folder.path("mirror.edef")).size(), 2U);
    }

    void nightIsOneClickAway() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        editor.clickControl("Night");
        QCOMPARE_LT(editor.pixelAt({3, 0, 3}).r, groundColor.r / 2);
        editor.clickControl("Day");
        QCOMPARE(editor.pixelAt({3, 0, 3}), groundColor);
    }

    void theBrushPaintsNoWaterThroughAWall() {
        const TempFolder folder;
        folder.write("room.tarn", "<map><camera projection='perspective' position='0 1.6 3'/><layer><room "
                                  "points='-4 -4, 4 -4, 4 4, -4 4'/></layer></map>");
        Driver editor(folder, "room.tarn");
        editor.keys("N");
        QVERIFY(editor.window.findChild<QAction*>("room")->isChecked());
        editor.keys("B");
        QVERIFY(!editor.window.findChild<QAction*>("room")->isChecked());
        editor.drag(editor.at({-1, 1, -4}), editor.at({1, 1, -4}));
        QCOMPARE(editor.map().layers.size(), 1U);
        editor.drag(editor.at({-1, 0, -3}), editor.at({1, 0, -3}));
        QCOMPARE(editor.map().layers.size(), 2U);
    }

    void aDuplicatedRoomGetsFreeGroundAndItsOwnName() {
        const TempFolder folder;
        folder.write("rooms.tarn",
                     "<map><camera projection='perspective'/><layer><room id='a' name='room' points='0 0, 4 0, "
                     "4 4, 0 4'/><room name='room-2' points='4 0, 8 0, 8 4, 4 4'/></layer></map>");
        Driver editor(folder, "rooms.tarn");
        editor.document().select({"a"});
        editor.keys("Ctrl+D");
        QCOMPARE(editor.selected().transform.position, vec3(8, 0, 0));
        QCOMPARE(editor.selected().name, "room-3");
    }

    void aDoorwayStartsAtTheHigherFloor() {
        const TempFolder folder;
        folder.write("rooms.tarn",
                     "<map><camera projection='perspective' position='2 0.6 3'/><layer><room points='0 0, 4 0, "
                     "4 4, 0 4' floor='-1' height='4'/><room points='0 -4, 4 -4, 4 0, 0 0'/></layer></map>");
        Driver editor(folder, "rooms.tarn");
        editor.keys("K");
        editor.click(editor.at({2, 0.5, 0}));
        QCOMPARE(editor.selected().portal()->bottom, 0.0F);
        QCOMPARE(editor.selected().portal()->top, 2.4F);
    }

    void theOutlineShowsGroupsAndHidesAllThatIsSelected() {
        const TempFolder folder;
        writePond(folder,
                  "<entity id='a' name='left' def='hero.edef'/><entity id='b' name='right' def='hero.edef'/>");
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, Ctrl+G");
        QVERIFY(rowsIn(editor, "Outline").contains("left  ·  group"));
        editor.clickItem("Outline", "left", 2);
        QVERIFY(editor.map().object("a")->hidden && editor.map().object("b")->hidden);
        QCOMPARE(editor.document().selection().size(), 2U);
    }

    void theOutlineFollowsALargeSelectionThroughEdits() {
        const TempFolder folder;
        std::string objects;
        for (int i = 0; i < 600; ++i) {
            objects +=
                fmt::format("<entity id='e{0}' name='hero {0}' def='hero.edef' locked='{1}'/>", i, i % 2);
        }
        writePond(folder, objects);
        Driver editor(folder, "pond.tarn");
        const QStringList all = rowsIn(editor, "Outline");
        editor.keys("Ctrl+A, Right");
        auto* outline = qobject_cast<QAbstractItemView*>(editor.control("Outline"));
        const QModelIndex second = outline->model()->index(static_cast<int>(all.indexOf("hero 1")), 0);
        outline->scrollTo(second);
        editor.click(outline->visualRect(second).center(), Qt::ControlModifier, outline->viewport());
        QCOMPARE(editor.document().selection().size(), 301U);
        editor.keys("Ctrl+]");
        QCOMPARE(rowsIn(editor, "Outline").mid(1, 2), (QStringList{"hero 3", "hero 5"}));
        editor.keys("Del");
        QCOMPARE(rowsIn(editor, "Outline").size(), all.size() - 301);
        editor.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(rowsIn(editor, "Outline"), all);
    }

    void everyTabComesBackAfterACrash() {
        const TempFolder folder;
        writePond(folder, loneHero);
        {
            Driver crashed(folder, "pond.tarn");
            crashed.keys("Ctrl+A, Shift+Left");
            crashed.window.files().open(
                folder.write("other.tarn", "<map><layer><entity id='b' def='hero.edef'/></layer></map>"));
            crashed.keys("Ctrl+A, Shift+Right");
            QTest::qWait(3500);
        }
        Driver editor;
        editor.onDialog("Recover");
        editor.onDialog("Recover");
        editor.window.start({});
        std::map<ObjectId, float> places;
        for (const std::unique_ptr<OpenMap>& map : editor.workspace.maps()) {
            for (const Object* object : {map->document.map().object("a"), map->document.map().object("b")}) {
                if (object) {
                    places[object->id] = object->transform.position.x;
                }
            }
        }
        QVERIFY((places == std::map<ObjectId, float>{{"a", -1}, {"b", 1}}));
        editor.onDialog("Discard");
        editor.onDialog("Discard");
        QVERIFY(editor.window.close());
    }

    void theWelcomePageStartsAMapThatIsReadyToPaint() {
        const TempFolder folder;
        Driver editor;
        editor.keys("Ctrl+W");
        QCOMPARE(unnamedControlsIn(editor.window), "");
        editor.onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("folder")->setText(toQt(folder.path()));
            QCOMPARE(unnamedControlsIn(dialog), "");
            clickButton(dialog, "Create");
        });
        editor.keys("Return");
        QTRY_VERIFY(!editor.workspace.isEmpty());
        QVERIFY(Checker(editor.document().scene()).problems().empty());
        const Color grass = editor.pixelAt({-8.5, 0, 6.5});
        editor.clickItem("Terrains", "Water");
        editor.drag(editor.at({-9.5, 0, 6.5}), editor.at({-7.5, 0, 6.5}));
        QVERIFY(editor.pixelAt({-8.5, 0, 6.5}) != grass);
        editor.keys("Ctrl+S, Ctrl+W");
        editor.clickControl("level");
        QTRY_COMPARE(editor.workspace.active().file.path(), folder.path("level.tarn"));
    }

    void examplesAndStartersHaveNoProblems() {
        const TempFolder folder;
        std::vector<Path> maps{folder.path("flat/a.tarn"), folder.path("deep/a.tarn")};
        QVERIFY(writeNewMap(maps[0], Projection::Oblique, true) &&
                writeNewMap(maps[1], Projection::Perspective, true));
        for (const std::string name : {"dungeon", "hall", "pond"}) {
            maps.push_back(
                copyOfExample(Path::fromUtf8(TARN_SOURCE_DIR "/examples") / name / (name + ".tarn")).value());
        }
        for (const Path& map : maps) {
            QVERIFY2(Checker(TestMap(map).scene).problems().empty(), map.text().c_str());
        }
    }

    void thePaletteRunsCommandsAndBookmarks() {
        const TempFolder folder;
        writePond(folder, loneHero);
        Driver editor(folder, "pond.tarn");
        runCommand(editor, "add sha");
        QCOMPARE(editor.document().currentLayer()->kind, LayerKind::Shadow);
        editor.drag({100, 100}, {180, 140}, Qt::MiddleButton);
        const QPoint origin = editor.at(vec3(0));
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "north gate");
            clickButton(dialog, "OK");
        });
        editor.keys("Ctrl+B");
        editor.keys("Home");
        QVERIFY(editor.at(vec3(0)) != origin);
        runCommand(editor, "gate");
        QCOMPARE(editor.at(vec3(0)), origin);
        QVERIFY(editor.viewport().hasFocus());
    }

    void aDisabledActionSaysWhy() {
        Driver editor;
        editor.keys("Ctrl+G");
        QCOMPARE(editor.window.statusBar()->currentMessage(),
                 "Group Objects: Select two or more objects first.");
        for (const QAction* action :
             editor.window.findChild<Actions*>()->named({"undo", "feather-mask", "align", "next-map"})) {
            QVERIFY2(!action->isEnabled() && action->toolTip().contains("<br>"), qPrintable(action->toolTip()));
        }
    }

    void aKeyThatIsChosenHoldsInLaterRuns() {
        {
            Driver editor;
            editor.onDialog([](QWidget& dialog) {
                QTest::keyClicks(dialog.focusWidget(), "rotate");
                QTest::keyClick(dialog.findChild<QLineEdit*>("key"), Qt::Key_L);
                QCOMPARE(unnamedControlsIn(dialog), "");
                clickButton(dialog, "Close");
            });
            editor.chooseInMenu("Keyboard Shortcuts…");
        }
        const TempFolder folder;
        writePond(folder, loneHero);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, E");
        QCOMPARE(editor.viewport().tool(), ToolKind::Move);
        editor.keys("L");
        QCOMPARE(editor.viewport().tool(), ToolKind::Rotate);
        QVERIFY(editor.window.statusBar()->findChild<QLabel*>()->text().contains("L rotate"));
        editor.clickControl("Edit Definition");
        editor.keys("L");
        QVERIFY(qobject_cast<QToolButton*>(editor.control("Rotate Node"))->isChecked());
    }

    void theHistoryGoesBackAndOn() {
        const TempFolder folder;
        writePond(folder, loneHero);
        Driver editor(folder, "pond.tarn");
        const std::string first = editor.state();
        editor.keys("Ctrl+A, Right, Ctrl+S, Ctrl+D");
        const std::string last = editor.state();
        runCommand(editor, "panel history");
        QCOMPARE(rowsIn(editor, "History"), (QStringList{"As opened", "Nudge  (saved)", "Duplicate"}));
        editor.clickItem("History", "As opened");
        QCOMPARE(editor.state(), first);
        editor.keys("Down, Down");
        QCOMPARE(editor.state(), last);
    }

    void theOldestStepsGoWhenUndoIsFull() {
        Assets none(nullptr);
        Document document(Map{.layers = {Layer()}}, none);
        constexpr int side = 4096;
        constexpr int fitting = Document::undoBytes / (side * side);
        for (std::uint8_t shade = 1; shade <= 2 * fitting; ++shade) {
            document.apply("Fill", changeLayer(document.map(), 0, [&](Layer& layer) {
                               layer.mask = std::make_shared<const Mask>(
                                   ivec2(side), std::vector<std::uint8_t>(side * side, shade));
                           }));
        }
        while (document.canUndo()) {
            document.undo();
        }
        QCOMPARE(document.map().layers[0].mask->at({0, 0}), fitting + 1);
        QVERIFY(document.isModified());
        document.goToStep(2 * fitting);
        QCOMPARE(document.map().layers[0].mask->at({0, 0}), 2 * fitting);
    }

    void theOutlineFindsByNameDefinitionFlagAndProperty() {
        const TempFolder folder;
        writePond(
            folder,
            "<entity id='x' name='Ärger' def='hero.edef' flags='unlit'/><entity name='gate' def='door.edef'/>"
            "<entity name='back' def='door.edef' flags=''><property name='team' "
            "value='blue'/></entity><light/>");
        folder.write("door.edef", "<edef><mtree flags='unlit'/><property name='team' value='red'/></edef>");
        Driver editor(folder, "pond.tarn");
        auto* search = qobject_cast<QLineEdit*>(editor.control("Search objects"));
        for (const auto& [typed, names] : {std::pair("äRG", "Ärger"),
                                           {"door", "gate back"},
                                           {"def:hero", "Ärger"},
                                           {"flag:unlit", "Ärger gate"},
                                           {"unlit door", "gate"},
                                           {"team=red", "gate"},
                                           {"team=", "gate back"},
                                           {"blue", "back"},
                                           {"light", "light"},
                                           {"def:gate", ""}}) {
            search->setText(typed);
            QCOMPARE(rowsIn(editor, "Outline").mid(1).join(' '), names);
        }
        search->setText("flag:unlit");
        editor.clickItem("Outline", "Ärger");
        editor.clickControl("unlit");
        QCOMPARE(rowsIn(editor, "Outline").mid(1), QStringList{"gate"});
    }

    void positionsShowInPixels() {
        const TempFolder folder;
        writePond(folder, "<entity def='hero.edef' position='2 0 0.123456'/>");
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A");
        runCommand(editor, "positions pixels");
        QCOMPARE(qobject_cast<QLineEdit*>(editor.control("Position X"))->text(), "32");
        editor.enter("Position X", "40");
        QCOMPARE(editor.selected().transform.position, vec3(2.5F, 0, 0.123456F));
    }

    void theKeyboardAlonePaintsAndSelects() {
        const TempFolder folder;
        writePond(folder, "<entity id='a' def='hero.edef' position='2 0 1'/>");
        Driver editor(folder, "pond.tarn");
        editor.keys("Shift+Right, Return");
        QCOMPARE(editor.selected().id, "a");
        editor.keys("Esc, B, M, Shift+Down");
        editor.keys("Return");
        QCOMPARE(editor.pixelAt({2, 0, 1.7F}), heroBottom);
    }

    void everyControlHasANameAndTheWindowFitsASmallScreen() {
        const TempFolder folder;
        writePond(folder, "<entity def='hero.edef'><property name='team'/></entity>");
        Driver editor(folder, "pond.tarn");
        for (const char* keys : {"Esc", "Ctrl+A", "B", "W, 3"}) {
            editor.keys(keys);
            QCOMPARE(unnamedControlsIn(editor.window), "");
        }
        editor.clickControl("Edit Definition");
        QCOMPARE(unnamedControlsIn(editor.window), "");
        QCOMPARE(editor.window.minimumSizeHint().boundedTo({1366, 700}), editor.window.minimumSizeHint());
    }

    void theLightThemeReachesPanelsAndIcons() {
        Driver editor;
        const QIcon held = icon("move");
        const auto lightness = [&] {
            return QList{editor.window.statusBar()->grab().toImage().pixelColor(2, 8).lightness() > 128,
                         held.pixmap(48).toImage().pixelColor(24, 24).lightness() > 128};
        };
        QCOMPARE(lightness(), (QList{false, true}));
        editor.chooseInMenu("Light Theme");
        QCOMPARE(lightness(), (QList{true, false}));
    }

    void edgesAreSmoothOnceThe3DViewRests() {
        const TempFolder folder;
        folder.write("slope.tarn", "<map><camera projection='perspective' position='0 0 3'/><layer><geometry "
                                   "shape='quad' rotation='0 0 20'/></layer></map>");
        Driver editor(folder, "slope.tarn");
        const auto shades = [&] {
            const QImage shown = editor.viewport().grabFramebuffer();
            QSet<QRgb> found;
            for (int x = 0; x < shown.width(); ++x) {
                for (int y = 0; y < shown.height(); y += 8) {
                    found.insert(shown.pixel(x, y));
                }
            }
            return found.size();
        };
        QTRY_VERIFY(shades() > 3);
        editor.keys("2");
        QTest::qWait(500);
        QCOMPARE(shades(), 2);
    }
};

QTEST_MAIN(WorkbenchTest)
#include "WorkbenchTest.moc"
