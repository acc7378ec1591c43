#include "viewport/tools/Marks.h"

#include "model/scene/Reach.h"
#include "model/scene/Walls.h"
#include "viewport/tools/GameShapes.h"
#include "viewport/tools/LightTool.h"
#include "viewport/tools/MirrorMarks.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr qreal markerRadius = 11;

template <class Visitor>
void forEachMarker(const ToolContext& context, const Visitor& visit) {
    const Sight& sight = context.lens.sight;
    const Reach reach = Reach::fromEye(context.document.scene(), sight);
    const auto maySee = [&](const Box& box) { return reach.maySee(box); };
    context.document.scene().lights().forEachPassing(maySee, [&](const SceneLight& light) {
        if (light.owner->prefab->drawsNothing() && maySee({light.position, light.position})) {
            visit(light);
        }
    });
}

void addOutline(std::vector<QLineF>& lines, const ToolContext& context, const SceneObject& object) {
    if (object.source->marker() || object.source->cuts()) {
        std::ranges::copy(markerLines(context, object), std::back_inserter(lines));
        return;
    }
    const Lens lens = context.lensFor(object);
    const auto add = [&](std::initializer_list<vec3> points) {
        std::ranges::copy(projectPath(lens, points), std::back_inserter(lines));
    };
    if (object.shell) {
        for (int side = 0; side < std::ssize(object.source->room()->points); ++side) {
            const Polygon wall = outlineOfSide(object, side);
            add({wall[0], wall[1], wall[2], wall[3]});
        }
        return;
    }
    for (const SpritePart& sprite : object.prefab->sprites) {
        const auto [a, b, c, d] = placeSprite(sprite, object.world, lens.sight.eye()).corners();
        add({a, b, c, d, a});
    }
    if (!object.prefab->surfaces.empty()) {
        const std::array<vec3, 8> c = object.prefab->surfaceBounds.corners(object.world);
        add({c[0], c[1], c[3], c[2], c[0], c[4], c[5], c[7], c[6], c[4]});
        for (int corner = 1; corner < 4; ++corner) {
            add({c[corner], c[corner + 4]});
        }
    }
    if (object.prefab->drawsNothing()) {
        const float radius = (markerRadius + 2) * lens.metresPerPoint(object.origin());
        const vec3 toEye =
            lens.isSpatial() ? glm::normalize(lens.sight.towardsEye(object.origin())) : vec3(0, 0, 1);
        const vec3 across = glm::normalize(glm::cross(vec3(1e-4F, 1, 0), toEye)) * radius;
        std::ranges::copy(projectPath(lens, ringPoints(object.origin(), across, glm::cross(toEye, across))),
                          std::back_inserter(lines));
    }
}

void paintStem(const ToolContext& context, Overlay& overlay, vec3 top, QColor color) {
    overlay.path(std::array{top, onLevel(groundOf(top), context.level())}, color, 1.2, Qt::DashLine);
}

void paintSide(const ToolContext& context, Overlay& overlay, Polygon outline) {
    if (!outline.empty() && !context.lens.sight.isOverhead()) {
        outline.push_back(outline.front());
        overlay.lines(projectPath(context.lens, outline), ink::active, 4);
    }
}

void paintLightsReaching(const ToolContext& context, Overlay& overlay, const SceneObject& entity) {
    const Scene& scene = context.document.scene();
    std::vector<LightReach> reaching = scene.lightsReaching(entity.origin());
    reaching.resize(std::min(reaching.size(), mostDetailed));
    for (int rank = 0; const LightReach& reach : reaching) {
        const bool taken = rank++ < scene.lightBudgetOf(entity);
        if (reach.light->owner == &entity) {
            continue;
        }
        const QColor color = taken ? hueOf(*reach.light) : ink::muted;
        const auto line = projectPath(context.lens, std::array{entity.origin(), reach.light->position});
        overlay.lines(line, color, taken ? 0.75 + 1.25 * reach.falloff : 1,
                      taken ? Qt::SolidLine : Qt::DashLine);
        // Nearer than this it would lie on the handles. The inspector has it too.
        if (constexpr qreal clear = 130; !line.empty() && line.front().length() > clear) {
            const QString strength = QString("%1%").arg(std::lround(100 * reach.falloff));
            overlay.label(line.front().pointAt(1 - 30 / line.front().length()),
                          taken ? strength : Text::tr("over budget"), color);
        }
    }
}

} // namespace

