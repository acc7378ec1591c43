#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <QComboBox>
#include <QLineEdit>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view heroAtOrigin = "<entity id='a' def='hero.edef'/>";
constexpr vec3 heroHead(0, 1.5F, 0);

/// Bottom first, each with a dot for every group that holds it.
QString layerTree(const Driver& editor) {
    QStringList names;
    for (int index = 0; const Layer& layer : editor.map().layers) {
        names.append(QString(editor.document().scene().look(index++).depth, '.') + toQt(layer.name));
    }
    return names.join(' ');
}

void answerWithFile(Driver& editor, const Path& file) {
    editor.onDialog([=](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(toQt(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace

/// Groups, masks, shaders, markers and the test actor, in the real window.
class LayerTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void layersGoIntoGroupsAndOut() {
        const TempFolder folder;
        writePond(folder, heroAtOrigin);
        Driver editor(folder, "pond.tarn");
        const std::string first = editor.state();
        editor.clickItem("Layers", "scene");
        editor.clickControl("Put in a New Group");
        editor.clickItem("Layers", "water");
        editor.clickControl("Raise Layer");
        QCOMPARE(layerTree(editor), "ground group .water .scene");
        editor.clickItem("Layers", "group");
        editor.chooseInMenu("Duplicate Layer");
        QCOMPARE(layerTree(editor), "ground group .water .scene group-2 .water .scene");
        QCOMPARE(editor.map().objects.size(), 3U);
        editor.clickControl("Delete Layer");
        QCOMPARE(editor.map().objects.size(), 2U);
        editor.clickItem("Layers", "scene");
        editor.clickControl("Raise Layer");
        QCOMPARE(layerTree(editor), "ground group .water scene");
        editor.clickItem("Layers", "group");
        editor.chooseInMenu("Ungroup");
        QCOMPARE(layerTree(editor), "ground water scene");
        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.state(), first);
    }

    void aLockedGroupIsClickedThrough() {
        const TempFolder folder;
        writePond(folder, heroAtOrigin);
        Driver editor(folder, "pond.tarn");
        editor.clickControl("Put in a New Group");
        editor.clickItem("Layers", "group", 1);
        editor.click(editor.at(heroHead));
        editor.keys("Ctrl+A");
        QVERIFY(editor.document().selection().empty());
        editor.clickItem("Layers", "group", 2);
        QCOMPARE(editor.pixelAt(heroHead), groundColor);
    }

    void toolsFollowAnOffsetAndParallax() {
        const TempFolder folder;
        writePond(folder, heroAtOrigin);
        Driver editor(folder, "pond.tarn");
        editor.enter("Offset X", "2");
        editor.enter("Parallax X", "0.5");
        editor.drag(editor.at({4, 0, 3}), editor.at({0, 0, 3}), Qt::MiddleButton);
        const vec3 shift(4, 0, 0);
        QCOMPARE(editor.pixelAt(heroHead + shift), heroTop);
        editor.drag(editor.at(heroHead + shift), editor.at(heroHead + shift + vec3(1, 0, 1)));
        QCOMPARE(editor.selected().transform.position, vec3(1, 0, 1));
        editor.keys("L");
        editor.click(editor.at(shift));
        QCOMPARE(groundOf(editor.selected().transform.position), vec2(0));
    }

    void aMaskIsInvertedFeatheredResampledAndExchanged() {
        const TempFolder folder;
        writePond(folder);
        Image half({16, 16}, {0, 0, 0});
        std::fill_n(half.pixels.begin(), 128, Color());
        folder.write("pond.water.png", half);
        Driver editor(folder, "pond.tarn");
        const auto column = [&] {
            const Mask& mask = *editor.map().layers[1].mask;
            return QList<int>{mask.size().y, mask.at({0, 0}), mask.at({0, mask.size().y / 2}),
                              mask.at(mask.size() - 1)};
        };
        editor.clickItem("Layers", "water");
        editor.clickControl("Invert");
        QCOMPARE(column(), (QList{16, 0, 255, 255}));
        answerWithFile(editor, folder.path("out.png"));
        editor.clickControl("Export…");
        editor.onDialog("OK");
        editor.clickControl("Feather…");
        QCOMPARE(column(), (QList{16, 0, 153, 255}));
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
            clickButton(dialog, "OK");
        });
        editor.clickControl("Resample…");
        QCOMPARE(column().front(), 64);
        answerWithFile(editor, folder.path("out.png"));
        editor.clickControl("Import…");
        QCOMPARE(column(), (QList{16, 0, 255, 255}));
        QCOMPARE(*editor.map().layers[1].size, vec2(1));
        editor.keys("Ctrl+S");
        QCOMPARE(folder.read("pond.water.png"), folder.read("out.png"));
    }

    void aShaderHasRowsReloadsAndNamesItsError() {
        const TempFolder folder;
        writePond(folder, heroAtOrigin);
        Driver editor(folder, "pond.tarn");
        editor.chooseInMenu("Add Colour Grade");
        editor.enter("brightness", "0");
        QCOMPARE(editor.pixelAt(heroHead), (Color{0, 0, 0}));
        folder.write("color-grade.frag", "void main() {\n\n oops; }");
        QTRY_COMPARE(editor.pixelAt(heroHead), heroTop);
        editor.clickItem("Problems", "color-grade.frag, line 3: the shader does not compile");
        folder.write("color-grade.frag", "uniform vec3 fill_color = vec3(1); void main() { o_color = "
                                         "vec4(fill_color, 1) * texture(u_tex0, v_tex_coord).a; }");
        QTRY_COMPARE(editor.pixelAt(heroHead), Color());
        editor.enter("fill_color", "#00ff00");
        QCOMPARE(editor.pixelAt(heroHead), (Color{0, 255, 0}));
    }

    void markersAreDrawnAndReshaped() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        const auto at = [&](float x, float z) { return editor.at({x, 0, z}); };
        const Image bare = editor.picture();
        editor.chooseInMenu("Rectangle Marker");
        editor.drag(at(-1, 2), at(-4, 0));
        editor.drag(at(-4, 0), at(-5, -1));
        QCOMPARE(editor.selected().transform.position, vec3(-5, 0, -1));
        QCOMPARE(editor.selected().marker()->size, vec2(4, 3));
        const ObjectId box = editor.selected().id;

        editor.chooseInMenu("Polygon Marker");
        for (const QPoint corner : {at(1, 1), at(5, 1), at(9, 5)}) {
            editor.click(corner);
        }
        editor.keys("Backspace");
        editor.click(at(5, 3));
        editor.click(at(1, 1));
        editor.drag(at(3, 1), at(3, -1));
        QVERIFY(editor.selected().marker()->points == (Points{{0, 0}, {2, -2}, {4, 0}, {4, 2}}));
        editor.drag(at(5, 1), at(5, 3));
        QCOMPARE(editor.selected().marker()->points.size(), 3U);

        editor.click(at(-3, 0.5F));
        QVERIFY(editor.document().selection().empty());
        editor.click(at(-3, 2));
        QCOMPARE(editor.selected().id, box);
        QCOMPARE(wrongShare(bare, editor.picture()), 0.0);
    }

    void theTestActorWalksAndLeavesNoTrace() {
        const TempFolder folder;
        writePond(folder, heroAtOrigin);
        Driver editor(folder, "pond.tarn");
        const std::string first = editor.state();
        const auto place = [&] { return editor.document().scene().object("a")->origin(); };
        editor.click(editor.at(heroHead));
        editor.keys("T");
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Left);
        QTRY_VERIFY(place().x < -1);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Left);
        QCOMPARE(editor.pixelAt(place() + heroHead), heroTop);
        QCOMPARE(editor.pixelAt(heroHead), groundColor);
        editor.keys("Ctrl+S");
        QVERIFY(folder.read("pond.tarn").find("position") == std::string::npos);
        editor.keys("Down");
        editor.click(
            {-6, 8}, {},
            editor.control("Position X")); // On its letter, which starts and ends a drag of the number.
        editor.keys("Esc");
        QCOMPARE(editor.viewport().tool(), ToolKind::Move);
        QCOMPARE(editor.state(), first);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }
};

QTEST_MAIN(LayerTest)
#include "LayerTest.moc"
