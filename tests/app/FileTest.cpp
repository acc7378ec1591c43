#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"

#include <QLineEdit>
#include <QMessageBox>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view oneHero = R"(<entity id="a" def="hero.edef"/>)";

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

void editHero(Driver& editor) {
    editor.clickItem("Definitions", "hero");
    editor.keys("Return");
}

} // namespace

/// New, open and save in the editor, and files from outside the project.
class FileTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void newMakesAMapInItsProject() {
        const TempFolder folder;
        writePond(folder);
        Driver editor(folder, "pond.tarn");
        editor.onDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "cave");
            dialog.findChild<QLineEdit*>("folder")->setText(toQt(folder.path("game")));
            clickButton(dialog, "Rooms and mirrors");
            clickButton(dialog, "Create");
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.viewport().camera().projection, Projection::Perspective);
        QCOMPARE(editor.workspace.active().project, folder.path("game"));
        QVERIFY(folder.files().contains("game/cave.tarn"));
        QCOMPARE(FileCommands::recentFiles().mid(0, 2),
                 (QStringList{toQt(folder.path("game/cave.tarn")), toQt(folder.path("pond.tarn"))}));
    }

    void unsavedWorkIsOfferedASave() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, Del");
        editor.onDialog("Cancel");
        QVERIFY(!editor.window.close());
        editor.onDialog("Discard");
        editor.keys("Ctrl+W");
        QVERIFY(editor.window.files().open(folder.path("pond.tarn")));
        QVERIFY(editor.map().object("a"));
        editor.keys("Ctrl+A, Del");
        editor.onDialog("Save");
        QVERIFY(editor.window.close());
        QVERIFY(!holds(folder.read("pond.tarn"), "<entity"));
    }

    void discardingDropsEditsToDefinitionsToo() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        const std::string first = editor.state();
        editHero(editor);
        editor.clickControl("unlit");
        QVERIFY(editor.state() != first);
        editor.onDialog("Discard");
        editor.keys("Ctrl+W");
        QVERIFY(editor.window.files().open(folder.path("pond.tarn")));
        QCOMPARE(editor.state(), first);
    }

    void savingTakesTheFieldBeingTyped() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, F2");
        editor.type("half typed");
        editor.keys("Ctrl+S");
        QVERIFY(holds(folder.read("pond.tarn"), R"(name="half typed")"));
    }

    void saveAsLeavesTheFirstMapAlone() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        const std::string mask = folder.read("pond.water.png");
        editor.keys("B");
        editor.click(editor.at(vec3(0)));
        editor.onDialog([&](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText("lake");
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.keys("Ctrl+Shift+S");
        QVERIFY(editor.window.windowTitle().startsWith("lake.tarn"));
        QVERIFY(holds(folder.read("lake.tarn"), R"(mask="lake.water.png")"));
        QCOMPARE(folder.read("pond.water.png"), mask);
    }

    void savingAsksBeforeItReplacesWhatChangedOnDisk() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, Del");
        const Path map = folder.write("pond.tarn", "<map/>");
        std::filesystem::last_write_time(map.native(), std::filesystem::last_write_time(map.native()) +
                                                           std::chrono::seconds(5));
        editor.onDialog("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(folder.read("pond.tarn"), std::string("<map/>"));
        editor.onDialog("Replace");
        editor.keys("Ctrl+S");
        QVERIFY(holds(folder.read("pond.tarn"), "<layer"));

        editHero(editor);
        editor.clickControl("unlit");
        folder.write("hero.edef", "<edef/>");
        editor.onDialog("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(folder.read("hero.edef"), std::string("<edef/>"));
    }

    void undoingPastAReloadDoesNotSilentlyReplaceTheFile() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        editHero(editor);
        editor.clickControl("unlit");
        editor.keys("Ctrl+S");
        folder.write("hero.edef", "<edef/>");
        QTRY_COMPARE(editor.pixelAt({0, 1, 0}), groundColor);
        editor.onDialog("Cancel");
        editor.keys("Ctrl+Z, Ctrl+S");
        QCOMPARE(folder.read("hero.edef"), std::string("<edef/>"));
    }

    /// With no window, which would read the mask again as soon as the map is saved.
    void aMaskRepaintedElsewhereIsStillGuardedAfterASave() {
        const TempFolder folder;
        writePond(folder, oneHero);
        const Path file = folder.path("pond.tarn");
        Workspace workspace;
        Assets read(workspace.source());
        Opened opened = must(openFile(file, *workspace.source(), read));
        workspace.add(std::move(opened), folder.path(), std::move(read));
        const Path mask = folder.write("pond.water.png", Image({4, 4}, {255, 255, 255}));
        std::filesystem::last_write_time(mask.native(), std::filesystem::last_write_time(mask.native()) +
                                                            std::chrono::seconds(5));
        const std::string repainted = folder.read("pond.water.png");
        Document& document = workspace.document();
        document.apply("Delete", {.objects = {{"a", nullptr}}});
        must(workspace.save(file));
        QCOMPARE(folder.read("pond.water.png"), repainted);
        document.apply("Paint", changeLayer(document.map(), 1, [](Layer& layer) {
                           layer.mask = std::make_shared<const Mask>(ivec2(8));
                       }));
        QVERIFY(workspace.changedOnDisk(file) == std::vector{mask});
    }

    void artAndDefinitionsReloadWhenTheyChangeOnDisk() {
        const TempFolder folder;
        writePond(folder, oneHero);
        Driver editor(folder, "pond.tarn");
        for (const Color repainted : {Color{0, 255, 0}, Color{255, 255, 0}}) { // By rename, twice.
            std::filesystem::rename(folder.write("new.png", Image({16, 32}, repainted)).native(),
                                    folder.path("hero.png").native());
            QTRY_COMPARE(editor.pixelAt({0, 1, 0}), repainted);
        }
        folder.write("hero.edef", "<edef><mtree><mesh src='late.obj' color='#0000ff'/></mtree></edef>");
        QTRY_COMPARE(editor.pixelAt({0, 1.8, 0}), groundColor);
        folder.write("late.obj", "v -2 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n");
        QTRY_COMPARE(editor.pixelAt({0, 1.8, 0}), (Color{0, 0, 255}));
        QVERIFY(!editor.window.isWindowModified());
    }

    void aMaskThatIsPutBackIsReadAgain() {
        const TempFolder folder;
        writePond(folder);
        folder.write("pond.water.png", "not a picture");
        Driver editor(folder, "pond.tarn");
        QVERIFY(!editor.map().layers[1].mask);
        folder.write("pond.water.png", Image({4, 4}, {255, 255, 255}));
        editor.keys("F5");
        QCOMPARE(editor.map().layers[1].mask->at({2, 2}), 255);
        editor.keys("Ctrl+S");
        QCOMPARE(folder.files().filter("water"), QStringList{"pond.water.png"});
    }

    void aBadFileIsNamedAndLeavesTheOpenMap() {
        const TempFolder folder;
        writePond(folder, oneHero);
        const Path bad = folder.write("bad.tarn", "<map>\n<layer>\n<light range='12abc'/></layer></map>");
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, Right");
        const std::string before = editor.state();
        QString message;
        editor.onDialog([&](QWidget& dialog) {
            message = dynamic_cast<QMessageBox&>(dialog).text();
            clickButton(dialog, "OK");
        });
        editor.dropFile(bad, {9, 9});
        QVERIFY2(message.contains("bad.tarn:3: range takes a number"), qPrintable(message));
        QCOMPARE(editor.state(), before);
        QVERIFY(editor.window.isWindowModified());
    }

    void aDefinitionOpensAloneAndSavesAsItself() {
        const TempFolder folder;
        writePond(folder);
        const QStringList files = folder.files();
        Driver editor(folder, "hero.edef");
        editor.clickControl("unlit");
        editor.keys("Ctrl+S");
        QVERIFY(holds(folder.read("hero.edef"), R"(flags="unlit")"));
        QCOMPARE(folder.files(), files);
    }

    void aModelFromOutsideIsCopiedInWithItsFiles() {
        const TempFolder folder;
        const TempFolder downloads;
        writePond(folder, {}, Projection::Perspective);
        downloads.write("wood.png", Image({2, 2}, heroTop));
        downloads.write("sign.mtl", "newmtl wood\nKd 1 1 1\nmap_Kd wood.png\n");
        const Path model = downloads.write(
            "sign.obj", "mtllib sign.mtl\nusemtl wood\nv -2 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        Driver editor(folder, "pond.tarn");
        editor.onDialog("Copy");
        editor.dropFile(model, editor.at(vec3(0)));
        QCOMPARE(editor.pixelAt({0, 1, 0}), heroTop);
        editor.keys("Ctrl+S");
        QCOMPARE(folder.files().filter("sign/"),
                 (QStringList{"sign/sign.edef", "sign/sign.mtl", "sign/sign.obj", "sign/wood.png"}));
        QVERIFY(holds(folder.read("sign/sign.edef"), R"(lighting="surface")")); // It is 4 m across.
    }

    void exportsUnsavedWorkAndRepeatsOnAKey() {
        const TempFolder folder;
        const TempFolder game;
        writePond(folder, "<entity id='a' def='hero.edef'/>");
        Driver editor(folder, "pond.tarn");
        editor.onDialogChoose(game.path());
        editor.keys("Ctrl+E");
        QTRY_VERIFY(game.files().contains("pond.tarn") && game.files().contains("hero.png"));
        editor.click(editor.at({0, 1.5, 0}));
        editor.keys("Shift+Right, Ctrl+E");
        QTRY_VERIFY(game.read("pond.tarn").find("position=\"1 0 0\"") != std::string::npos);

        const TempFolder other;
        editor.onDialogChoose(other.path());
        editor.chooseInMenu("Export Selected Definitions…");
        QTRY_COMPARE(other.files(), (QStringList{".definitions.tarn-export", "hero.edef", "hero.png"}));

        editor.onDialogChoose(other.path("level.v2"));
        editor.chooseInMenu("Export as glTF…");
        QTRY_VERIFY(other.files().contains("level.v2.glb") && other.read("level.v2.glb").starts_with("glTF"));
    }

    void savesTheViewAtAnySize() {
        const TempFolder folder;
        writePond(folder, "<entity id='a' def='hero.edef' position='2 0 1'/>");
        Driver editor(folder, "pond.tarn");
        editor.drag({100, 100}, {164, 132}, Qt::MiddleButton);
        const ivec2 view = editor.picture().size;
        editor.onDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), QString::number(3 * view.x));
            clickButton(dialog, "Save…");
        });
        editor.onDialogChoose(folder.path("shot"));
        editor.keys("F12");
        QTRY_VERIFY(folder.files().contains("shot.png"));
        const Image shot = readPicture(folder.path("shot.png"));
        QCOMPARE(shot.size, 3 * view);
        const auto colorAt = [&](vec3 point) {
            return shot.at(3 * ivec2(editor.at(point).x(), editor.at(point).y()));
        };
        QCOMPARE((QList{colorAt({2.4F, 1.9F, 1}), colorAt({2.6F, 1.9F, 1})}), (QList{heroTop, groundColor}));
    }
};

QTEST_MAIN(FileTest)
#include "FileTest.moc"
