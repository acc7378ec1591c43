#include "viewport/widget/Guides.h"

#include "model/scene/Reach.h"
#include "viewport/render/Renderer.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/tiles/TileTargets.h"

namespace tarn {
namespace {

vec4 rgba(QColor color, float alpha) {
    return {color.redF(), color.greenF(), color.blueF(), alpha};
}

std::vector<GroundLines> gridLines(const Lens& lens, vec2 steps, vec2 origin, float level = 0) {
    constexpr int boldEvery = 5;
    const Sight& sight = lens.sight;
    vec2 centre = groundOf(sight.eye().value_or(vec3(0)));
    vec2 half(std::max(30.0F, 8 * std::abs(sight.eye().value_or(vec3(0)).y - level)));
    float leastStep = half.x / 60;
    if (!sight.isPerspective()) {
        centre = groundOf(lens.onGround(lens.middle(), 0).value_or(vec3(0)));
        half = vec2(sight.size()) * sight.metresPerPixel(vec3(0)) / 2.0F;
        leastStep = 12 * lens.metresPerPoint(vec3(0));
    }
    while (std::min(steps.x, steps.y) < leastStep) {
        steps *= boldEvery;
    }
    const float reach = sight.isPerspective() ? half.x : infinity;
    std::vector<GroundLines> lines{{{}, {0.6F, 0.62F, 0.68F, 0.14F}, centre, reach},
                                   {{}, {0.6F, 0.62F, 0.68F, 0.3F}, centre, reach},
                                   {{}, rgba(ink::axes[2], 0.45F), centre, reach},
                                   {{}, rgba(ink::axes[0], 0.45F), centre, reach}};
    for (int axis = 0; axis < 2; ++axis) {
        const float step = steps[axis];
        const auto first = std::llround((centre[axis] - origin[axis] - half[axis]) / step);
        for (auto line = first; line <= first + std::llround(2 * half[axis] / step); ++line) {
            std::vector<vec3>& ends = lines[line == 0 ? 2 + axis : line % boldEvery == 0 ? 1 : 0].ends;
            vec2 from = centre - half;
            vec2 to = centre + half;
            from[axis] = to[axis] = origin[axis] + static_cast<float>(line) * step;
            if (const auto seen = sight.visiblePart(onLevel(from, level), onLevel(to, level))) {
                ends.insert(ends.end(), seen->begin(), seen->end());
            }
        }
    }
    return lines;
}

/// So that the corners of a room show before it has any light.
GroundLines roomEdges(const Scene& scene, const Sight& sight) {
    constexpr float inset = 0.01F; // Or the walls would hide them.
    GroundLines edges{{}, {0, 0, 0, 0.3F}, groundOf(*sight.eye()), 60};
    const Reach reach = Reach::fromEye(scene, sight);
    scene.rooms().forEachPassing(
        [&](const Box& box) { return box.meets(Box::around(*sight.eye(), edges.reach)) && reach.maySee(box); },
        [&](const SceneObject& room) {
            const RoomShell& shell = *room.shell;
            for (size_t wall = 0; wall < shell.footprint.size(); ++wall) {
                const vec2 along = glm::normalize(shell.endOf(wall) - shell.footprint[wall]) * inset;
                const vec2 inward(-along.y, along.x);
                const auto [a, b, c, d] =
                    Portal{shell.footprint[wall] + along + inward, shell.endOf(wall) - along + inward,
                           shell.floor + inset, shell.top - inset}
                        .corners();
                for (const vec3 end : {a, d, d, c}) {
                    edges.ends.push_back(transformPoint(room.world, end));
                }
            }
        });
    return edges;
}

} // namespace

GuideSubjects subjectsOfGuides(const ToolContext& context, ToolKind tool) {
    const Document& document = context.document;
    const bool onTiles = paintsTiles(document, tool);
    GuideSubjects subjects;
    if (const Layer* layer = layerForPainting(document);
        layer && ((paints(tool) && !onTiles) ||
                  (layer == document.currentLayer() && layer->mask && layer->waterColor.a == 0))) {
        subjects.mask = layer->id;
    }
    if (const Layer* layer = layerForTiles(document); layer && (onTiles || layer == document.currentLayer())) {
        subjects.cells = layer->id;
    }
    return subjects;
}

Guides guidesFor(const ToolContext& context, ToolKind tool) {
    const ToolSettings& settings = context.settings;
    const GuideSubjects subjects = subjectsOfGuides(context, tool);
    Guides guides;
    if (settings.showMask && !settings.gameView) {
        guides.tintedMask = subjects.mask;
        guides.tint = rgba(ink::water, paintsMask(tool) ? 0.3F : 0.15F);
    }
    if (settings.showGrid && !settings.gameView) {
        const Map& map = context.document.map();
        guides.lines = subjects.cells
                           ? gridLines(context.lens,
                                       vec2(map.layer(*subjects.cells)->cellSize) / map.settings.pixelsPerUnit,
                                       groundOf(context.shiftOf(*subjects.cells)))
                           : gridLines(context.lens, vec2(settings.gridStep), vec2(0), context.level());
    }
    if (!guides.lines.empty() && subjects.cells) { // Cells must show on bright art too.
        guides.lines[0].color = {0.3F, 0.31F, 0.36F, 0.25F};
        guides.lines[1].color = {0.3F, 0.31F, 0.36F, 0.45F};
    }
    if (!guides.lines.empty() && context.lens.sight.isPerspective()) {
        guides.lines.push_back(roomEdges(context.document.scene(), context.lens.sight));
    }
    guides.analysis = settings.insight == Insight::Light      ? Analysis::Light
                      : settings.insight == Insight::Crowding ? Analysis::Crowding
                                                              : Analysis::None;
    return guides;
}

} // namespace tarn
