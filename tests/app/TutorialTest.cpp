#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QScreen>
#include <QSignalSpy>
#include <QTabBar>

using namespace tarn;
using namespace tarn::test;

namespace {

bool takesScreenshots() {
    return !qEnvironmentVariableIsEmpty("TARN_SCREENSHOTS");
}

/// At the best quality that stays under 200 KB.
void saveScreenshot(const QImage& picture, const QString& name) {
    const QString file = QDir(qEnvironmentVariable("TARN_SCREENSHOTS")).filePath(name + ".jpg");
    for (int quality = 92; quality > 0 && takesScreenshots(); quality -= 2) {
        QVERIFY(picture.save(file, "JPEG", quality));
        if (QFileInfo(file).size() < 200'000) {
            return;
        }
    }
}

/// Someone at the welcome page, on a laptop's screen.
struct TutorialReader : Driver {
    TempFolder project;

    TutorialReader() {
        window.resize(1366, 768);
        for (QDockWidget* panel : window.findChildren<QDockWidget*>()) {
            if (window.dockWidgetArea(panel) == Qt::BottomDockWidgetArea) {
                window.resizeDocks({panel}, {156}, Qt::Vertical);
            }
        }
        keys("Ctrl+W");
    }

    void shoot(const QString& name) {
        if (takesScreenshots()) {
            QTest::qWait(3000); // For thumbnails and smooth edges. No check depends on it.
            saveScreenshot(window.screen()->grabWindow(0, 0, 0, window.width(), window.height()).toImage(),
                           name);
        }
    }

    void create(const QString& card, const QString& name) {
        onDialog([&](QWidget& dialog) {
            for (const auto& [field, text] : {std::pair("name", name), {"folder", toQt(project.path())}}) {
                QTest::keyClick(dialog.findChild<QLineEdit*>(field), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.findChild<QLineEdit*>(field), text);
            }
            clickButton(dialog, "Create");
        });
        clickControl(card);
        QTRY_VERIFY(!workspace.isEmpty());
    }

    void showTab(const QString& title) {
        for (QTabBar* bar : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->isVisible() && bar->tabText(tab) == title) {
                    click(bar->tabRect(tab).center(), {}, bar);
                }
            }
        }
    }

    /// With the keyboard given back to the map first.
    void mapKeys(const QString& sequence) {
        drag({600, 20}, {600, 20}, Qt::MiddleButton);
        keys(sequence);
    }

    int problemCount() { return qobject_cast<QAbstractItemView*>(control("Problems"))->model()->rowCount(); }
};

/// Each step is a section of docs/tutorial-pond.md.
struct PondTutorial : TutorialReader {
    int maskAt(vec2 place) const {
        const Layer& water = *std::ranges::find(map().layers, "water", &Layer::name);
        return water.mask->at((place - water.origin) / *water.size * vec2(water.mask->size()));
    }

    void widenThePond() {
        create("New 2D map", "pond");
        QVERIFY(project.files().contains("pond.tarn") && project.files().contains("starter/land.png"));
        QCOMPARE_LT(pixelAt({7, 0, 3}).b, 130);
        showTab("Tiles");
        clickItem("Terrains", "Water");
        mapKeys("O");
        drag(at({2, 0, 0}), at({10, 0, 5}));
        QCOMPARE_GT(pixelAt({7, 0, 3}).b, 150);
        shoot("pond-terrain");
    }

