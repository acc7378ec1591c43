#include "app/dialogs/SheetView.h"
#include "app/tiles/PaletteView.h"
#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr Color grass{70, 160, 60};
constexpr Color shallows{50, 110, 220};
constexpr Color foliage{10, 70, 30};
constexpr Color coat{220, 60, 40};

/// Tiles of 16 pixels, with a margin of 1 and a spacing of 2. The first row is grass. Under it are a pond of 3
/// x 3, its inner corners, and in the last column a tree of three.
Image landSheet(Color leaves) {
    Image sheet({6 * 18, 4 * 18});
    for (int i = 0; i < 96 * 64; ++i) {
        const ivec2 pixel(i % 96, i / 96);
        const bool isWater =
            PixelRect{8, 24, 32, 32}.contains(pixel) ||
            (PixelRect{48, 16, 32, 32}.contains(pixel) && !PixelRect{56, 24, 16, 16}.contains(pixel));
        sheet.at(1 + pixel + 2 * (pixel / 16)) = isWater                          ? shallows
                                                 : pixel.x >= 80 && pixel.y >= 16 ? leaves
                                                                                  : grass;
    }
    return sheet;
}

/// Four figures of 12 x 20 in cells of 20 x 24, told apart by their blue.
Image walkerSheet() {
    Image sheet({80, 24});
    for (int i = 0; i < 4 * 12 * 20; ++i) {
        const int figure = i / 240;
        sheet.at({figure * 20 + 4 + i % 12, 2 + i % 240 / 12}) = {
            coat.r, coat.g, static_cast<std::uint8_t>(coat.b + 40 * figure)};
    }
    return sheet;
}

void typeOver(QWidget* field, const QString& text) {
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

QWidget* named(QWidget& dialog, const QString& name) {
    const QList<QWidget*> all = dialog.findChildren<QWidget*>();
    return *std::ranges::find(all, name, &QWidget::accessibleName);
}

void makeMap(Driver& editor, const TempFolder& project, const QString& name, const QString& kind) {
    editor.onDialog([&](QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QWidget*>(kind), Qt::LeftButton);
        typeOver(dialog.findChild<QLineEdit*>("name"), name);
        typeOver(dialog.findChild<QLineEdit*>("folder"), toQt(project.path()));
        QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space); // No starter art.
        clickButton(dialog, "Create");
    });
    editor.keys("Ctrl+N");
}

/// How far the viewport is from what the command line draws of the saved map. All of it, if that has a problem.
double strayShare(const Driver& editor, const TempFolder& project, const QString& map, Tolerance tolerance) {
    const Image shown = editor.picture();
    const Outcome drawn = runTarn(project, {"render", map, "-o", "out.png", "--size",
                                            QString("%1x%2").arg(shown.size.x).arg(shown.size.y)});
    return drawn.errors.contains("warning:")
               ? 1
               : wrongShare(readPicture(project.path("out.png")), shown, tolerance);
}

template <class Job>
void doJob(std::initializer_list<void (Job::*)()> steps) {
    Job job;
    for (const auto step : steps) {
        if (!QTest::currentTestFailed()) {
            (job.*step)();
        }
    }
}

/// Each step of a job is a function, and each checks what the designer would look for.
struct PondJob {
    TempFolder project;
    TempFolder downloads;
    Driver editor;

    QPoint cell(int x, int y) const { return editor.at({x + 0.5, 0, y + 0.5}); }

    /// Keys go to the map once the pointer is back on it.
    void keysOnMap(const QString& keys) {
        editor.drag(cell(0, 0), cell(0, 0), Qt::MiddleButton);
        editor.keys(keys);
    }

    void chooseTiles(ivec2 from, ivec2 to) {
        auto* palette = qobject_cast<PaletteView*>(editor.control("Tile palette"));
        editor.drag(palette->pointOf(from, vec2(0.5F)).toPoint(), palette->pointOf(to, vec2(0.5F)).toPoint(),
                    Qt::LeftButton, {}, palette);
    }

    void makeTheMap() {
        makeMap(editor, project, "pond", "view-2d");
        QVERIFY(project.files().contains("pond.tarn"));
    }

