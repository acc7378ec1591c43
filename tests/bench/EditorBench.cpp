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

/// Times what is done to an editor.
struct Stopwatch {
    Driver& editor;
    Figures figures;

    void key(const char* sequence) const {
        QTest::keySequence(editor.window.windowHandle(), QKeySequence(sequence));
    }
    void pointAt(QPoint point) const {
        QTest::mouseMove(editor.window.windowHandle(), editor.viewport().mapTo(&editor.window, point));
    }

    void time(const char* name, int runs, const std::function<void(int)>& action) {
        QTest::qWait(400);
        figures.emplace_back(name, millisecondsOf(runs, action));
    }

    void timeDrag(const char* name, QPoint start) {
        editor.press(start);
        time(name, 41, [&](int run) { pointAt(start + QPoint(8 + 3 * run, run)); });
        editor.release();
    }

    void timeFrame(const char* name) {
        time(name, 41, [&](int) { editor.viewport().setCamera(editor.viewport().camera()); });
    }
};

Figures measureSprites(int farEntities, int farLights, int maskSide) {
    const TempFolder folder;
    writePond(folder, objectsOf(farEntities, farLights));
    std::string map = folder.read("pond.tarn");
    const std::string_view size = R"(size="1 1")";
    folder.write("pond.tarn", map.replace(map.find(size), size.size(), "origin='-32 -32'"));
    folder.write("pond.water.png",
                 must(encodePng(Mask(ivec2(maskSide), std::vector<std::uint8_t>(maskSide * maskSide, 128)))));
    Driver editor(folder, "pond.tarn");
    Stopwatch watch{editor};
    watch.time("Open", 1, [&](int) { editor.window.files().open(folder.path("pond.tarn")); });
    editor.keys("G");
    watch.timeFrame("Plain frame");
    watch.time("Hover", 41, [&](int run) { watch.pointAt(editor.at({0, 1, 0}) + QPoint(run % 9, 0)); });
    watch.timeDrag("Drag an entity", editor.at({0.3, 1, 0}));
    QWidget* flag = editor.control("unlit");
    watch.time("Tick a flag", 21, [&](int) { QTest::mouseClick(flag, Qt::LeftButton, {}, {7, 7}); });
    watch.time("Undo", 21, [&](int) { watch.key("Ctrl+Z"); });
    watch.time("Duplicate", 21, [&](int) { watch.key("Ctrl+D"); });
    editor.click(editor.at({6, 2, 0}));
    watch.timeDrag("Drag a light's range", editor.at({6 + std::sqrt(10.5F), 0, std::sqrt(10.5F)}));
    watch.key("B");
    watch.timeDrag("Brush step", editor.at({-4, 0, 3}));
    watch.time("Save", 1, [&](int) { watch.key("Ctrl+S"); });
    watch.key("W");
    watch.time("Select all", 1, [&](int) { watch.key("Ctrl+A"); });
    watch.time("Delete all", 1, [&](int) { watch.key("Del"); });
    return watch.figures;
}

/// A square of rooms, each with a light and two doorways, seen from inside one at its corner.
Figures measureRooms(int side) {
    std::string rooms;
    for (int i = 0; i < side * side; ++i) {
        const ivec2 at(i % side * 8, i / side * 8);
        rooms += fmt::format("<room id='r{4}' points='{0} {1}, {2} {1}, {2} {3}, {0} {3}'/>", at.x, at.y,
                             at.x + 8, at.y + 8, i);
        rooms += fmt::format(
            "<portal from='{0} {1}' to='{0} {2}' frame-width='0.1'/><portal from='{3} {4}' to='{5} {4}'/>",
            at.x + 8, at.y + 1 + i % 2 * 4, at.y + 3 + i % 2 * 4, at.x + 1, at.y + 8, at.x + 3);
        rooms += fmt::format("<light position='{} 2 {}'/>", at.x + 4, at.y + 4);
    }
    const TempFolder folder;
    folder.write("rooms.tarn", "<map ambient='#404040'><camera projection='perspective' position='1 1.6 4' "
                               "rotation='-15 -90 0'/><camera position='4 0 4' zoom='2'/><layer>" +
                                   rooms + "</layer></map>");
    Driver editor(folder, "rooms.tarn");
    Stopwatch watch{editor};
    editor.keys("G");
    watch.timeFrame("Plain frame");
    editor.click(editor.at({5, 0, 5}));
    editor.enter("Grid", "0.01"); // So that each step of a drag moves it.
    watch.timeDrag("Drag a wall", editor.roomHandle("Move the wall", {8, 0, 4}));
    editor.keys("Ctrl+Z, 4");
    editor.click(editor.inPlan({5, 5}));
    watch.timeDrag("Drag a wall in the split view", editor.roomHandle("Move the wall", {8, 0, 4}));
    editor.keys("Ctrl+Z, 4, Shift+T");
    watch.time("Walk a step", 41, [&](int) { watch.key("W"); });
    return watch.figures;
}

void printTable(const Figures& small, const Figures& large) {
    fmt::print("| Milliseconds | Small map | Large map |\n|---|---|---|\n");
    for (size_t i = 0; i < small.size(); ++i) {
        fmt::print("| {} | {:.1f} | {:.1f} |\n", small[i].first, small[i].second, large[i].second);
    }
}

} // namespace

int main(int argc, char** argv) {
    Driver::prepareApplication();
    const QApplication application(argc, argv);
    Driver::prepareLook();
    printTable(measureSprites(0, 0, 1024), measureSprites(100'000, 1000, 8192));
    printTable(measureRooms(3), measureRooms(32));
}
