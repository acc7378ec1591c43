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
        fmt::print("| {} |", runs.front().second[row].first);
        for (const auto& [name, figures] : runs) {
            fmt::print(" {:.{}f} |", figures[row].second, figures[row].second < 50 ? 1 : 0);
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
    for (int run = 0; run < runs; ++run) {
        times.push_back(millisecondsOf([&] {
            action(run);
            QCoreApplication::processEvents();
        }));
        if (tidy) {
            tidy();
        }
    }
    std::ranges::sort(times);
    figures.emplace_back(name, times[times.size() / 2]);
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