    void cutTheSheet() {
        std::array<QImage, 2> grids;
        editor.onDialog("Copy");
        editor.onDialog("Use as a Tileset…");
        editor.onDialog([&](QWidget& dialog) {
            typeOver(named(dialog, "Tile width"), "24");
            grids[0] = named(dialog, "Tile sheet")->grab().toImage();
            for (const auto& [field, number] :
                 {std::pair("Tile width", "16"), {"Tile height", "16"}, {"Margin", "1"}, {"Spacing", "2"}}) {
                typeOver(named(dialog, field), number);
            }
            grids[1] = named(dialog, "Tile sheet")->grab().toImage();
            clickButton(dialog, "OK");
        });
        editor.dropFile(downloads.write("land.png", landSheet(foliage)), cell(0, 0));
        QTRY_COMPARE(editor.viewport().tool(), ToolKind::Brush);
        QVERIFY(grids[0] != grids[1]);
    }

    /// The water spans x = -5.5 to 5.5 and z = 0.5 to 4.5.
    void paintGrassAndAPond() {
        chooseTiles({0, 1}, {2, 3});
        editor.clickControl("Make Terrain");
        editor.clickItem("Terrains", "ground");
        keysOnMap("F");
        editor.click(cell(0, 0));
        editor.clickItem("Terrains", "terrain");
        keysOnMap("U");
        editor.drag(cell(-6, 0), cell(5, 4));
        QCOMPARE(editor.pixelAt({0, 0, 0.25}), grass);
        QCOMPARE(editor.pixelAt({0, 0, 0.75}), shallows);
        QCOMPARE(editor.pixelAt({-5.75, 0, 2}), grass);
    }

    void fillAndSoftenTheMask() {
        editor.clickControl("Add Reflection Layer");
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>(), "terrain");
            clickButton(dialog, "Fill");
        });
        editor.clickControl("Fill from Tiles…");
        const auto maskAt = [&](float x, float z) {
            const Layer& water = *editor.document().currentLayer();
            return water.mask->at((vec2(x, z) - water.origin) * 16.0F);
        };
        QCOMPARE((QList<int>{maskAt(0, 0.45F), maskAt(0, 0.55F), maskAt(5.45F, 1), maskAt(5.55F, 1)}),
                 (QList{0, 255, 255, 0}));
        keysOnMap("B, E");
        editor.drag(editor.at({5.5, 0, -1}), editor.at({5.5, 0, 5}));
        QVERIFY(maskAt(4.4F, 1) > 0 && maskAt(4.4F, 1) < 255);
    }

    /// Its foot is at z = 0.
    void plantATree() {
        chooseTiles({5, 1}, {5, 3});
        editor.clickControl("Stand");
        keysOnMap("B");
        editor.click(cell(0, -2));
        QCOMPARE(editor.pixelAt({0.5, 2.5, 0}), foliage);
        QCOMPARE_LT(editor.pixelAt({0.5, 0, 2.5}).b, 100);
    }

    void makeTheWalker() {
        editor.onDialog("Copy");
        editor.onDialog([&](QWidget& dialog) {
            auto* sheet = dialog.findChild<SheetView*>();
            const auto dragOnSheet = [&](vec2 from, vec2 to) {
                editor.drag(sheet->toWidget(from).toPoint(), sheet->toWidget(to).toPoint(), Qt::LeftButton, {},
                            sheet);
            };
            dragOnSheet({10, 10}, {70, 10});
            dragOnSheet({10, 22}, {10, 20});
            clickButton(dialog, "OK");
        });
        editor.dropFile(downloads.write("walker.png", walkerSheet()), editor.at({-3, 0, 0}));
        QTRY_COMPARE(editor.document().selection().size(), 1U);
        QCOMPARE(editor.pixelAt({-3, -0.06, 0}), coat);
        editor.keys("P");
        // QTRY_VERIFY would look twice, and by then the loop may be back at its first frame.
        QVERIFY(QTest::qWaitFor([&] { return editor.pixelAt({-3, 0.5, 0}).b > coat.b; }));
        editor.keys("P");
    }

    void dragItAlongTheShore() {
        const auto redUnder = [&](float x) { return editor.pixelAt({x, 0, 0.75}).r; };
        const vec3 grip(-0.25, 0.9, 0);
        QCOMPARE_GT(redUnder(-3), 150);
        editor.press(editor.at(vec3(-3, 0, 0) + grip));
        editor.moveTo(editor.at(vec3(-1.5, 0, 0) + grip));
        QCOMPARE(redUnder(-3), shallows.r);
        QCOMPARE_GT(redUnder(-1.5F), 150);
        editor.moveTo(editor.at(vec3(0, 0, -0.5) + grip));
        QCOMPARE(editor.pixelAt({-0.2, 0.5, -0.5}), coat);
        QCOMPARE(editor.pixelAt({0.2, 0.5, -0.5}), foliage);
        editor.moveTo(editor.at(vec3(4.4, 0, 0) + grip));
        QVERIFY(redUnder(4.4F) > shallows.r + 10 && redUnder(4.4F) < 150);
        editor.release();
    }

    void addShadowsAndNight() {
        const vec3 inShadow(1.5, 0, -0.8);
        editor.keys("Esc");
        editor.clickControl("Add Shadow Layer");
        QCOMPARE_LT(editor.pixelAt(inShadow).g, 110);
        editor.enter("Ambient light", "#404060");
        const vec3 far(-8, 0, -6);
        QCOMPARE(editor.pixelAt(far).g, 40);
        keysOnMap("L");
        editor.drag(editor.at({-3, 0, -1}), editor.at({-6, 0, -1}));
        QCOMPARE_GT(editor.pixelAt({-4, 0, -1}).g, 100);
        QCOMPARE(editor.pixelAt(far).g, 40);
        editor.drag(editor.at(vec3(-3, 0, -1) + vec3(2.12, 0, 2.12)), editor.at({6, 0, -1}));
        QCOMPARE_GT(editor.pixelAt(far).g, 80);
    }

    void repaintAndSave() {
        project.write("land.png", landSheet({200, 120, 0}));
        QTRY_VERIFY(editor.pixelAt({0.5, 2.5, 0}).r > 150);
        editor.keys("M, Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(strayShare(editor, project, "pond.tarn", {0, 1}), 0.0);
    }
};

