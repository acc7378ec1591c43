#include "viewport/widget/Guides.h"

#include "viewport/tools/Targets.h"

namespace tarn {
namespace {

vec4 rgba(QColor color, float alpha) {
    return {color.redF(), color.greenF(), color.blueF(), alpha};
}

std::vector<GroundLines> gridLines(const Lens& lens, float step) {
    constexpr int boldEvery = 5;
    const Sight& sight = lens.sight;
    vec2 centre = groundOf(sight.eye().value_or(vec3(0)));
    vec2 half(std::max(30.0F, 8 * std::abs(sight.eye().value_or(vec3(0)).y)));
    float leastStep = half.x / 60;
    if (!sight.isPerspective()) {
        centre = groundOf(lens.onGround(lens.toPoint(sight.size()) / 2, 0).value_or(vec3(0)));
        half = vec2(sight.size()) * sight.metresPerPixel(vec3(0)) / 2.0F;
        leastStep = 12 * lens.metresPerPoint(vec3(0));
    }
    while (step < leastStep) {
        step *= boldEvery;
    }
    const float reach = sight.isPerspective() ? half.x : infinity;
    std::vector<GroundLines> lines{{{}, {0.6F, 0.62F, 0.68F, 0.14F}, centre, reach},
                                   {{}, {0.6F, 0.62F, 0.68F, 0.3F}, centre, reach},
                                   {{}, rgba(ink::axes[2], 0.45F), centre, reach},
                                   {{}, rgba(ink::axes[0], 0.45F), centre, reach}};
    for (int axis = 0; axis < 2; ++axis) {
        const auto first = std::llround((centre[axis] - half[axis]) / step);
        for (auto line = first; line <= first + std::llround(2 * half[axis] / step); ++line) {
            std::vector<vec3>& ends = lines[line == 0 ? 2 + axis : line % boldEvery == 0 ? 1 : 0].ends;
            vec2 from = centre - half;
            vec2 to = centre + half;
            from[axis] = to[axis] = static_cast<float>(line) * step;

            if (const auto seen = sight.visiblePart({from.x, 0, from.y}, {to.x, 0, to.y})) {
                ends.insert(ends.end(), seen->begin(), seen->end());
            }
        }
    }
    return lines;
}

} // namespace

Guides guidesFor(const ToolContext& context, ToolKind tool) {
    const ToolSettings& settings = context.settings;
    Guides guides;
    if (settings.gameView) {
        return guides;
    }
    const Layer* layer = layerForPainting(context.document);
    if (layer && settings.showMask &&
        (paintsMask(tool) ||
         (layer == context.document.currentLayer() && layer->mask && layer->waterColor.a == 0))) {
        guides.tintedMask = layer->id;
        guides.tint = rgba(ink::water, paintsMask(tool) ? 0.3F : 0.15F);
    }
    if (settings.showGrid) {
        guides.lines = gridLines(context.lens, settings.gridStep);
    }
    return guides;
}

} // namespace tarn
