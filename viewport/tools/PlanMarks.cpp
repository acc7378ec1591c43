#include "viewport/tools/PlanMarks.h"

#include "viewport/tools/GameShapes.h"

#include <set>

namespace tarn {
namespace {

struct WallLines {
    std::vector<QLineF> solid;
    std::vector<QLineF> windows;
    std::vector<QLineF> gaps;
};

void addWalls(WallLines& lines, const Lens& lens, const SceneObject& room) {
    const RoomShell& shell = *room.shell;
    const auto add = [&](std::vector<QLineF>& to, vec2 first, vec2 second) {
        std::ranges::copy(
            projectPath(lens, std::array{transformPoint(room.world, onLevel(first, shell.floor)),
                                         transformPoint(room.world, onLevel(second, shell.floor))}),
            std::back_inserter(to));
    };
    std::vector<Opening> openings = shell.openings;
    std::ranges::sort(openings, {}, [&](const Opening& opening) {
        return std::pair(opening.wall, glm::distance(opening.from, shell.footprint[opening.wall]));
    });
    auto next = openings.begin();
    for (size_t wall = 0; wall < shell.footprint.size(); ++wall) {
        vec2 from = shell.footprint[wall];
        for (; next != openings.end() && next->wall == wall; from = next++->to) {
            if (from != next->from) {
                add(lines.solid, from, next->from);
            }
            add(next->bottom > shell.floor + 0.5F ? lines.windows : lines.gaps, next->from, next->to);
        }
        if (from != shell.endOf(wall)) {
            add(lines.solid, from, shell.endOf(wall));
        }
    }
}

/// Sprites as crosses, the glass of mirrors, and the way up stairs and ramps.
void paintFurnishings(const ToolContext& context, Overlay& overlay) {
    const Lens& lens = context.lens;
    std::vector<QLineF> sprites;
    context.document.scene().objects().forEachPassing(
        [&](const Box& box) { return lens.sight.maySee(box); },
        [&](const SceneObject& object) {
            const auto at = [&](vec3 own) { return *lens.project(transformPoint(object.world, own)); };
            const auto* mesh = std::get_if<Mesh>(&object.source->content);
            const Box& bounds = object.prefab->surfaceBounds;
            if (object.reflective) {
                overlay.lines({{at({bounds.min.x, 0, 0}), at({bounds.max.x, 0, 0})}}, ink::water, 4);
                paintArrow(overlay, {at({bounds.centre().x, 0, 0}), at({bounds.centre().x, 0, 0.9F})},
                           ink::water);
            } else if (mesh && (mesh->shape == Shape::Stairs || mesh->shape == Shape::Ramp)) {
                paintArrow(overlay, {at({0, 0, 0.45F}), at({0, 0, -0.45F})}, Qt::white);
            } else if (bounds.empty() && !object.prefab->sprites.empty()) {
                const QPointF foot = at(vec3(0));
                sprites.insert(sprites.end(), {{foot - QPointF(4, 4), foot + QPointF(4, 4)},
                                               {foot - QPointF(4, -4), foot + QPointF(4, -4)}});
            }
        });
    overlay.hairlines(sprites, Qt::white);
}

} // namespace

void paintPlan(const ToolContext& context, Overlay& overlay) {
    constexpr size_t mostDrawnWell = 600;
    const Lens& lens = context.lens;
    const Scene& scene = context.document.scene();
    const auto maySee = [&](const Box& box) { return lens.sight.maySee(box); };
    WallLines here;
    WallLines below;
    WallLines selected;
    scene.rooms().forEachPassing(maySee, [&](const SceneObject& room) {
        if (lens.sight.isOverhead() && context.document.isSelected(room.source->id)) {
            addWalls(selected, lens, room);
        }
        addWalls(lens.sight.isOverhead() && room.bounds.max.y <= context.settings.level + cutReach ? below
                                                                                                   : here,
                 context.lensFor(room), room);
    });
    // The plan ends just under the ceiling, whose openings should show too.
    const ToolContext higher{context.document, context.settings,
                             lens.shiftedBy({0, lens.sight.isOverhead() ? -0.05F : 0, 0})};
    scene.portals().forEachPassing([&](const Box& box) { return higher.lens.sight.maySee(box); },
                                   [&](const SceneObject& cutter) {
                                       if (cutter.source->hatch()) {
                                           std::ranges::copy(markerLines(higher, cutter),
                                                             std::back_inserter(here.gaps));
                                       }
                                   });
    const QColor wall(232, 234, 240);
    overlay.hairlines(below.solid, ink::muted);
    if (here.solid.size() > mostDrawnWell) {
        overlay.hairlines(here.solid, wall);
    } else {
        overlay.lines(here.gaps, ink::muted, 1, Qt::DotLine);
        overlay.lines(here.windows, ink::water, 2);
        overlay.lines(here.solid, wall, lens.sight.isOverhead() ? 3 : 1);
    }
    selected.solid.size() > mostDrawnWell ? overlay.hairlines(selected.solid, ink::selected)
                                          : overlay.lines(selected.solid, ink::selected, 3);
    if (lens.sight.isOverhead()) {
        paintFurnishings(context, overlay);
    }
}

void paintEye(const ToolContext& context, Overlay& overlay, const Sight& eye) {
    const QPointF at = *context.lens.project(*eye.eye());
    QPolygonF wedge{at};
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const vec2 way = groundOf(eye.rayThrough(vec2(eye.size()) * vec2(share, 0.5F)).direction);
        wedge << at + QPointF(way.x, way.y) * 44;
    }
    overlay.shape(wedge, QColor(255, 255, 255, 70));
    overlay.dot(at, 4, Qt::white);
}

float storeyOf(const SceneObject& room) {
    return roundTo(room.bounds.min.y, planeThickness);
}

std::vector<float> storeysOf(const Scene& scene) {
    std::set<float> heights{0};
    scene.rooms().forEach([&](const SceneObject& room) {
        heights.insert({storeyOf(room), roundTo(room.bounds.max.y, planeThickness)});
    });
    return {heights.begin(), heights.end()};
}

float planHeight(const Scene& scene, float level) {
    constexpr float headroom = 1.5F;
    float lowest = level + 400;
    scene.rooms().forEach([&](const SceneObject& room) {
        lowest = room.bounds.min.y > level + headroom ? std::min(lowest, room.bounds.min.y) : lowest;
    });
    return lowest - 0.01F;
}

} // namespace tarn