/// A stick 10 cm thick and 60 cm long, about its middle.
constexpr std::string_view stickModel =
    "v -0.05 -0.3 -0.05\nv 0.05 -0.3 -0.05\nv 0.05 0.3 -0.05\nv -0.05 0.3 -0.05\n"
    "v -0.05 -0.3 0.05\nv 0.05 -0.3 0.05\nv 0.05 0.3 0.05\nv -0.05 0.3 0.05\n"
    "f 5 6 7 8\nf 2 1 4 3\nf 6 2 3 7\nf 1 5 8 4\nf 8 7 3 4\nf 1 2 6 5\n";

constexpr Color fallback{0x80, 0x90, 0xa0};

/// Its three rooms lie in a row from x = -9 to 9, and from z = -3 to 3.
struct DungeonJob {
    TempFolder project;
    TempFolder downloads;
    Driver editor;

    std::vector<const SceneLight*> torchLights() const {
        std::vector<const SceneLight*> lights;
        editor.document().scene().lights().forEach([&](const SceneLight& light) {
            if (light.owner->source->entity()) {
                lights.push_back(&light);
            }
        });
        return lights;
    }

    void standAt(vec2 place, vec3 facing) {
        editor.keys("Shift+T");
        QVERIFY(editor.walkTo({editor.viewport().camera().position.x, 0.01F}) && editor.walkTo(place));
        editor.keys("Esc");
        editor.lookAt(facing);
    }

    void drawRooms() {
        makeMap(editor, project, "dungeon", "view-3d");
        editor.clickControl("Plan");
        for (const float west : {-9.0F, -3.0F, 3.0F}) {
            editor.keys("N");
            editor.drag(editor.inPlan({west + 0.2F, -3.1F}), editor.inPlan({west + 5.9F, 2.8F}));
        }
        QVERIFY(editor.selected().room()->points == (Points{{3, -3}, {9, -3}, {9, 3}, {3, 3}}));
    }

    void cutDoorwaysAndTextureTheWalls() {
        editor.clickControl("Doorway");
        editor.click(editor.inPlan({-3.1F, 0}));
        editor.click(editor.inPlan({3.1F, 0}));
        editor.keys("Esc");
        editor.onDialog("Copy");
        editor.dropFile(downloads.write("brick.png", Image({128, 128}, {200, 100, 100})),
                        editor.inPlan({-6, 0}), Qt::ShiftModifier);
        QTRY_VERIFY(editor.document().selectedObjects().front()->room());
        for (const float x : {0.0F, 6.0F}) {
            editor.dropFile(project.path("brick.png"), editor.inPlan({x, 0}), Qt::ShiftModifier);
        }
        editor.keys("3");
        standAt({-6, 0}, {-6, 1.6F, -3});
        const Color wall = editor.pixelAt({-6, 1, -3});
        QVERIFY(wall.r > 1.5 * wall.g && wall.g > 0);
    }

