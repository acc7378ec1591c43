#include "io/QtText.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>

#include <clocale>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;

namespace {

void writeProject(const TempFolder& folder) {
    folder.write("good.tarn",
                 "<map background='#0000ff'><camera name='near'/><camera name='far' position='99 0 0'/>"
                 "<layer><geometry shape='quad' color='#ff0000'/></layer></map>");
    folder.write("broken.tarn", "<map>\n<layer opacity='2'/></map>");
    folder.write("damaged.tarn", "<map><layer>\n<entity def='gone.edef'/></layer></map>");
    folder.write("odd.tarn", "<map><layer><entity def='art/odd.edef'/></layer></map>");
    folder.write("art/odd.edef", "<edef>\n\n<mtree flags='shiny'/></edef>");
    folder.write("shaded.tarn", "<map><layer effect='art/bad.frag'/></map>");
    folder.write("art/bad.frag", "void main() {\n    o_color = nothing;\n}");
    folder.write(
        "tiled.tmx",
        "<map tilewidth='8' tileheight='8'><objectgroup>\n<object template='gone.tx'/></objectgroup></map>");
    folder.write("iso.tmj", R"({"orientation": "isometric", "tilewidth": 8, "layers": []})");
    folder.write("fog.tarn", "<map><layer><fog/></layer></map>");
    folder.write("art/hero.png", Image({4, 4}, {0, 255, 0}));
    folder.write("art/wide.png", Image({16385, 1}));
}

} // namespace

