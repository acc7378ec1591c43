#include "tests/bench/Scenes.h"

#include "io/QtDecoders.h"
#include "io/assets/Png.h"
#include "model/tiles/TerrainLayouts.h"
#include "model/tiles/TileCanvas.h"
#include "tests/app/Driver.h"
#include "tests/support/Must.h"

#include <fmt/core.h>

#include <random>

namespace tarn::test {

Path writeSprites(const TempFolder& folder, int farEntities, int maskSide) {
    std::mt19937 random(1);
    const auto spot = [&](float from, float span) {
        return from + span * static_cast<float>(random() % 4096) / 4096;
    };
    std::string objects = R"(<entity id="hero" def="hero.edef"/><light id="lamp" position="6 2 0"/>)";
    for (int i = 0; i < 200 + farEntities; ++i) {
        const vec2 at = i < 200 ? vec2(spot(-14, 28), spot(-9, 5)) : vec2(spot(50, 600), spot(50, 600));
        objects +=
            fmt::format("<entity id='{}' def='hero.edef' position='{} 0 {}'/>\n", idFromNumber(i), at.x, at.y);
        if (i >= 200 && i % 100 == 0) {
            objects += fmt::format("<light id='light{}' position='{} 2 {}'/>\n", i, at.x, at.y);
        }
    }
    writePond(folder, objects);
    folder.write("pond.water.png",
                 must(encodePng(Mask(ivec2(maskSide), std::vector<std::uint8_t>(maskSide * maskSide, 128)))));
    std::string map = folder.read("pond.tarn");
    const std::string_view size = R"(size="1 1")";
    return folder.write("pond.tarn", map.replace(map.find(size), size.size(), "origin='-32 -32'"));
}

Path writeTiles(const TempFolder& folder, int side) {
    const Image sheet({128, 128}, {90, 140, 70});
    Tileset tileset{.src = folder.write("sheet.png", sheet)};
    addTerrainFromBlock(tileset, sheet, {4, 4, 4, 4});
    Map map{.cameras = {{.name = "main"}}, .tileRanges = {{folder.path("sheet.tileset"), 1, {8, 8}}}};
    const PixelRect plain{-side / 4, -side / 4, side / 2, side / 2};
    for (int id = 0; id < 4; ++id) {
        TileCanvas canvas;
        canvas.paint(areaOf({-side / 2, -side / 2, side, side}), [&](ivec2 place, Cell) {
            return static_cast<Cell>(plain.contains(place) ? 1 : 2 + (place.x * 7 + place.y * 3 + 20'000) % 13);
        });
        map.layers.push_back({.id = id, .name = "tiles", .kind = LayerKind::Tiles, .tiles = canvas.tiles});
    }
    Assets assets(makeFileSource());
    assets.put(folder.path("sheet.tileset"), tileset);
    must(MapFile().save(folder.path("tiles.tarn"), map, assets));
    return folder.path("tiles.tarn");
}

Path writeRooms(const TempFolder& folder, int side) {
    std::string rooms;
    for (int i = 0; i < side * side; ++i) {
        const ivec2 at(i % side * 8, i / side * 8);
        rooms += fmt::format("<room id='r{4}' points='{0} {1}, {2} {1}, {2} {3}, {0} {3}'/>", at.x, at.y,
                             at.x + 8, at.y + 8, i);
        rooms += fmt::format(
            "<portal from='{0} {1}' to='{0} {2}' frame-width='0.1'/><portal from='{3} {4}' to='{5} {4}'/>",
            at.x + 8, at.y + 1 + i % 2 * 4, at.y + 3 + i % 2 * 4, at.x + 1, at.y + 8, at.x + 3);
        rooms += fmt::format("<light position='{} 1.2 {}'/>", at.x + 4, at.y + 4);
    }
    return folder.write("rooms.tarn",
                        "<map ambient='#404040'><camera projection='perspective' position='1 1.6 4' "
                        "rotation='-15 -90 0'/><layer>" +
                            rooms + "</layer></map>");
}

} // namespace tarn::test
