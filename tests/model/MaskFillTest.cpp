#include "model/scene/MaskFill.h"

#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr Color lake{30, 90, 200};
constexpr Color lawn{40, 160, 60};

bool always(float /*share*/) {
    return true;
}

/// At a pixel of the ground, 16 to the metre.
int maskAt(const Layer& layer, ivec2 pixel) {
    const ivec2 texel =
        glm::floor(((vec2(pixel) + 0.5F) / 16.0F - layer.origin) / *layer.size * vec2(layer.mask->size()));
    return PixelRect::between({0, 0}, layer.mask->size()).contains(texel) ? layer.mask->at(texel) : 0;
}

/// Full on the left half.
Mask halfFull(ivec2 size) {
    std::vector<std::uint8_t> texels(static_cast<size_t>(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        std::fill_n(&texels[y * size.x], size.x / 2, 255);
    }
    return {size, texels};
}

} // namespace

/// Changes to a whole mask. Tile 1 is water, 2 grass, and 3 a shore with 5 pixels of water on its left.
class MaskFillTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

    Layer filled(const std::string& layers, const WaterChoice& choice, const std::string& water = {}) {
        const TestMap level(folder_, "<map><tileset src='a.tileset' first='1' size='3 1'/>" + layers +
                                         "<layer kind='reflection' " + water + "/></map>");
        return MaskFill(level.scene, level.map.layers.back(), choice).run(true, always);
    }

    static std::string tiles(const std::string& numbers, const std::string& attributes = {}) {
        return "<layer kind='tiles' " + attributes + "><row at='-1 0'>" + numbers + "</row></layer>";
    }

private slots:
    void initTestCase() {
        Image sheet({48, 16}, lawn);
        for (int y = 0; y < 16; ++y) {
            std::fill_n(&sheet.at({0, y}), 16, lake);
            std::fill_n(&sheet.at({32, y}), 5, Color{34, 94, 204});
        }
        sheet.at({20, 9}) = lake; // A fleck in the grass.
        folder_.write("a.png", sheet);
        folder_.write("old.png", Image({2, 2}, Color()));
        folder_.write("a.tileset", "<tileset src='a.png'><terrains kind='corner'><terrain/><terrain/><marks "
                                   "at='0 0' terrains='0 1 0 1 0 1 0 1'/>"
                                   "<marks at='1 0' terrains='0 2 0 2 0 2 0 2'/><marks at='2 0' terrains='0 2 "
                                   "0 2 0 1 0 1'/></terrains></tileset>");
    }

    void chosenTilesAreTakenWhole() {
        const Layer layer = filled(tiles("1 3 2"), {.tiles = {3}});
        QCOMPARE(vec2(layer.mask->size()), *layer.size * 16.0F);
        QCOMPARE((QList{maskAt(layer, {-1, 0}), maskAt(layer, {0, 0}), maskAt(layer, {15, 15}),
                        maskAt(layer, {16, 0}), maskAt(layer, {0, 16})}),
                 (QList{0, 255, 255, 0, 0}));
    }

    void coloursAndTerrainsFollowTheShore() {
        for (const WaterChoice& choice : {WaterChoice{.colors = {lake}, .tolerance = 4},
                                          WaterChoice{.terrain = {{folder_.path("a.tileset"), 0, 1}}}}) {
            const Layer layer = filled(tiles("1 3 3x"), choice);
            QCOMPARE((QList{maskAt(layer, {-16, 3}), maskAt(layer, {4, 3}), maskAt(layer, {5, 3}),
                            maskAt(layer, {26, 3}), maskAt(layer, {27, 3})}),
                     (QList{255, 255, 0, 0, 255}));
        }
        QCOMPARE(maskAt(filled(tiles("1 3"), {.colors = {lake}, .tolerance = 3}), {4, 3}), 0);
    }

    void aBridgeHidesTheWaterUnderIt() {
        const Layer layer = filled(
            tiles("1 1 1") + tiles("2", "shift='0.5 0'") + tiles("2 2 2", "visible='false'"), {.tiles = {1}});
        QCOMPARE((QList{maskAt(layer, {-9, 3}), maskAt(layer, {-8, 3}), maskAt(layer, {7, 3}),
                        maskAt(layer, {8, 3})}),
                 (QList{255, 0, 0, 255}));
    }

    void whatWasPaintedStays() {
        const Layer layer = filled(tiles("1"), {.tiles = {1}}, "mask='old.png' origin='10 5' size='2 1'");
        QCOMPARE((QList{maskAt(layer, {-8, 3}), maskAt(layer, {159, 88}), maskAt(layer, {160, 88}),
                        maskAt(layer, {191, 95}), maskAt(layer, {192, 95})}),
                 (QList{255, 0, 255, 255, 0}));
    }

    void aLakePastTheLimitGetsCoarserTexels() {
        const Layer layer =
            filled("<layer kind='tiles'><row at='0 0'>1</row><row at='3000 0'>1</row></layer>", {.tiles = {1}});
        QCOMPARE_LE(layer.mask->size().x, limits::imageSide);
        QCOMPARE((QList{maskAt(layer, {8, 8}), maskAt(layer, {24, 8}), maskAt(layer, {48008, 8})}),
                 (QList{255, 0, 255}));
    }

    void featheringFadesAnEdgeOverItsReach() {
        const Mask soft = feathered(halfFull({256, 3}), {4, 4}, always);
        QCOMPARE((QList<int>{soft.at({0, 0}), soft.at({123, 2}), soft.at({132, 1})}), (QList{255, 255, 0}));
        for (int x = 124; x < 132; ++x) {
            QCOMPARE_LT(soft.at({x, 1}), soft.at({x - 1, 1}));
            QCOMPARE(soft.at({x, 1}) + soft.at({255 - x, 1}), 255);
        }
    }

    void invertingTwiceChangesNothing() {
        const Mask mask = halfFull({300, 130});
        QCOMPARE(inverted(mask).at({299, 129}), 255);
        QVERIFY(inverted(inverted(mask)).texels() == mask.texels());
    }

    void resamplingAveragesAndInterpolates() {
        const Mask mask = halfFull({8, 8});
        QVERIFY(resampled(mask, {0, 0}, {8, 8}, {8, 8}, always).texels() == mask.texels());
        QCOMPARE_LE(std::abs(resampled(mask, {0, 0}, {8, 8}, {1, 1}, always).at({0, 0}) - 128), 1);
        const Mask fine = resampled(mask, {0, 0}, {8, 8}, {16, 16}, always);
        QCOMPARE((QList<int>{fine.at({0, 0}), fine.at({7, 0}), fine.at({8, 0}), fine.at({15, 15})}),
                 (QList{255, 191, 64, 0}));
    }
};

QTEST_GUILESS_MAIN(MaskFillTest)
#include "MaskFillTest.moc"
