#include "tests/bench/Bench.h"

#include <QElapsedTimer>
#include <QTest>

#include <fmt/core.h>

namespace tarn::test {

void printTable(const std::string& unit, const std::vector<std::pair<std::string, Figures>>& runs) {
    std::string heading = "| " + unit + " |";
    std::string rule = "|---|";
    for (const auto& [name, figures] : runs) {
        heading += " " + name + " |";
        rule += "---|";
    }
    fmt::print("\n{}\n{}\n", heading, rule);
    for (size_t row = 0; row < runs.front().second.size(); ++row) {
        fmt::print("| {} |", runs.front().second[row].name);
        for (const auto& [name, figures] : runs) {
            const auto& [figure, value, overFrame] = figures[row];
            fmt::print(" {:.{}f}{} |", value, value < 50 ? 1 : 0,
                       overFrame ? fmt::format(" ({:+.1f})", *overFrame) : "");
        }
        fmt::print("\n");
    }
    std::fflush(stdout);
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void Stopwatch::time(const std::string& name, int runs, const std::function<void(int)>& action,
                     const std::function<void()>& tidy) {
    QTest::qWait(700); // Until what the last thing set off is done.
    std::vector<double> times;
    std::vector<double> excesses;
    for (int run = 0; run < runs; ++run) {
        times.push_back(millisecondsOf([&] {
            action(run);
            QCoreApplication::processEvents();
        }));
        if (comparesWithFrames) {
            excesses.push_back(times.back() - millisecondsOf([&] {
                                   editor.viewport().setCamera(editor.viewport().camera());
                                   QCoreApplication::processEvents();
                               }));
        }
        if (tidy) {
            tidy();
        }
    }
    const auto median = [](std::vector<double>& all) {
        std::ranges::sort(all);
        return all[all.size() / 2];
    };
    figures.push_back({name, median(times), excesses.empty() ? std::nullopt : std::optional(median(excesses))});
}

void Stopwatch::timeKey(const std::string& name, int runs, const char* key, const std::function<void()>& tidy) {
    const QKeyCombination pressed = QKeySequence(key)[0];
    const auto send = [&](bool down) {
        QTest::simulateEvent(editor.window.windowHandle(), down, pressed.key(), pressed.keyboardModifiers(), {},
                             false);
    };
    time(
        name, runs, [&](int) { send(true); },
        [&] {
            send(false);
            if (tidy) {
                tidy();
            }
        });
}

void Stopwatch::timeDrag(const std::string& name, QPoint start, QPoint stride) {
    const int steps = editor.document().undoStack().index();
    editor.press(start);
    time(name, 31, [&](int run) { pointAt(start + QPoint(8 + run % 2 * 24, 0) + stride * run); });
    editor.release();
    if (editor.document().undoStack().index() == steps) {
        qFatal("%s changed nothing", name.c_str());
    }
    timeKey("Undo that", 11, "Ctrl+Z", [&] { editor.keys("Ctrl+Y"); });
}

void Stopwatch::pointAt(QPoint point) const {
    QTest::mouseMove(editor.window.windowHandle(), editor.viewport().mapTo(&editor.window, point));
}

} // namespace tarn::test
