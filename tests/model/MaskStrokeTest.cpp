#include "model/MaskStroke.h"

#include "tests/support/Printing.h"

using namespace tarn;

namespace {

constexpr Brush hard{.size = 2, .hardness = 1};
/// The centre of a texel.
constexpr vec2 spot(4 + 1.0F / 32);

/// Covers 8 m by 8 m from the origin.
Layer plain(std::uint8_t value) {
    return withPlainMask({.kind = LayerKind::Reflection}, {}, {0, 0}, {8, 8}, value);
}

Layer stroked(const Layer& layer, const Brush& brush, StrokePoint from, StrokePoint to) {
    MaskStroke stroke(layer, {}, brush);
    stroke.line(from, to);
    return stroke.layer();
}

Layer dabbed(const Layer& layer, const Brush& brush, vec2 point, float pressure = 1) {
    return stroked(layer, brush, {point, pressure}, {point, pressure});
}

/// Or -1 outside the mask.
int valueAt(const Layer& layer, vec2 ground) {
    const ivec2 texel = glm::floor((ground - layer.origin) / maskExtent(layer, {}) * vec2(layer.mask->size()));
    return glm::clamp(texel, ivec2(0), layer.mask->size() - 1) == texel ? layer.mask->at(texel) : -1;
}

} // namespace

class MaskStrokeTest : public QObject {
    Q_OBJECT

private slots:
    void aLineIsAsWideAsTheBrushWithRoundEnds() {
        const Layer layer = stroked(plain(0), hard, {{2, 4}}, {{6, 4}});
        QCOMPARE(valueAt(layer, {4, 4.9F}), 255);
        QCOMPARE(valueAt(layer, {4, 5.1F}), 0);
        QCOMPARE(valueAt(layer, {6.8F, 4}), 255);
        QCOMPARE(valueAt(layer, {6.8F, 4.8F}), 0);
    }

    void aSoftBrushFadesOutsideItsHardCore() {
        const Layer layer = dabbed(plain(0), {.size = 2, .hardness = 0.5F, .strength = 0.8F}, spot);
        QCOMPARE(valueAt(layer, spot + vec2(0.5F, 0)), 204);
        QCOMPARE(valueAt(layer, spot + vec2(0.75F, 0)), 102);
        QCOMPARE(valueAt(layer, spot + vec2(1, 0)), 0);
    }

    void strengthAddsUpOnlyBetweenStrokes() {
        const Brush weak{.size = 2, .hardness = 1, .strength = 0.2F};
        MaskStroke stroke(plain(0), {}, weak);
        stroke.line({{2, 4}}, {{6, 4}});
        stroke.line({{6, 4}}, {{2, 4}});
        QCOMPARE(valueAt(stroke.layer(), spot), 51);
        QCOMPARE(valueAt(dabbed(stroke.layer(), weak, spot), spot), 92);
    }

    void pressureScalesStrengthAndSize() {
        const Layer layer = dabbed(plain(0), hard, spot, 0.2F);
        QCOMPARE(valueAt(layer, spot), 51);
        QCOMPARE(valueAt(layer, spot + vec2(0.5F, 0)), 0);
    }

    void theSmallestBrushLeavesAMark() {
        QCOMPARE_GT(valueAt(dabbed(plain(0), {.size = 0.001F}, {4.01F, 4.01F}), spot), 0);
    }

    void theEraserClearsAndNeverGrowsTheMask() {
        const Layer layer = stroked(plain(255), {.size = 2, .erases = true}, {{4, 4}}, {{40, 4}});
        QCOMPARE(valueAt(layer, {5, 4}), 0);
        QCOMPARE(valueAt(layer, {5, 6}), 255);
        QCOMPARE(layer.mask->size(), ivec2(128));
    }

    void shapesFillTheirCorners() {
        for (const auto& [shape, inCorner] : {std::pair(MaskShape::Rectangle, 255), {MaskShape::Ellipse, 0}}) {
            MaskStroke stroke(plain(0), {}, hard);
            stroke.shape(shape, {7, 5}, {1, 3});
            QCOMPARE(valueAt(stroke.layer(), {1.3F, 4}), 255);
            QCOMPARE(valueAt(stroke.layer(), {1.3F, 3.2F}), inCorner);
            QCOMPARE(valueAt(stroke.layer(), {4, 5.1F}), 0);
        }
    }

    void growingKeepsOldPaintInPlaceAndShared() {
        const Layer before = dabbed(plain(0), hard, spot);
        const Layer after = dabbed(before, hard, {-12, 20});
        QCOMPARE(after.origin, vec2(-16, 0));
        QCOMPARE(*after.size, vec2(24, 24));
        QCOMPARE(valueAt(after, {-12, 20}), 255);
        QCOMPARE(valueAt(after, spot), 255);
        QCOMPARE(after.mask->chunk({2, 0}), before.mask->chunk({0, 0}));
    }

    void aBlankMaskMovesToItsFirstStroke() {
        const Layer layer = dabbed(plain(0), hard, {5004, -5004});
        QCOMPARE(valueAt(layer, {5004, -5004}), 255);
        QCOMPARE(layer.mask->size(), ivec2(128));
    }

    void growthStopsAtTheLimit() {
        MaskStroke stroke(plain(255), {}, hard);
        stroke.line({{1000, 4}}, {{1000, 4}});
        QVERIFY(!stroke.reachedLimit());
        stroke.line({{1000, 4}}, {{1e6F, 4}});
        QVERIFY(stroke.reachedLimit());
        QCOMPARE(stroke.layer().mask->size(), ivec2(16384, 128));
    }

    void aStrokeThatChangesNothingKeepsTheMask() {
        const Layer full = plain(255);
        QCOMPARE(dabbed(full, hard, spot).mask, full.mask);
    }
};

QTEST_GUILESS_MAIN(MaskStrokeTest)
#include "MaskStrokeTest.moc"
