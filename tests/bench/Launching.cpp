#include "io/QtText.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Scenes.h"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QScreen>
#include <QTest>

#include <unistd.h>

namespace tarn::test {
namespace {

QList<QByteArray> wordsOfProcess(qint64 id, const char* file) {
    QFile status(QString("/proc/%1/%2").arg(id).arg(file));
    status.open(QIODevice::ReadOnly);
    return status.readAll().split(' ');
}

double residentMegabytes(qint64 id) {
    return wordsOfProcess(id, "statm").at(1).toDouble() * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

double processorMilliseconds(qint64 id) {
    const QList<QByteArray> words = wordsOfProcess(id, "stat");
    return (words.at(13).toDouble() + words.at(14).toDouble()) * 1000 /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

/// Whether a line across the middle of the screen has a colour that no theme has.
bool showsAMap() {
    QScreen* screen = QApplication::primaryScreen();
    const QImage line = screen
                            ->grabWindow(0, screen->size().width() * 3 / 10, screen->size().height() / 4,
                                         screen->size().width() * 4 / 10, 1)
                            .toImage();
    for (int x = 0; x < line.width(); ++x) {
        if (const QColor color = line.pixelColor(x, 0); color.hsvSaturation() > 110 && color.value() > 60) {
            return true;
        }
    }
    return false;
}

/// The real program, once it shows the map.
struct RunningEditor {
    explicit RunningEditor(const QString& map) {
        while (showsAMap()) {
            QTest::qSleep(20);
        } // The last one's window.
        millisecondsToMap = millisecondsOf([&] {
            process.start(TARN_PROGRAM, {map});
            for (const QDeadlineTimer deadline(20'000); !showsAMap(); QTest::qSleep(5)) {
                if (deadline.hasExpired()) {
                    qFatal("the editor never showed the map");
                }
            }
        });
    }
    RunningEditor(const RunningEditor&) = delete;
    RunningEditor& operator=(const RunningEditor&) = delete;
    ~RunningEditor() {
        process.kill();
        process.waitForFinished();
    }

    QProcess process;
    double millisecondsToMap = 0;
};

double longestStallWithManyAssets() {
    const TempFolder folder;
    writePond(folder);
    const std::string image = folder.read("hero.png");
    for (int i = 0; i < 5000; ++i) {
        folder.write("art/" + idFromNumber(i) + ".png", image);
    }
    Driver editor;
    double longest = millisecondsOf([&] { editor.window.files().open(folder.path("pond.tarn")); });
    for (const QDeadlineTimer end(3000); !end.hasExpired(); QTest::qSleep(1)) {
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
    }
    return longest;
}

/// A stroke each second, with a brush of 16 m.
double megabytesForAnHourOfPainting() {
    const TempFolder folder;
    Driver editor(folder, writeSprites(folder, 0, 8192).fileName());
    editor.keys("B, Ctrl+-, Ctrl+-");
    editor.enter("Size", "16");
    editor.window.setUpdatesEnabled(false);
    const double before = residentMegabytes(QCoreApplication::applicationPid());
    for (int stroke = 0; stroke < 3600; ++stroke) {
        const QPoint from(40 + stroke * 37 % 500, 40 + stroke * 53 % 400);
        editor.drag(from, from + QPoint(150, 40), stroke % 2 == 0 ? Qt::LeftButton : Qt::RightButton);
    }
    return residentMegabytes(QCoreApplication::applicationPid()) - before;
}

} // namespace

void benchLaunching() {
    const TempFolder folder;
    Figures figures{{"Memory for 3,600 strokes on an 8192 x 8192 mask, MB", megabytesForAnHourOfPainting()}};
    std::array<double, 7> launches{};
    std::ranges::generate(
        launches, [] { return RunningEditor(TARN_SOURCE_DIR "/examples/pond/pond.tarn").millisecondsToMap; });
    std::ranges::sort(launches);
    figures.emplace_back("From launch to the pond's first frame, ms", launches[launches.size() / 2]);
    double small = 0;
    {
        const RunningEditor editor(toQt(writeSprites(folder, 0, 1024)));
        QTest::qWait(3000);
        small = residentMegabytes(editor.process.processId());
        const double before = processorMilliseconds(editor.process.processId());
        QTest::qWait(5000);
        figures.emplace_back("Processor time in 5 idle seconds, ms",
                             processorMilliseconds(editor.process.processId()) - before);
    }
    {
        const RunningEditor editor(toQt(writeSprites(folder, 100'000, 1024)));
        QTest::qWait(3000);
        figures.emplace_back("Memory for 100,000 more entities, MB",
                             residentMegabytes(editor.process.processId()) - small);
    }
    figures.emplace_back("Longest stall with a folder of 5,000 images, ms", longestStallWithManyAssets());

    printTable("The whole program", {{"", figures}});
}

} // namespace tarn::test