    void makeItReflect() {
        QCOMPARE(maskAt({8, 3}), 0);
        clickItem("Layers", "water");
        onDialog([this](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>(), "Water");
            shoot("pond-mask");
            clickButton(dialog, "Fill");
        });
        chooseInMenu("Fill from Tiles…");
        QCOMPARE(maskAt({8, 3}), 255);
        mapKeys("B, E");
        drag(at({10.5, 0, 1}), at({10.5, 0, 4}));
        QVERIFY(maskAt({9.4F, 2.5F}) > 0 && maskAt({9.4F, 2.5F}) < 255);
        keys("Esc");
    }

    void plantTreesAndWalk() {
        for (const vec2 foot : {vec2(7, -0.3), {-8.5, 2}, {-10, -5}, {3, -6.8}, {10.5, -4}, {-10.5, 7.5}}) {
            dropItem("Definitions", "tree", at(onLevel(foot)));
        }
        const vec3 coat(0, 0.6, 0);
        const Color empty = pixelAt({0.5, 0, 0.3});
        const Color leaves = pixelAt(vec3(-2, 0, -3.5) + coat);
        press(at(vec3(2, 0, -0.625) + coat));
        moveTo(at(vec3(-2, 0, -3.5) + coat));
        QCOMPARE(pixelAt(vec3(-2, 0, -3.5) + coat), leaves);
        moveTo(at(vec3(0.5, 0, -0.625) + coat));
        release();
        QCOMPARE(selected().name, "player");
        QVERIFY(pixelAt({0.5, 0, 0.3}) != empty);
        keys("T");
        QCOMPARE(viewport().tool(), ToolKind::Other);
        keys("Esc, Esc, Home");
    }

    void letNightFall() {
        const vec3 lawn(-6, 0, 6);
        const int byDay = pixelAt(lawn).g;
        const Image unshaded = picture();
        chooseInMenu("Add Shadow Layer");
        QCOMPARE_GT(wrongShare(unshaded, picture()), 0.01);
        enter("Ambient light", "#7070a8");
        const int byNight = pixelAt(lawn).g;
        QCOMPARE_LT(byNight, byDay / 2);
        for (const vec2 foot : {vec2(3, -0.8), {-6.5, -4.2}, {5, 7}}) {
            dropItem("Definitions", "lantern", at(onLevel(foot)));
        }
        mapKeys("L");
        drag(at({-5, 0, 5}), at({-1, 0, 5}));
        enter("Colour", "#c07840");
        QCOMPARE_GT(pixelAt(lawn).g, byNight + 20);
    }

    void repaintAndSave() {
        const vec3 crown(-2, 3.2, -0.75);
        const int summer = pixelAt(crown).r;
        Image tree = readPicture(project.path("starter/tree.png"));
        for (Color& texel : tree.pixels) {
            texel.r = texel.g > texel.r ? std::min(2 * texel.g + 20, 255) : texel.r;
        }
        project.write("starter/tree.png", tree);
        QTRY_COMPARE_GT(pixelAt(crown).r, summer);
        showTab("Outline");
        shoot("pond-night");
        keys("Ctrl+S");
        QVERIFY(!window.isWindowModified());
    }
};

/// docs/tutorial-hand-over.md, which goes on with that pond.
struct HandOverTutorial : PondTutorial {
    TempFolder levels;

    void checkTheMap() {
        keys("Ctrl+W");
        project.write("art/tree.png", project.read("starter/tree.png"));
        QVERIFY(QFile::remove(toQt(project.path("starter/tree.png"))));
        clickControl("pond");
        QTRY_COMPARE(problemCount(), 1);
        QCOMPARE(runTarn(project, {"check", "pond.tarn"}).status, 1);
        shoot("hand-over-problem");
        clickControl("Relink");
        QTRY_COMPARE(problemCount(), 0);
        keys("Ctrl+S");
        QCOMPARE(runTarn(project, {"check", "pond.tarn"}).status, 0);
    }

    void exportAndPlay() {
        onDialogChoose(levels.path());
        keys("Ctrl+Shift+E");
        QTRY_VERIFY(levels.files().contains("pond.tarn") && levels.files().contains("art/tree.png"));
        play("hand-over-game");
    }

    /// The game has a display of its own, so that it leaves the keyboard to the editor.
    void play(const QString& name) {
        const QString game = TARN_BUILD_DIR "/tarn-sample-game";
        runProgram(levels, "xvfb-run", {"-a", "-s", "-screen 0 1280x720x24", game, "pond.tarn", "frame.bmp"});
        runTarn(project, {"render", "pond.tarn", "-o", toQt(levels.path("editor.png")), "--size", "1280x720"});
        QCOMPARE(
            wrongShare(readPicture(levels.path("editor.png")), readPicture(levels.path("frame.bmp")), {0, 1}),
            0.0);
        saveScreenshot(QImage(toQt(levels.path("frame.bmp"))), name);
    }

    void changeItAndExportAgain() {
        drag(at({-5, 2, 5}), at({9, 2, 1}));
        QCOMPARE_GT(selected().transform.position.x, 3);
        const QSignalSpy reports(&window.files(), &FileCommands::reported);
        keys("Ctrl+S, Ctrl+E");
        QTRY_VERIFY(!reports.isEmpty() && reports.last().first().toString().contains(": 1 of "));
        play("hand-over-again");
    }
};

/// docs/tutorial-dungeon.md. Its rooms run north, with doorways at z = -4 and -10, and end at -16.
struct DungeonTutorial : TutorialReader {
    void walk(vec2 goal, vec3 facing) {
        mapKeys("Shift+T");
        QVERIFY(walkTo(goal));
        keys("Esc");
        lookAt(facing);
    }

