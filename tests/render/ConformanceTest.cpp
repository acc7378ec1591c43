#include "io/QtText.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestMap.h"

#include <QDir>
#include <QTest>

using namespace tarn;
using namespace tarn::test;

/// Each scene in tests/conformance against the picture beside it, which was ray-traced from the scene model.
class ConformanceTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void matchesItsPicture_data() {
        QTest::addColumn<QString>("stem");
        for (const QFileInfo& file : QDir(TARN_SOURCE_DIR "/tests/conformance").entryInfoList({"*.tarn"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.dir().filePath(file.baseName());
        }
    }

    void matchesItsPicture() {
        QFETCH(QString, stem);
        const std::string_view name = QTest::currentDataTag();
        const bool pixelForPixel = name.starts_with("sprites") || name == "mirror-in-2d";
        const bool hasShadows = name.starts_with("shadows");
        const TestMap level(toPath(stem + ".tarn"));
        const double wrong =
            wrongShare(readPicture(toPath(stem + ".png")), studio_.picture(level.scene, {400, 224}),
                       pixelForPixel ? Tolerance{0, 3}
                       : hasShadows  ? Tolerance{2, 6}
                                     : Tolerance{1, 4});
        QCOMPARE_LE(wrong, pixelForPixel ? 0.001 : hasShadows ? 0.0045 : 0.002);
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "ConformanceTest.moc"
