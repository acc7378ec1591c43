#include "app/tiles/TileCommands.h"
#include "io/QtText.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Program.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QTest>

namespace tarn::test {
namespace {

/// With the grid on. Presenting is the cost of a window in which nothing has to be drawn again.
void timeFrames(Stopwatch& watch, const TempFolder& folder, const Path& map) {
    Viewport& viewport = watch.editor.viewport();
    watch.editor.keys("G");
    const QString size = QString("%1x%2").arg(viewport.width()).arg(viewport.height());
    QTest::qWait(1500);
    const Outcome alone = runTarn(folder, {"bench", toQt(map), "--size", size, "--frames", "31"});
    watch.figures.emplace_back("`tarn bench` at the same size",
                               QJsonDocument::fromJson(alone.output.toUtf8())["median_ms"].toDouble());
    watch.time("Plain frame", 31, [&](int) { viewport.setCamera(viewport.camera()); });
    watch.comparesWithFrames = true;
    watch.time("Present the window", 31, [&](int) { watch.editor.window.update(0, 0, 1, 1); });
}

/// And leaves it open.
void timeOpening(Stopwatch& watch, const Path& map) {
    FileCommands& files = watch.editor.window.files();
    watch.time(
        "Open", 3, [&](int) { files.open(map); },
        [&] {
            files.close();
            QTest::qWait(1500);
        });
    files.open(map);
}

Figures editSprites(int farEntities, int maskSide) {
    const TempFolder folder;
    const Path map = writeSprites(folder, farEntities, maskSide);
    Driver editor;
    Stopwatch watch{editor};
    timeOpening(watch, map);
    timeFrames(watch, folder, map);
    watch.time("Hover", 31, [&](int run) { watch.pointAt(editor.at({0, 1, 0}) + QPoint(run % 9, 0)); });
    const QPoint hero = editor.viewport().mapTo(&editor.window, editor.at({0.3, 1, 0}));
    watch.time(
        "Pick", 11, [&](int) { QTest::mousePress(editor.window.windowHandle(), Qt::LeftButton, {}, hero); },
        [&] {
            QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {}, hero);
            editor.click(editor.at({-10, 0, 6}));
        });
    watch.timeDrag("Drag an entity", editor.at({0.3, 1, 0}));
    QWidget* flag = editor.control("unlit");
    const auto press = [&] {
        QTest::mousePress(flag, Qt::LeftButton, {}, {7, 7});
        QCoreApplication::processEvents();
    };
    press();
    watch.time("Tick a flag", 21, [&](int) { QTest::mouseRelease(flag, Qt::LeftButton, {}, {7, 7}); }, press);
    QTest::mouseRelease(flag, Qt::LeftButton, {}, {7, 7});
    watch.timeKey("Undo that", 21, "Ctrl+Z");
    watch.timeKey("Duplicate", 11, "Ctrl+D");
    editor.click(editor.at({6, 2, 0}));
    watch.timeDrag("Drag a light's range", editor.at({6 + std::sqrt(10.5F), 0, std::sqrt(10.5F)}));
    editor.keys("Esc, B, M");
    watch.timeDrag("Brush step", editor.at({-4, 0, 3}));
    watch.comparesWithFrames = false;
    watch.timeKey("Save the map and its mask", 1, "Ctrl+S");
    editor.keys("W");
    editor.click(editor.at({6, 2, 0}));
    editor.keys("Right");
    watch.timeKey("Save the map", 3, "Ctrl+S", [&] { editor.keys("Right"); });
    return watch.figures;
}

Figures editTiles(int side) {
    const TempFolder folder;
    const Path map = writeTiles(folder, side);
    Driver editor(folder, map.fileName());
    Stopwatch watch{editor};
    timeFrames(watch, folder, map);
    chooseTiles(editor.document(), folder.path("sheet.tileset"), {{1, 2}});
    const QPoint stride(22, 9); // So that each step reaches new cells.
    watch.timeDrag("Brush step", {30, 150}, stride);
    chooseTerrain(editor.document(), folder.path("sheet.tileset"), {0, 1});
    watch.timeDrag("Terrain brush step", {30, 20}, stride);
    watch.comparesWithFrames = false;
    editor.keys("F");
    watch.time(
        "Fill a quarter of a layer with terrain", 3, [&](int) { editor.click(editor.at({0, 0, 10})); },
        [&] { editor.keys("Ctrl+Z"); });
    editor.keys("W, Shift+F");
    watch.time("Frame with the whole map in view", 31,
               [&](int) { editor.viewport().setCamera(editor.viewport().camera()); });
    return watch.figures;
}

Figures editRooms(int side) {
    const TempFolder folder;
    const Path map = writeRooms(folder, side);
    Driver editor(folder, map.fileName());
    Stopwatch watch{editor};
    timeFrames(watch, folder, map);
    watch.timeDrag("Drag a light that casts shadows", editor.at({4, 1.2, 4}));
    editor.keys("Ctrl+Z, Esc");
    editor.click(editor.at({5, 0, 5}));
    editor.enter("Grid", "0.01"); // So that each step of a drag moves it.
    watch.timeDrag("Drag a wall", editor.roomHandle("Move the wall", {8, 0, 4}));
    return watch.figures;
}

Figures editInBulk() {
    const TempFolder folder;
    Driver editor;
    Stopwatch watch{editor};
    timeOpening(watch, writeSprites(folder, 100'000, 1024));
    std::vector<ObjectId> some(10'000);
    std::ranges::generate(some, [number = 190]() mutable { return idFromNumber(number += 10); });
    const auto undo = [&] {
        editor.keys("Ctrl+Z");
        QTest::qWait(400);
    };
    watch.time(
        "Select 10,000", 5, [&](int) { editor.document().select(some); },
        [&] {
            editor.keys("Esc");
            QTest::qWait(400);
        });
    editor.document().select(some);
    watch.timeKey("Move them", 5, "Right", [] { QTest::qWait(400); });
    watch.timeKey("Copy them", 5, "Ctrl+C");
    watch.timeKey("Delete them", 5, "Del", undo);
    watch.timeKey("Paste them", 5, "Ctrl+Shift+V", [&] {
        editor.keys("Del");
        QTest::qWait(400);
    });
    auto* search = qobject_cast<QLineEdit*>(editor.control("Search objects"));
    watch.time("A letter in the outline's search", 9,
               [&](int run) { QTest::keyClick(search, "hero lamp"[run]); });
    return watch.figures;
}

} // namespace

void benchSprites() {
    printTable("Milliseconds",
               {{"200 entities", editSprites(0, 1024)}, {"100,000 more", editSprites(100'000, 8192)}});
}

void benchTiles() {
    printTable("Milliseconds", {{"128 x 128", editTiles(128)}, {"2048 x 2048", editTiles(2048)}});
}

void benchRooms() {
    printTable("Milliseconds", {{"9 rooms", editRooms(3)}, {"1,024 rooms", editRooms(32)}});
}

void benchBulk() {
    printTable("Milliseconds", {{"100,000 entities", editInBulk()}});
}

} // namespace tarn::test
