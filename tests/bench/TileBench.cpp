// Times the tile tools on a map of four full layers of 2048 x 2048 cells: through the document and the tools,
// with the real window's panels listening, and before anything is drawn. docs/speed.md gives the figures.
#include "app/tiles/TileCommands.h"
#include "model/tiles/TerrainLayouts.h"
#include "model/tiles/TileCanvas.h"
#include "tests/app/Driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <fmt/core.h>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr int layerSide = 2048;
constexpr PixelRect plain{-500, -500, 1000, 1000};

/// Mixed tiles, but for a million alike about the origin.
Edit largeMap(const TempFolder& folder) {
    const Image sheet({128, 128}, {90, 140, 70});
    Tileset tileset{.src = folder.write("sheet.png", sheet)};
    addTerrainFromBlock(tileset, sheet, {4, 4, 4, 4});
    Edit edit{.layers = std::vector<Layer>(), .tileRanges = {{{folder.path("sheet.tileset"), 1, {8, 8}}}}};
    edit.put(folder.path("sheet.tileset"), tileset);
    for (int id = 0; id < 4; ++id) {
        TileCanvas canvas;
        canvas.paint(areaOf({-layerSide / 2, -layerSide / 2, layerSide, layerSide}), [](ivec2 place, Cell) {
            return static_cast<Cell>(plain.contains(place) ? 1 : 2 + (place.x * 7 + place.y * 3 + 20'000) % 13);
        });
        edit.layers->push_back({.id = id, .name = "tiles", .kind = LayerKind::Tiles, .tiles = canvas.tiles});
    }
    return edit;
}

class Stopwatch {
public:
    void time(const std::string& name, const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        auto found = std::ranges::find(times_, name, &Times::first);
        (found == times_.end() ? times_.emplace_back(name, std::vector<double>()) : *found)
            .second.push_back(milliseconds);
    }

    void print() {
        fmt::print("| Milliseconds | Median | Worst |\n|---|---|---|\n");
        for (auto& [name, runs] : times_) {
            std::ranges::sort(runs);
            fmt::print("| {} | {:.2f} | {:.2f} |\n", name, runs[runs.size() / 2], runs.back());
        }
    }

private:
    using Times = std::pair<std::string, std::vector<double>>;
    std::vector<Times> times_;
};

void timeStrokes(Stopwatch& watch, Driver& editor, const std::string& name) {
    const ToolContext context = editor.viewport().toolContext();
    const std::unique_ptr<Tool> brush = makeTool(ToolKind::Brush);
    for (int run = 0; run < 15; ++run) {
        const auto pointer = [&](int step) { return Pointer{editor.at({step - 4.5, 0, run - 7.5})}; };
        std::unique_ptr<Drag> drag;
        watch.time(name + ": press", [&] { drag = brush->press(context, pointer(0)); });
        for (int step = 1; step < 10; ++step) {
            watch.time(name + ": step", [&] { drag->move(context, pointer(step)); });
        }
        watch.time(name + ": release", [&] { drag->finish(context); });
        QTest::qWait(1);
        watch.time(name + ": undo", [&] { editor.document().undo(); });
        QTest::qWait(1);
    }
}

void timeFills(Stopwatch& watch, Driver& editor, const std::string& name) {
    for (int run = 0; run < 7; ++run) {
        watch.time(name, [&] {
            makeTool(ToolKind::Fill)->press(editor.viewport().toolContext(), {editor.at({0.5, 0, 0.5})});
        });
        if (editor.document().currentLayer()->tiles.at(plain.end() - 1) == 1) {
            qFatal("the fill did not reach the far corner");
        }
        watch.time(name + ": undo", [&] { editor.document().undo(); });
        QTest::qWait(1);
    }
}

} // namespace

int main(int argc, char** argv) {
    Driver::prepareApplication();
    const QApplication application(argc, argv);
    Driver::prepareLook();
    const TempFolder folder;
    folder.write("large.tarn", "<map><camera name='main' zoom='2'/></map>");
    Driver editor(folder, "large.tarn");
    editor.document().apply("Make", largeMap(folder));
    const Path tileset = folder.path("sheet.tileset");
    Stopwatch watch;
    chooseTiles(editor.document(), tileset, {{1, 2}});
    timeStrokes(watch, editor, "Brush");
    timeFills(watch, editor, "Fill a million");
    chooseTerrain(editor.document(), tileset, {0, 1});
    timeStrokes(watch, editor, "Terrain brush");
    timeFills(watch, editor, "Fill a million with terrain");
    watch.print();
}
