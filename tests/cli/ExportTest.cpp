#include "io/QtText.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"
#include "tests/support/TestMap.h"

#include <QDirIterator>
#include <QTest>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// maps/level.tarn, whose two images have one name, and one of which is named in the wrong letter case.
void writeProject(const TempFolder& folder, std::string_view more = {}) {
    folder.write("maps/art/wall.png", Image({4, 4}, {255, 0, 0}));
    folder.write("art/Wall.png", Image({4, 4}, {0, 255, 0}));
    folder.write("art/floor.bmp", Image({4, 4}, {0, 0, 255}));
    folder.write("art/wedge.obj", triangle);
    folder.write("wedge.edef",
                 "<edef><mtree><mesh src='art/wedge.obj' texture='art/floor.bmp'/></mtree></edef>");
    folder.write(
        "maps/level.tarn",
        fmt::format("<map><camera/><layer><geometry shape='quad' texture='art/wall.png' position='-1 0 0'/>"
                    "<geometry shape='quad' texture='../art/wall.png' position='-2 0 0'/><entity "
                    "def='../wedge.edef'/>{}</layer></map>",
                    more));
}

int exportLevel(const TempFolder& folder) {
    return runTarn(folder, {"export", "maps/level.tarn", "out"}).status;
}

QStringList exported(const TempFolder& folder) {
    return folder.files().filter("out/").replaceInStrings("out/", "");
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void drawsTheSameWhereverItIsMoved_data() {
        QTest::addColumn<QString>("file");
        // The last is other people's maps and models, where those are at hand.
        for (const char* folder : {"/examples", "/tests/conformance", "/../shared/corpus"}) {
            const bool isCorpus = folder[1] == '.';
            const QStringList kinds = isCorpus
                                          ? QStringList{"*.gltf", "*.fbx", "*.obj", "*.tmj", "ENT_Door*.edef"}
                                          : QStringList{"*.tarn"};
            for (QDirIterator files(QString(TARN_SOURCE_DIR) + folder, kinds, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = files.next();
                QTest::newRow(qPrintable(file.mid(QString(TARN_SOURCE_DIR).size()))) << file;
            }
        }
    }

    void drawsTheSameWhereverItIsMoved() {
        QFETCH(QString, file);
        const TempFolder folder;
        const Outcome outcome = runTarn(folder, {"export", file, "first"});
        if (outcome.status != 0) {
            QVERIFY(file.contains("/corpus/"));
            QCOMPARE(runTarn(folder, {"check", file}).status, 1);
            QCOMPARE(folder.files(), QStringList());
            return;
        }
        std::filesystem::rename(folder.path("first").native(), folder.path("moved").native());
        const QStringList tops = QDir(toQt(folder.path("moved"))).entryList({"*.tarn", "*.edef"});
        const TestMap original(toPath(file));
        const TestMap copy(folder.path("moved") /
                           (tops.filter(".tarn").isEmpty() ? tops : tops.filter(".tarn")).at(0).toStdString());
        QCOMPARE_LE(wrongShare(studio_.picture(original.scene, {200, 120}),
                               studio_.picture(copy.scene, {200, 120}), {0, file.endsWith(".tarn") ? 0 : 1}),
                    file.endsWith(".tarn") ? 0 : 0.001);
        for (const Path& used : copy.assets.filesInUse()) {
            QVERIFY2(used.isInside(folder.path("moved")), used.text().c_str());
        }
    }

    void anInstanceKeepsThePartThatItOverrides() {
        const TempFolder folder;
        folder.write("a.emesh",
                     "<emesh version='123' format='text'><material id='1' diffuse='1 0 0 1'/><material id='2' "
                     "diffuse='0 1 0 1'/>"
                     "<mesh id='1' name='red' first_triangle='1' triangles='1' material='1'/><mesh id='2' "
                     "name='green' first_triangle='2' triangles='1' material='2'/>"
                     "<vertex id='1' pos='0 0 0'/><vertex id='2' pos='0 1 0'/><vertex id='3' pos='1 0 0'/>"
                     "<triangle id='1' v1='1' v2='2' v3='3'/><triangle id='2' v1='1' v2='2' v3='3'/></emesh>");
        folder.write("a.edef", "<edef><mtree><mesh name='m' src='a.emesh' part='red'/></mtree></edef>");
        folder.write("maps/level.tarn", "<map><layer><entity id='a' def='../a.edef'><override node='m' "
                                        "part='green'/></entity></layer></map>");
        QCOMPARE(exportLevel(folder), 0);
        const TestMap level(folder.path("out/level.tarn"));
        const std::vector<Surface>& surfaces = level.scene.object("a")->prefab->surfaces;
        QVERIFY(surfaces.size() == 1 && surfaces.front().material.color == vec4(0, 1, 0, 1));
    }

    void namesakesStayApartAndFormatsAreConverted() {
        const TempFolder folder;
        writeProject(folder);
        QCOMPARE(exportLevel(folder), 0);
        QCOMPARE(exported(folder),
                 (QStringList{".level.tarn.tarn-export", "art/Wall-2.png", "art/floor.bmp.png", "art/wall.png",
                              "art/wedge.obj.glb", "level.tarn", "wedge.edef"}));
        QCOMPARE(runTarn(folder, {"check", "out/level.tarn"}).output, "");
        QCOMPARE(wrongShare(studio_.picture(TestMap(folder.path("maps/level.tarn")).scene, {96, 48}),
                            studio_.picture(TestMap(folder.path("out/level.tarn")).scene, {96, 48})),
                 0.0);

        const TempFolder elsewhere;
        writeProject(elsewhere);
        QCOMPARE(exportLevel(elsewhere), 0);
        for (const QString& file : folder.files().filter("out/")) {
            QCOMPARE(elsewhere.read(file.toStdString()), folder.read(file.toStdString()));
        }
    }

    void exportingAgainTouchesOnlyWhatChangedAndIsItsOwn() {
        const TempFolder folder;
        folder.write("maps/gone.png", Image({1, 1}, Color()));
        writeProject(folder, "<geometry shape='box' texture='gone.png'/>");
        folder.write("out/art/mine.txt", "mine");
        QCOMPARE(exportLevel(folder), 0);
        const auto timeOf = [&](const char* file) {
            return std::filesystem::last_write_time(folder.path(file).native());
        };
        const auto old = timeOf("out/wedge.edef") - std::chrono::hours(1);
        std::filesystem::last_write_time(folder.path("out/wedge.edef").native(), old);
        folder.write("out/.level.tarn.tarn-export",
                     folder.read("out/.level.tarn.tarn-export") + "../wedge.edef\n");

        writeProject(folder, "<light/>");
        QCOMPARE(exportLevel(folder), 0);
        QVERIFY(timeOf("out/wedge.edef") == old);
        QVERIFY(folder.read("out/level.tarn").find("<light") != std::string::npos);
        QVERIFY(!exported(folder).contains("gone.png") && exported(folder).contains("art/mine.txt") &&
                folder.files().contains("wedge.edef"));
    }

    void neitherAnotherMapsFileNorAnEditedOneIsReplaced() {
        const TempFolder folder;
        for (const auto& [name, color] :
             {std::pair<std::string, Color>("red", {255, 0, 0}), {"blue", {0, 0, 255}}, {"red", {200, 0, 0}}}) {
            folder.write(name + "/wall.png", Image({2, 2}, color));
            folder.write(name + "/wall.edef", "<edef><mtree><sprite src='wall.png'/></mtree></edef>");
            const Path map = folder.write(fmt::format("{0}/{0}.tarn", name),
                                          "<map><layer><entity def='wall.edef'/></layer></map>");
            QCOMPARE(runTarn(folder, {"export", toQt(map), "out"}).status, 0);
        }
        const auto wallOf = [&](const char* map) {
            return studio_.picture(TestMap(folder.path(map)).scene, {8, 8}).at({4, 4});
        };
        QCOMPARE((QList{wallOf("out/red.tarn"), wallOf("out/blue.tarn")}),
                 (QList<Color>{{200, 0, 0}, {0, 0, 255}}));

        folder.write("out/wall.edef", "<edef/>");
        QVERIFY(
            runTarn(folder, {"export", "red/red.tarn", "out"}).errors.contains("edited since it was exported"));
        folder.write("red/red.tarn", "<map/>");
        QCOMPARE(runTarn(folder, {"export", "red/red.tarn", "out"}).status, 0);
        QVERIFY(folder.read("out/wall.edef") == "<edef/>" && !exported(folder).contains("wall.png"));
    }

    void anErrorOrAnotherFileInTheWayWritesNothing() {
        const TempFolder folder;
        writeProject(folder, "<entity def='missing.edef'/>");
        QCOMPARE(exportLevel(folder), 1);
        QCOMPARE(exported(folder), QStringList());

        writeProject(folder);
        const QStringList before = folder.files();
        const Outcome ontoItself = runTarn(folder, {"export", "maps/level.tarn", "maps"});
        QVERIFY(ontoItself.status == 1 && ontoItself.errors.contains("which no export wrote"));
        QCOMPARE(folder.files(), before);
    }

    void aPropertyTakesAlongOnlyTheMapsOwnFiles() {
        const TempFolder folder;
        folder.write("maps/song.ogg", "la");
        folder.write("secret.txt", "key");
        writeProject(folder, "<marker><property name='a' type='file' value='song.ogg'/><property name='b' "
                             "type='file' value='../secret.txt'/></marker>");
        const Outcome outcome = runTarn(folder, {"export", "maps/level.tarn", "out"});
        QVERIFY(outcome.status == 0 &&
                outcome.errors.contains("secret.txt, which a property names, is not exported"));
        QVERIFY(exported(folder).contains("song.ogg") && !exported(folder).contains("secret.txt"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