    void makeTheTorch() {
        editor.onDialog("Copy");
        editor.dropFile(downloads.write("stick.obj", stickModel), editor.at({-6, 1.8F, -3}));
        QTRY_COMPARE(editor.document().scene().definitionsInUse().size(), 1U);
        for (const char* control : {"Edit Definition", "Add Light", "unlit", "noshadow"}) {
            editor.clickControl(control);
        }
        editor.enter("File name", "torch");
        editor.keys("Ctrl+S");
        editor.clickControl("Done");
        QVERIFY(project.read("torch.edef").find("unlit|noshadow") != std::string::npos);
        QVERIFY(project.read("torch.edef").find("<light") != std::string::npos);
    }

    void snapTorchesToTheWalls() {
        QCOMPARE(editor.selected().transform.position.z, -2.95F);
        editor.lookAt({-9, 1.6F, 0});
        editor.dropItem("Definitions", "torch", editor.at({-9, 1.8F, 0.5F}));
        QCOMPARE(editor.selected().transform.position.x, -8.95F);
        QCOMPARE(editor.selected().transform.rotation, vec3(0, 90, 0));
        QCOMPARE(torchLights().size(), 2U);
    }

    void hangAndTarnishAMirror() {
        standAt({4.5F, 0}, {9, 1.3F, 0});
        editor.dropItem("Definitions", "Mirror", editor.at({9, 1.3F, 0}));
        QCOMPARE(editor.selected().transform.rotation, vec3(0, -90, 0));
        QVERIFY(editor.pixelAt({8.95F, 2, 0.4F}) != editor.pixelAt({9, 2, 1.5F}));
        editor.keys("B");
        editor.drag(editor.at({8.95F, 2, 0.2F}), editor.at({8.95F, 2, 0.6F}));
        editor.keys("Esc");
        QVERIFY(showsFallback({8.95F, 2, 0.4F}) && !showsFallback({8.95F, 1, -0.4F}));
    }

    /// Under the faint tint of the glass.
    bool showsFallback(vec3 point) const {
        return wrongShare(Image({1, 1}, fallback), Image({1, 1}, editor.pixelAt(point)), {0, 16}) == 0;
    }

    void seeItFromTwoDoorwaysAway() {
        editor.keys("Shift+T");
        QVERIFY(editor.walkTo({-6, 0}));
        editor.lookAt({9, 1.6F, 0});
        QVERIFY(showsFallback({8.95F, 2, 0.4F}));
        // The torch behind the walker, back through both doorways.
        const vec3 torch = std::ranges::min(torchLights(), {}, [](const SceneLight* light) {
                               return light->position.x;
                           })->owner->origin();
        const QPoint image = editor.at({2 * 8.95F - torch.x - 0.05F, torch.y, torch.z});
        const Image picture = editor.picture();
        const auto blueAt = [&](int aside) { return picture.at({image.x() + aside, image.y()}).b; };
        QCOMPARE_GT(std::max({blueAt(-1), blueAt(0), blueAt(1)}), blueAt(-5) + 30);
        QVERIFY(!editor.walkTo({-6, 5}));
        editor.keys("Esc");
    }

    void hangTooManyMirrors() {
        standAt({3.5F, 0}, {9, 1.3F, 0});
        for (const float z : {-2.0F, 2.0F}) {
            editor.dropItem("Definitions", "Mirror", editor.at({9, 1.3F, z}));
        }
        QVERIFY(showsFallback({8.95F, 1, -2}) || showsFallback({8.95F, 1, 2}));
        editor.clickControl("Allow 3 mirrors");
        QTRY_COMPARE(editor.map().settings.maxMirrors, 3);
        QVERIFY(!showsFallback({8.95F, 1, -2}) && !showsFallback({8.95F, 1, 2}));
    }

    void recolourTheTorchesAndSave() {
        editor.clickItem("Definitions", "torch");
        editor.keys("Return");
        editor.clickItem("Nodes", "light");
        editor.enter("Colour", "#0000ff");
        editor.clickControl("Done");
        for (const SceneLight* light : torchLights()) {
            QCOMPARE(light->color, vec3(0, 0, 1));
        }
        editor.chooseInMenu("Set Main Camera to This View");
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE_LT(strayShare(editor, project, "dungeon.tarn", {1, 3}), 0.001);
    }
};

/// It starts from a map whose art has been moved into a folder.
struct HandOverJob {
    TempFolder project;
    TempFolder game;
    Driver editor;

