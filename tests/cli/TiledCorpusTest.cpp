#include "io/QtText.h"
#include "tests/support/Pictures.h"
#include "tests/support/Program.h"

#include <QDirIterator>
#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace tarn;
using namespace tarn::test;

namespace {

const QString corpus = TARN_SOURCE_DIR "/../shared/corpus/tiled";

bool runTiled(const TempFolder& folder, const QString& program, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("HOME", toQt(folder.path()));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(toQt(folder.path()));
    process.start(program, arguments);
    return process.waitForFinished(120'000) && process.exitCode() == 0;
}

/// As Tiled reads the map and writes it again.
QString asTiledHasIt(const TempFolder& folder, const QString& map, const QStringList& options = {}) {
    const bool ran = runTiled(folder, "tiled",
                              options + QStringList{"--export-map", "tmx", map, toQt(folder.path("seen.tmx"))});
    return ran ? toQt(folder.read("seen.tmx")) : "Tiled cannot read " + map;
}

} // namespace

/// Other people's maps, against Tiled's own programs.
class TiledCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        if (!QFileInfo::exists(corpus) || QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QSKIP("This needs Tiled, and ../shared/corpus beside the project.");
        }
        QTest::addColumn<QString>("map");
        for (QDirIterator maps(corpus, {"*.tmx", "*.tmj", "map.json"}, QDir::Files,
                               QDirIterator::Subdirectories);
             maps.hasNext();) {
            if (const QString map = maps.next(); !map.contains("isometric") && !map.contains("hexagonal")) {
                QTest::newRow(qPrintable(map.mid(corpus.size() + 1))) << QFileInfo(map).canonicalFilePath();
            }
        }
    }

    void tiledReadsBackTheSame() {
        QFETCH_GLOBAL(QString, map);
        const TempFolder folder;
        const QString back = toQt(folder.path("back.")) + QFileInfo(map).suffix();
        QCOMPARE(runTarn(folder, {"convert", map, "map.tarn"}).status, 0);
        QCOMPARE(runTarn(folder, {"convert", "map.tarn", back}).status, 0);
        QCOMPARE(asTiledHasIt(folder, back), asTiledHasIt(folder, map));
    }

    void looksAsInTiled() {
        QFETCH_GLOBAL(QString, map);
        if (map.contains(QRegularExpression("forest|sunnyland|all_layer_types/map.json"))) {
            QSKIP("Tiled 1.8 draws tiles' sub-rectangles and JSON's repeating images wrongly.");
        }
        const TempFolder folder;
        // tmxrasterizer outlines shapes, reads no templates and paints no background.
        QString plain = asTiledHasIt(folder, map);
        if (plain.contains("template=")) { // Only then, since detaching also stops images from repeating.
            plain = asTiledHasIt(folder, map, {"--detach-templates"});
        }
        plain.remove(QRegularExpression("<object (?![^>]*gid=)[^>]*?(/>|>[\\s\\S]*?</object>)"));
        const Path file = folder.write("plain.tmx", plain.toStdString());
        QVERIFY(runTiled(folder, "tmxrasterizer", {"--no-smoothing", toQt(file), "tiled.png"}));
        QImage expected =
            QImage(toQt(folder.path("tiled.png"))).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&expected);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        const QString background = QRegularExpression("backgroundcolor=.(#\\w+)").match(plain).captured(1);
        painter.fillRect(expected.rect(), background.isEmpty() ? QColor(Qt::black) : QColor(background));
        painter.end();
        QVERIFY(expected.save(toQt(folder.path("tiled.png")), nullptr, 80));

        QCOMPARE(runTarn(folder, {"render", map, "-o", "tarn.png"}).status, 0);
        const double wrong = wrongShare(readPicture(folder.path("tiled.png")),
                                        readPicture(folder.path("tarn.png")), {.levels = 3});
        QVERIFY2(wrong <= 0.002, qPrintable(QString::number(wrong)));
    }
};

QTEST_GUILESS_MAIN(TiledCorpusTest)
#include "TiledCorpusTest.moc"
