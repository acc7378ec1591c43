#include "io/QtText.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QLineEdit>
#include <QMessageBox>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr Color grass{40, 160, 40};

void writeTiledMap(const TempFolder& folder, const std::string& tileset = {}) {
    const std::string sheet =
        "name='land' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>";
    folder.write("sheet.png", Image({32, 32}, grass));
    folder.write("land.tsx", "<tileset " + sheet);
    folder.write("level.tmx",
                 "<map width='2' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' " +
                     (tileset.empty() ? sheet : "source='" + tileset + "'/>") +
                     "<layer name='ground'><data encoding='csv'>4,4</data></layer><objectgroup name='things'>"
                     "<object id='1' gid='1' x='0' y='16'/><!-- note --></objectgroup></map>");
}

void answerSaveAs(Driver& editor, const Path& file) {
    editor.onDialog([&](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(toQt(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace

/// Tiled maps in the real window.
class TiledEditorTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void aDroppedMapOpensAndSavesAsItWas() {
        const TempFolder folder;
        writePond(folder);
        writeTiledMap(folder);
        const QStringList files = folder.files();
        Driver editor(folder, "pond.tarn");
        editor.dropFile(folder.path("level.tmx"), {9, 9});
        QCOMPARE(FileCommands::recentFiles().front(), toQt(folder.path("level.tmx")));
        QCOMPARE(editor.pixelAt({1.5F, 0, 0.5F}), grass);
        editor.keys("Ctrl+A, Del, Ctrl+S");
        QVERIFY(!editor.document().isModified());
        QVERIFY(TestMap(folder.path("level.tmx")).map.objects.empty());
        QCOMPARE(folder.files(), files);
    }

    void savingElsewhereTakesMadeFilesAlong() {
        const TempFolder folder;
        writeTiledMap(folder);
        folder.write("game/keep", "");
        Driver editor(folder, "level.tmx");
        const Path target = folder.path("game/level.tarn");
        answerSaveAs(editor, target);
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folder.files(),
                 (QStringList{"game/keep", "game/land-objects/tile-0-0.edef", "game/land.tileset",
                              "game/level.tarn", "land.tsx", "level.tmx", "sheet.png"}));
        QCOMPARE(editor.pixelAt({1.5F, 0, 0.5F}), grass);
    }

    void aWarningIsShownOnce() {
        const TempFolder folder;
        writeTiledMap(folder);
        Driver editor(folder, "level.tmx");
        const Path target = folder.path("level.tmj");
        QString shown;
        answerSaveAs(editor, target);
        editor.onDialog([&](QWidget& dialog) {
            shown = qobject_cast<QMessageBox*>(&dialog)->text();
            clickButton(dialog, "OK");
        });
        editor.keys("Ctrl+Shift+S");
        QVERIFY(shown.contains("comments"));
        editor.keys("Ctrl+A, Del, Ctrl+S");
        QVERIFY(TestMap(target).map.objects.empty());
    }

    void tileObjectsFollowTheirTiles() {
        const TempFolder folder;
        writeTiledMap(folder, "land.tsx");
        const QStringList files = folder.files();
        Driver editor(folder, "level.tmx");
        const auto frames = [&] {
            const DefinitionPtr definition =
                editor.workspace.assets().findDefinition(editor.map().object("1")->entity()->def);
            return std::get<Sprite>(definition->tree.nodes.front().content).animations.size();
        };
        editor.document().apply(
            "Animate", changeTileset(editor.workspace.assets(), folder.path("land.tsx"), [](Tileset& tileset) {
                tileset.describe({0, 0}).frames = {{{0, 0}}, {{1, 0}}};
            }));
        QTRY_COMPARE(frames(), 1U);
        editor.keys("Ctrl+S");
        QVERIFY(toQt(folder.read("land.tsx")).contains("<frame"));
        QCOMPARE(folder.files(), files);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(frames(), 0U);
    }

    void aTilesetThatTurnsUpShowsItsTiles() {
        const TempFolder folder;
        writeTiledMap(folder, "gone.tsx");
        Driver editor(folder, "level.tmx");
        QVERIFY(editor.pixelAt({1.5F, 0, 0.5F}) != grass);
        folder.write("gone.tsx", folder.read("land.tsx"));
        editor.keys("F5");
        QTRY_COMPARE(editor.pixelAt({1.5F, 0, 0.5F}), grass);
    }
};

QTEST_MAIN(TiledEditorTest)
#include "TiledEditorTest.moc"