    void drawRooms() {
        create("New 3D map", "dungeon");
        mapKeys("4, G");
        drag(inPlan({0, -6}), {viewport().width() / 4, viewport().height() / 2}, Qt::MiddleButton);
        keys("Ctrl+0");
        click(inPlan({-2, 2}));
        keys("N");
        drag(inPlan({-3, -4}), inPlan({3, -10}));
        drag(inPlan({-4, -10}), inPlan({4, -16}));
        QCOMPARE(selected().room()->wallTexture.fileName(), "stone-wall.png");
        keys("K");
        click(inPlan({0, -4}));
        click(inPlan({0, -10}));
        QVERIFY(selected().portal());
        keys("Esc");
        dropFile(project.path("starter/plaster.png"), inPlan({0, -7}), Qt::ShiftModifier);
        QCOMPARE(selected().room()->wallTexture.fileName(), "plaster.png");
        keys("Esc, F");
        click(inPlan({-2, 2}));
        shoot("dungeon-rooms");
    }

    void hangTorches() {
        mapKeys("G, 4, 3");
        walk({0, 0}, {0, 1.6, -16});
        for (const float z : {-7.0F, -13.0F}) {
            walk({0, z}, {0, 1.6, -16});
            for (const float side : {-1.0F, 1.0F}) {
                const vec3 wall(side * (z > -10 ? 3 : 4), 1.9, z - 1.6);
                lookAt(wall);
                dropItem("Definitions", "torch", at(wall));
                QCOMPARE(selected().transform.rotation, vec3(0, -90 * side, 0));
            }
        }
        clickItem("Outline", "work light");
        mapKeys("Delete");
        QVERIFY(!map().object("lamp"));
    }

    void hangMirrors() {
        walk({0, -11}, {0, 1.5, -16});
        dropItem("Definitions", "Mirror", at({0, 1.3, -16}));
        QCOMPARE(selected().transform.rotation, vec3(0));
        mapKeys("B");
        drag(at({-0.85, 0.15, -15.95}), at({0.85, 0.3, -15.95}));
        keys("Esc");
        QVERIFY(selected().entity()->tarnish);
        dropItem("Definitions", "Mirror", at({-2.5, 1.3, -16}));
        dropItem("Definitions", "Mirror", at({2.5, 1.3, -16}));
        QTRY_COMPARE(problemCount(), 1);
        shoot("dungeon-mirrors");
        const Image overBudget = picture();
        clickControl("Allow 3 mirrors");
        QTRY_COMPARE(problemCount(), 0);
        QCOMPARE_GT(wrongShare(overBudget, picture()), 0.01);
    }

    void walkAndRecolour() {
        walk({0, 0.5}, {0, 1.6, -16});
        keys("Esc");
        click(at({0, 1.3, -15.95}));
        QVERIFY(selected().entity() && selected().entity()->tarnish);
        keys("Esc");
        shoot("dungeon-doorways");
        clickItem("Definitions", "torch");
        keys("Return");
        clickItem("Nodes", "fire");
        enter("Colour", "#ff6c38");
        shoot("dungeon-torch");
        clickControl("Done");
        int red = 0;
        document().scene().lights().forEach(
            [&](const SceneLight& light) { red += 2 * light.color.g < light.color.r; });
        QCOMPARE(red, 6);
        chooseInMenu("Set Main Camera to This View");
        keys("Ctrl+S");
        QVERIFY(project.read("starter/torch.edef").find("#ff6c38") != std::string::npos);
    }
};

template <class Tutorial, class... Sections>
void followTutorial(Sections... sections) {
    Tutorial reader;
    ((QTest::currentTestFailed() ? void() : (reader.*sections)()), ...);
}

} // namespace

/// Follows docs/tutorial-*.md. With TARN_SCREENSHOTS set to a folder, it saves the docs' pictures there.
class TutorialTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void thePondAndItsHandOver() {
        using T = HandOverTutorial;
        followTutorial<T>(&T::widenThePond, &T::makeItReflect, &T::plantTreesAndWalk, &T::letNightFall,
                          &T::repaintAndSave, &T::checkTheMap, &T::exportAndPlay, &T::changeItAndExportAgain);
    }

    void theDungeon() {
        using T = DungeonTutorial;
        followTutorial<T>(&T::drawRooms, &T::hangTorches, &T::hangMirrors, &T::walkAndRecolour);
    }

    void theExamples() {
        TutorialReader reader;
        reader.window.files().openExample(Path(TARN_SOURCE_DIR "/examples/pond/pond.tarn"));
        reader.drag({300, 200}, {270, 235}, Qt::MiddleButton);
        reader.clickItem("Outline", "stone-lantern");
        QVERIFY(reader.selected().entity());
        reader.shoot("editor");
        reader.keys("Ctrl+W");
        reader.window.files().openExample(Path(TARN_SOURCE_DIR "/examples/dungeon/dungeon.tarn"));
        reader.mapKeys("4");
        reader.clickItem("Outline", "guardroom");
        QVERIFY(reader.selected().room());
        reader.shoot("rooms");
    }
};

QTEST_MAIN(TutorialTest)
#include "TutorialTest.moc"
