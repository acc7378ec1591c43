#include "app/panels/Thumbnails.h"
#include "io/RecoveryFile.h"
#include "model/MaskFilters.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Must.h"
#include "tests/support/Program.h"
#include "tests/support/TestMap.h"

#include <QTest>

namespace tarn::test {
namespace {

double millisecondsForThumbnails(const TempFolder& folder, int count) {
    std::vector<Path> files;
    files.reserve(count);
    for (int i = 0; i < count; ++i) {
        files.push_back(folder.write(idFromNumber(i) + ".edef", folder.read("hero.edef")));
    }
    Workspace workspace;
    Thumbnails thumbnails(workspace);
    return millisecondsOf([&] {
        while (std::ranges::count_if(files, [&](const Path& file) { return thumbnails.of(file).isNull(); }) >
               0) {
            QTest::qWait(2);
        }
    });
}

/// Of 10,000 entities, four layers of 512 x 512 tiles, 100 rooms, a mask of 2048 x 2048 and 50 definitions,
/// times a factor.
Figures timeFeatures(int factor) {
    const auto side = [&](int usual) { return static_cast<int>(std::lround(usual * std::sqrt(factor))); };
    const TempFolder folder;
    const TestMap sprites(writeSprites(folder, 10'000 * factor, side(2048)));
    const TestMap tiles(writeTiles(folder, side(512)));
    writeRooms(folder, side(10));
    Figures figures;
    for (const QString command :
         {"check pond.tarn", "check rooms.tarn", "convert pond.tarn out.tarn", "convert tiles.tarn tiles.tmx",
          "convert tiles.tmx back.tarn", "export pond.tarn sprites", "export tiles.tarn tiles",
          "convert pond.tarn pond.glb", "convert rooms.tarn rooms.glb", "render pond.tarn -o out.png"}) {
        figures.emplace_back("`tarn " + command.toStdString() + "`", millisecondsOf([&] {
                                 if (const Outcome outcome = runTarn(folder, command.split(' '));
                                     outcome.status != 0) {
                                     qFatal("%s", qPrintable(outcome.errors));
                                 }
                             }));
    }
    figures.emplace_back("Feather the mask", millisecondsOf([&] {
                             feathered(*sprites.map.layers[1].mask, ivec2(8), [](float) { return true; });
                         }));
    for (const auto& [name, map] : {std::pair("sprites", &sprites.map), {"tiles", &tiles.map}}) {
        const Path copy = folder.path(std::string(name) + ".sqlite");
        RecoveryFile file(copy);
        const UnsavedWork work{.map = *map};
        figures.emplace_back(std::string("Keep for recovery: ") + name,
                             millisecondsOf([&] { must(file.write(work, true)); }));
        figures.emplace_back(std::string("Recover: ") + name,
                             millisecondsOf([&] { must(RecoveryFile::read(copy)); }));
    }
    figures.emplace_back("Thumbnails", millisecondsForThumbnails(folder, 50 * factor));
    return figures;
}

} // namespace

void benchScaling() {
    printTable("Milliseconds", {{"Usual size", timeFeatures(1)}, {"Ten times that", timeFeatures(10)}});
}

} // namespace tarn::test
