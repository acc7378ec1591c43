// Times input events in the real window, each until its frame is on the screen, on a small map and on a large
// one with the same things in view. docs/speed.md gives the figures.
#include "io/assets/Png.h"
#include "tests/app/Driver.h"
#include "tests/support/Must.h"

#include <QApplication>
#include <QElapsedTimer>

#include <fmt/core.h>

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

using Figures = std::vector<std::pair<std::string, double>>;

/// A hero and a lamp among 200 others, and then more that are out of view.
std::string objectsOf(int farEntities, int farLights) {
    std::mt19937 random(1);
    const auto spot = [&](float from, float span) {
        return from + span * static_cast<float>(random() % 4096) / 4096;
    };
    std::string text = R"(<entity id="hero" def="hero.edef"/><light id="lamp" position="6 2 0"/>)";
    for (int i = 0; i < 200 + farEntities; ++i) {
        const vec2 at = i < 200 ? vec2(spot(-14, 28), spot(-9, 5)) : vec2(spot(50, 600), spot(50, 600));
        text += fmt::format("<entity def='hero.edef' position='{} 0 {}'/>\n", at.x, at.y);
    }
    for (int i = 0; i < farLights; ++i) {
        text += fmt::format("<light position='{} 2 {}'/>\n", spot(60, 590), spot(60, 590));
    }
    return text;
}

double millisecondsOf(int runs, const std::function<void(int)>& action) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        action(run);
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Figures measure(int farEntities, int farLights, int maskSide) {
    const TempFolder folder;
    writePond(folder, objectsOf(farEntities, farLights));
    std::string map = folder.read("pond.tarn");
    const std::string_view size = R"(size="1 1")";
    folder.write("pond.tarn", map.replace(map.find(size), size.size(), "origin='-32 -32'"));
    folder.write("pond.water.png",
                 must(encodePng(Mask(ivec2(maskSide), std::vector<std::uint8_t>(maskSide * maskSide, 128)))));
    Driver editor(folder, "pond.tarn");
    QWindow* window = editor.window.windowHandle();
    const auto key = [&](const char* sequence) { QTest::keySequence(window, QKeySequence(sequence)); };
    const auto pointAt = [&](QPoint point) {
        QTest::mouseMove(window, editor.viewport().mapTo(&editor.window, point));
    };

    Figures figures;
    const auto time = [&](const char* name, int runs, const std::function<void(int)>& action) {
        QTest::qWait(400);
        figures.emplace_back(name, millisecondsOf(runs, action));
    };
    const auto timeDrag = [&](const char* name, vec3 from) {
        const QPoint start = editor.at(from);
        editor.press(start);
        time(name, 41, [&](int run) { pointAt(start + QPoint(8 + 3 * run, run)); });
        editor.release();
    };
    time("Open", 1, [&](int) { editor.window.files().open(folder.path("pond.tarn")); });
    editor.keys("G");
    time("Plain frame", 41, [&](int) { editor.viewport().setCamera(editor.viewport().camera()); });
    time("Hover", 41, [&](int run) { pointAt(editor.at({0, 1, 0}) + QPoint(run % 9, 0)); });
    timeDrag("Drag an entity", {0.3, 1, 0});
    QWidget* flag = editor.control("unlit");
    time("Tick a flag", 21, [&](int) { QTest::mouseClick(flag, Qt::LeftButton, {}, {7, 7}); });
    time("Undo", 21, [&](int) { key("Ctrl+Z"); });
    time("Duplicate", 21, [&](int) { key("Ctrl+D"); });
    editor.click(editor.at({6, 2, 0}));
    timeDrag("Drag a light's range", {6 + std::sqrt(10.5F), 0, std::sqrt(10.5F)});
    key("B");
    timeDrag("Brush step", {-4, 0, 3});
    time("Save", 1, [&](int) { key("Ctrl+S"); });
    key("W");
    time("Select all", 1, [&](int) { key("Ctrl+A"); });
    time("Delete all", 1, [&](int) { key("Del"); });
    return figures;
}

} // namespace

int main(int argc, char** argv) {
    Driver::prepareApplication();
    const QApplication application(argc, argv);
    Driver::prepareLook();
    const Figures small = measure(0, 0, 1024);
    const Figures large = measure(100'000, 1000, 8192);
    fmt::print("| Milliseconds | Small map | Large map |\n|---|---|---|\n");
    for (size_t i = 0; i < small.size(); ++i) {
        fmt::print("| {} | {:.1f} | {:.1f} |\n", small[i].first, small[i].second, large[i].second);
    }
}
