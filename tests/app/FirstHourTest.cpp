#include "app/dialogs/SheetView.h"
#include "app/tiles/PaletteView.h"
#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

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

/// Each step of the job is a function, and each checks what the designer would look for.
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
        editor.onDialog([&](QWidget& dialog) {
            typeOver(dialog.findChild<QLineEdit*>("name"), "pond");
            typeOver(dialog.findChild<QLineEdit*>("folder"), toQt(project.path()));
            clickButton(dialog, "Create");
        });
        editor.keys("Ctrl+N");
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
        QCOMPARE(runTarn(project, {"check", "pond.tarn"}).output, "");
        const Image shown = editor.picture();
        runTarn(project, {"render", "pond.tarn", "-o", "out.png", "--size",
                          QString("%1x%2").arg(shown.size.x).arg(shown.size.y)});
        QCOMPARE(wrongShare(readPicture(project.path("out.png")), shown, {0, 1}), 0.0);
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
        PondJob job;
        for (const auto step :
             {&PondJob::makeTheMap, &PondJob::cutTheSheet, &PondJob::paintGrassAndAPond,
              &PondJob::fillAndSoftenTheMask, &PondJob::plantATree, &PondJob::makeTheWalker,
              &PondJob::dragItAlongTheShore, &PondJob::addShadowsAndNight, &PondJob::repaintAndSave}) {
            if (!QTest::currentTestFailed()) {
                (job.*step)();
            }
        }
    }
};

QTEST_MAIN(FirstHourTest)
#include "FirstHourTest.moc"