std::optional<int> sideInHand(const Document& document, const Object& object) {
    const std::optional<int> side = document.selectedSide();
    return object.room() && side && *side < std::ssize(object.room()->points) ? side : std::nullopt;
}

QColor hueOf(const SceneLight& light) {
    const float brightest = std::max({light.color.r, light.color.g, light.color.b});
    const vec3 hue = brightest > 0 ? light.color / brightest : vec3(0.5F);
    return QColor::fromRgbF(hue.r, hue.g, hue.b);
}

void paintOutline(const ToolContext& context, Overlay& overlay, const SceneObject& object, QColor color) {
    std::vector<QLineF> lines;
    addOutline(lines, context, object);
    overlay.lines(lines, color, 1.25);
}

void paintLightMarker(const ToolContext& context, Overlay& overlay, const SceneLight& light) {
    const std::optional<QPointF> centre = context.lens.project(light.position);
    if (!centre) {
        return;
    }
    std::vector<QLineF> rays;
    for (int angle = 0; angle < 360; angle += 45) {
        const QLineF ray = QLineF::fromPolar(markerRadius - 2, angle).translated(*centre);
        rays.emplace_back(ray.pointAt(0.75), ray.p2());
    }
    overlay.lines(rays, hueOf(light), 1.25);
    overlay.dot(*centre, 4.5, hueOf(light));
}

void paintLightMarkers(const ToolContext& context, Overlay& overlay) {
    constexpr int mostWithRays = 64;
    int count = 0;
    forEachMarker(context, [&](const SceneLight&) { ++count; });
    forEachMarker(context, [&](const SceneLight& light) {
        if (count <= mostWithRays) {
            paintLightMarker(context, overlay, light);
        } else if (const auto centre = context.lens.project(light.position)) {
            overlay.box(QRectF(*centre - QPointF(2, 2), QSizeF(4, 4)), hueOf(light));
        }
    });
}

void paintLightReach(const ToolContext& context, Overlay& overlay, const SceneLight& light) {
    const RangeRing ring = rangeRingOf(light, context.level());
    paintStem(context, overlay, light.position, hueOf(light));
    overlay.path(levelRing(ring.centre, ring.radius), hueOf(light), 1.25,
                 ring.centre.y == context.level() ? Qt::SolidLine : Qt::DashLine);
}

std::vector<const SceneObject*> lightMarkersAt(const ToolContext& context, QPointF point) {
    std::vector<const SceneObject*> owners;
    forEachMarker(context, [&](const SceneLight& light) {
        if (const auto centre = context.lens.project(light.position);
            centre && QLineF(*centre, point).length() <= markerRadius) {
            owners.push_back(light.owner);
        }
    });
    return owners;
}

void paintSelection(const ToolContext& context, Overlay& overlay) {
    paintLightMarkers(context, overlay);
    const Document& document = context.document;
    const size_t count = document.selection().size();
    const Sight& sight = context.lens.sight;
    std::vector<QLineF> outlines;
    const auto outline = [&](const SceneObject& object) {
        if (!object.shell || !sight.isOverhead()) { // The plan colours its walls.
            addOutline(outlines, context, object);
        }
    };
    if (count > mostDetailed) {
        const Scene& scene = document.scene();
        const auto maySee = [&](const Box& box) { return sight.maySee(box); };
        // Of thousands, only those in sight are worth finding.

        if (constexpr size_t many = 1000; count > many) {
            scene.forEachSeen(sight, maySee, [&](const SceneObject& object, vec3) {
                if (document.isSelected(object.source->id)) {
                    outline(object);
                }
            });
        } else {
            scene.forEachOf(document.selection(), outline);
        }
        overlay.hairlines(outlines, ink::selected);
        return;
    }
    for (const ObjectId& id : document.selection()) {
        const SceneObject& object = *document.scene().object(id);
        outline(object);
        for (const SceneLight& light : object.lights) {
            paintLightReach(context, overlay, light);
        }
        if (const std::optional<int> side = count == 1 ? sideInHand(document, *object.source) : std::nullopt) {
            paintSide(context, overlay, outlineOfSide(object, *side));
        }
        if (!object.prefab->drawsNothing() && !object.shell && !object.source->cuts()) {
            paintStem(context, overlay, object.origin(), ink::selected);
        }
        if (object.reflective) {
            paintMirrorFront(context, overlay, object);
        }
        if (count == 1 && object.source->entity() && object.shading != Shading::Unlit) {
            paintLightsReaching(context, overlay, object);
        }
    }
    overlay.lines(outlines, ink::selected);
}

} // namespace tarn