/// The built program, run as a process with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void endsWithAStatusAndAMessage_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("errors");
        QTest::newRow("--help") << 0 << "Usage: tarn" << "";
        QTest::newRow("--version") << 0 << "tarn 0." << "";
        QTest::newRow("check good.tarn") << 0 << "" << "";
        QTest::newRow("check odd.tarn") << 0 << "art/odd.edef:3: warning: unknown flag \"shiny\"" << "";
        QTest::newRow("check good.tarn broken.tarn") << 1 << "broken.tarn:2: error: opacity takes" << "";
        QTest::newRow("check damaged.tarn") << 1 << "damaged.tarn:2: error: cannot use gone.edef" << "";
        QTest::newRow("check shaded.tarn") << 1 << "art/bad.frag:2: error:" << "";
        QTest::newRow("check tiled.tmx") << 1 << "tiled.tmx:2: error: cannot use gone.tx" << "";
        QTest::newRow("convert tiled.tmx out.tmj") << 0 << "" << "tiled.tmx:2: warning: cannot use gone.tx";
        QTest::newRow("convert iso.tmj out.tarn") << 1 << "" << "iso.tmj:1: error: this map is isometric";
        QTest::newRow("convert fog.tarn out.tmx") << 0 << "" << "out.tmx: warning: <fog>";
        QTest::newRow("check gone.tarn") << 1 << "gone.tarn:1: error: the file is missing" << "";
        QTest::newRow("check art/wide.png")
            << 1 << "art/wide.png:1: error: 16385 x 1 pixels is past the limit of 16384" << "";
        QTest::newRow("render damaged.tarn -o out.png")
            << 0 << "" << "damaged.tarn:2: warning: cannot use gone.edef";
        QTest::newRow("render good.tarn -o out.png --time 1.5 --samples 4") << 0 << "" << "";
        QTest::newRow("render broken.tarn -o out.png") << 1 << "" << "broken.tarn:2: error: opacity takes";
        QTest::newRow("render good.tarn -o out.png --camera side")
            << 1 << "" << "good.tarn: error: there is no camera named \"side\"";
        QTest::newRow("render good.tarn -o out.png --size 99999999999x1") << 1 << "" << "tarn: --size:";
        QTest::newRow("render good.tarn -o good.tarn/out.png")
            << 1 << "" << "good.tarn/out.png: error: cannot write";
        QTest::newRow("convert damaged.tarn out.tarn") << 0 << "" << "damaged.tarn:2: warning:";
        QTest::newRow("convert broken.tarn good.tarn") << 1 << "" << "broken.tarn:2: error:";
        QTest::newRow("bench broken.tarn") << 1 << "" << "broken.tarn:2: error:";
        for (const char* wrong : {"paint", "--paint", "check", "check good.tarn --size 1x1", "render good.tarn",
                                  "render good.tarn -o good.tarn", "render good.tarn -o out.png --size 0x4",
                                  "render good.tarn -o out.png --time soon", "convert good.tarn",
                                  "convert good.tarn out.edef", "bench good.tarn --frames 0"}) {
            QTest::newRow(wrong) << 2 << "" << "tarn: ";
        }
    }

    void endsWithAStatusAndAMessage() {
        QFETCH(int, status);
        QFETCH(QString, output);
        QFETCH(QString, errors);
        const TempFolder folder;
        writeProject(folder);
        const QStringList files = folder.files();
        const std::string good = folder.read("good.tarn");
        const Outcome outcome = runTarn(folder, QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(output.isEmpty() ? outcome.output : outcome.output.left(output.size()), output);
        QCOMPARE(errors.isEmpty() ? outcome.errors : outcome.errors.left(errors.size()), errors);
        QCOMPARE(outcome.status, status);
        QCOMPARE(folder.read("good.tarn"), good);
        QVERIFY(status == 0 || folder.files() == files);
    }

    void rendersThroughTheChosenCamera() {
        const TempFolder folder;
        writeProject(folder);
        QCOMPARE(runTarn(folder, {"render", "good.tarn", "-o", "first.png"}).status, 0);
        const Image first = readPicture(folder.path("first.png"));
        QCOMPARE(first.size, ivec2(1280, 720));
        QCOMPARE(first.at({640, 360}), (Color{255, 0, 0}));
        QCOMPARE(runTarn(folder, {"render", "good.tarn", "-o", "far.png", "--camera", "far", "--size", "33x21"})
                     .status,
                 0);
        QCOMPARE(wrongShare(Image({33, 21}, {0, 0, 255}), readPicture(folder.path("far.png"))), 0.0);
    }

    void framesWhatHasNoCamera() {
        const TempFolder folder;
        writeProject(folder);
        QCOMPARE(runTarn(folder, {"render", "art/hero.png", "-o", "out.png", "--size", "64x64"}).status, 0);
        const Image picture = readPicture(folder.path("out.png"));
        QCOMPARE(picture.at({4, 4}), (Color{0, 255, 0}));
        QCOMPARE(picture.at({59, 59}), (Color{0, 255, 0}));
        QVERIFY(picture.at({0, 0}) != picture.at({4, 4}));
        QVERIFY(!folder.files().contains("art/hero.edef"));
    }

    void checkListsEachProblemOnceAsJson() {
        const TempFolder folder;
        writeProject(folder);
        const Outcome outcome = runTarn(folder, {"check", "--json", "odd.tarn", "art/odd.edef"});
        const QJsonObject problem{{"file", "art/odd.edef"},
                                  {"line", 3},
                                  {"severity", "warning"},
                                  {"message", "unknown flag \"shiny\""}};
        QCOMPARE(QJsonDocument::fromJson(outcome.output.toUtf8()).array(), QJsonArray{problem});
        QCOMPARE(runTarn(folder, {"check", "good.tarn", "--json"}).output.simplified(), "[ ]");
    }

    void convertWritesTheDefinitionThatItNeedsOnce() {
        const TempFolder folder;
        folder.write("art/hero.png", Image({4, 4}, {0, 255, 0}));
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(runTarn(folder, {"convert", "art/hero.png", "out/map.tarn"}).status, 0);
        }
        QCOMPARE(folder.files(), (QStringList{"art/hero.png", "out/hero.edef", "out/map.tarn"}));
        QVERIFY(toQt(folder.read("out/hero.edef")).contains("src=\"../art/hero.png\""));
        QCOMPARE(runTarn(folder, {"check", "out/map.tarn"}).status, 0);
    }

    void convertIsTheSameInAnyLocale_data() {
        QTest::addColumn<QByteArray>("locale");
        for (const char* locale : {"C", "de_DE.UTF-8", "tr_TR.UTF-8"}) {
            QTest::newRow(locale) << QByteArray(locale);
        }
    }

    void convertIsTheSameInAnyLocale() {
        QFETCH(QByteArray, locale);
        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] {
            qputenv("LC_ALL", before);
            qunsetenv("LOCPATH");
        });
        qputenv("LOCPATH", TARN_LOCALES);
        qputenv("LC_ALL", locale);
        const locale_t loaded = newlocale(LC_ALL_MASK, locale.constData(), nullptr);
        QVERIFY2(loaded, "Run this test through ctest, which builds the locales.");
        freelocale(loaded);

        const TempFolder folder;
        folder.write("in.edef", "<edef><mtree flags='UNLIT'><light range='1.50'/></mtree>"
                                "<property name='mass' type='float' value='1234.5'/></edef>");
        QCOMPARE(runTarn(folder, {"convert", "in.edef", "out.edef"}).status, 0);
        QCOMPARE(folder.read("out.edef"), R"(<?xml version="1.0" encoding="UTF-8"?>
<edef version="1">
  <mtree flags="unlit">
    <light range="1.5"/>
  </mtree>
  <property name="mass" type="float" value="1234.5"/>
</edef>
)"s);
    }

    void benchPrintsOneJsonObject() {
        const TempFolder folder;
        writeProject(folder);
        const Outcome outcome = runTarn(folder, {"bench", "good.tarn", "--size", "64x64", "--frames", "3"});
        QCOMPARE(outcome.status, 0);
        const QJsonObject figures = QJsonDocument::fromJson(outcome.output.toUtf8()).object();
        QCOMPARE(figures.keys(), (QStringList{"draw_calls", "median_ms", "p99_ms", "triangles", "views"}));
        QCOMPARE(figures["draw_calls"].toInt(), 1);
        QCOMPARE(figures["triangles"].toInt(), 2);
        QCOMPARE(figures["views"].toInt(), 1);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