    Image pictureInTheGame() const {
        const TempFolder shots;
        // On a display of its own, since with no window manager it would keep the keyboard.
        runProgram(shots, "xvfb-run",
                   {"-a", "-s", "-screen 0 1280x720x24", QString(TARN_BUILD_DIR) + "/tarn-sample-game",
                    toQt(game.path("pond.tarn")), "game.bmp"});
        return readPicture(shots.path("game.bmp"));
    }

    /// The game's window has another size, and the same middle.
    double wrongShareInTheGame() const {
        const auto middleOf = [](const Image& whole) {
            Image middle({600, 400});
            for (int i = 0; i < 600 * 400; ++i) {
                middle.pixels[i] = whole.at(whole.size / 2 - middle.size / 2 + ivec2(i % 600, i / 600));
            }
            return middle;
        };
        return wrongShare(middleOf(editor.picture()), middleOf(pictureInTheGame()), {0, 1});
    }

    void lightAScene() {
        makeMap(editor, project, "pond", "view-2d");
        editor.onDialog("OK");
        editor.dropFile(project.write("hero.png", Image({16, 32}, coat)), editor.at({0, 0, 0}));
        QTRY_COMPARE(editor.document().selection().size(), 1U);
        editor.keys("Esc");
        editor.enter("Ambient light", "#404060");
        editor.drag(editor.at({5, 0, 5}), editor.at({5, 0, 5}), Qt::MiddleButton);
        editor.keys("L");
        editor.drag(editor.at({-2, 0, 0}), editor.at({3, 0, 0}));
        editor.keys("M, Ctrl+S");
        project.write("art/hero.png", project.read("hero.png"));
        std::filesystem::remove(project.path("hero.png").native());
    }

    void fixWhatIsListed() {
        editor.clickControl("Relink");
        QTRY_COMPARE(qobject_cast<QAbstractItemView*>(editor.control("Problems"))->model()->rowCount(), 0);
    }

    void exportAndPlay() {
        editor.onDialogChoose(game.path());
        editor.keys("Ctrl+Shift+E");
        QTRY_VERIFY(game.files().contains("pond.tarn") && game.files().contains("art/hero.png"));
        QCOMPARE(wrongShareInTheGame(), 0.0);
    }

    void moveTheLightAndExportAgain() {
        const auto longAgo =
            std::filesystem::last_write_time(game.path("pond.tarn").native()) - std::chrono::hours(1);
        for (const QString& file : game.files()) {
            std::filesystem::last_write_time(game.path(file.toStdString()).native(), longAgo);
        }
        const vec3 light = editor.selected().transform.position;
        editor.drag(editor.at(light), editor.at(light + vec3(-2.5F, 0, 0)));
        QCOMPARE_GT(wrongShareInTheGame(), 0.001);
        editor.keys("Ctrl+E");
        QStringList rewritten = game.files();
        rewritten.removeIf([&](const QString& file) {
            return std::filesystem::last_write_time(game.path(file.toStdString()).native()) == longAgo;
        });
        QCOMPARE(rewritten, QStringList{"pond.tarn"});
        QCOMPARE(wrongShareInTheGame(), 0.0);
    }
};

} // namespace

/// A new designer's jobs, from an empty folder, with only the mouse, the keys and drops.
class FirstHourTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void first_hour_pond() {
        doJob({&PondJob::makeTheMap, &PondJob::cutTheSheet, &PondJob::paintGrassAndAPond,
               &PondJob::fillAndSoftenTheMask, &PondJob::plantATree, &PondJob::makeTheWalker,
               &PondJob::dragItAlongTheShore, &PondJob::addShadowsAndNight, &PondJob::repaintAndSave});
    }

    void first_hour_dungeon() {
        doJob({&DungeonJob::drawRooms, &DungeonJob::cutDoorwaysAndTextureTheWalls, &DungeonJob::makeTheTorch,
               &DungeonJob::snapTorchesToTheWalls, &DungeonJob::hangAndTarnishAMirror,
               &DungeonJob::seeItFromTwoDoorwaysAway, &DungeonJob::hangTooManyMirrors,
               &DungeonJob::recolourTheTorchesAndSave});
    }

    void first_hour_handover() {
        doJob({&HandOverJob::lightAScene, &HandOverJob::fixWhatIsListed, &HandOverJob::exportAndPlay,
               &HandOverJob::moveTheLightAndExportAgain});
    }
};

QTEST_MAIN(FirstHourTest)
#include "FirstHourTest.moc"
