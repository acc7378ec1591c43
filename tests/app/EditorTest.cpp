#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

#include <QColorDialog>
#include <QLineEdit>

#include <random>

using namespace tarn;
using namespace tarn::test;

/// Whole jobs, from the first click to the saved files.
class EditorTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void buildsAPondThatMatchesTheCommandLine() {
        const TempFolder folder;
        writePond(folder);
        std::filesystem::remove(folder.path("hero.edef").native());
        Driver editor(folder, "pond.tarn");
        std::vector<Image> steps{editor.picture()};
        const auto step = [&] { steps.push_back(editor.picture()); };

        editor.onDialog("OK");
        editor.dropItem("Assets", "hero", editor.at({-4, 0, 0}));
        QCOMPARE(editor.selected().transform.position, vec3(-4, 0, 0));
        QCOMPARE(editor.pixelAt({-4, 1.5, 0}), heroTop);
        QCOMPARE(editor.pixelAt({-4, 0.5, 0}), heroBottom);
        step();

        // The hero stands 1 m in front of the glass, so his image stands 1 m behind it.
        editor.dropItem("Definitions", "Mirror", editor.at({-4, 0, -1}));
        const vec3 image(-4, 0.6, -2);
        const Color inGlass = editor.pixelAt(image);
        QVERIFY(inGlass.b > 180 && inGlass.r < 80);
        step();

        editor.clickControl("reflective");
        QCOMPARE(editor.pixelAt(image), (Color{0xc0, 0xe0, 0xf0}));
        step();
        editor.clickControl("reflective");
        QCOMPARE(editor.pixelAt(image), inGlass);
        step();

        const vec3 inWater(-4, 0, 1.5);
        editor.keys("B, M");
        QCOMPARE(editor.pixelAt(inWater), groundColor);
        editor.press(editor.at({-8, 0, 1.5}));
        editor.moveTo(editor.at({-2, 0, 1.5}));
        QCOMPARE(editor.pixelAt(inWater), heroTop); // Before the stroke has ended.
        editor.release();
        step();

        editor.keys("L");
        editor.click(editor.at({4, 0, 0}));
        const vec3 far(-2, 0, -2);
        QVERIFY(editor.pixelAt({4, 0, 0}).r > 180);
        QCOMPARE(editor.pixelAt(far), groundColor);
        step();

        // The knob is an eighth of the way round the ring where a light 2 m up, of range 5, meets the ground.
        const float diagonal = std::sqrt((25 - 4) / 2.0F);
        editor.drag(editor.at({4 + diagonal, 0, diagonal}), editor.at({4 + 6, 0, 3}));
        QCOMPARE(std::get<Light>(editor.selected().content).range, 7.0F);
        QVERIFY(editor.pixelAt(far).r > groundColor.r);
        step();

        for (size_t done = steps.size() - 1; done-- > 0;) {
            editor.keys("Ctrl+Z");
            QCOMPARE(wrongShare(steps[done], editor.picture()), 0.0);
        }
        QVERIFY(!editor.window.isWindowModified());
        for (size_t done = 1; done < steps.size(); ++done) {
            editor.keys(done % 2 == 0 ? "Ctrl+Y" : "Ctrl+Shift+Z");
            QCOMPARE(wrongShare(steps[done], editor.picture()), 0.0);
        }
        QVERIFY(editor.window.isWindowModified());

        editor.keys("Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(folder.files(),
                 (QStringList{"hero.edef", "hero.png", "mirror.edef", "pond.tarn", "pond.water.png"}));
        editor.onDialogChoose(folder.path("pond.tarn"));
        editor.keys("Ctrl+W, Ctrl+O");
        QCOMPARE(editor.document().undoStack().count(), 0);
        QCOMPARE(wrongShare(steps.back(), editor.picture()), 0.0);

        const QString size = QString("%1x%2").arg(steps.back().size.x).arg(steps.back().size.y);
        QCOMPARE(runTarn(folder, {"render", "pond.tarn", "-o", "out.png", "--size", size}).status, 0);
        QCOMPARE(wrongShare(readPicture(folder.path("out.png")), editor.picture(), {0, 1}), 0.0);
    }

    void aColourShowsWhileItIsPickedAndIsOneStep() {
        const TempFolder folder;
        writePond(folder, R"(<light id="lamp" position="0 2 0"/>)");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at({0, 2, 0}));
        Color whilePicking;
        const auto pickRed = [&](const QString& button) {
            editor.onDialog([&, button](QWidget& dialog) {
                dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::green);
                dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::red);
                whilePicking = editor.pixelAt(vec3(0));
                clickButton(dialog, button);
            });
            editor.clickControl("Pick Colour");
            QTRY_VERIFY(!editor.window.findChild<QColorDialog*>());
        };
        pickRed("Cancel");
        QVERIFY(whilePicking.r > 180 && whilePicking.g == groundColor.g);
        QCOMPARE(std::get<Light>(editor.selected().content).color, Color{});
        pickRed("OK");
        QCOMPARE(std::get<Light>(editor.selected().content).color, (Color{255, 0, 0}));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }
};

QTEST_MAIN(EditorTest)
#include "EditorTest.moc"
