#include "viewport/tools/GameShapes.h"

#include "model/PropertyRules.h"
#include "model/scene/Collision.h"
#include "model/scene/Reach.h"
#include "viewport/tools/Handle.h"

namespace tarn {
namespace {

constexpr QColor collisionInk(255, 84, 96);
/// Past this many, lines are thin and have no names.
constexpr size_t mostDrawnWell = 300;

template <class Visitor>
void forEachObjectInView(const ToolContext& context, const Visitor& visit) {
    const Sight& sight = context.lens.sight;
    context.document.scene().forEachSeen(sight, [&](const Box& box) { return sight.maySee(box); }, visit);
}

template <class Point, class Place>
void addPath(std::vector<QLineF>& lines, const Lens& lens, const std::vector<Point>& points,
             const Place& place) {
    std::vector<vec3> path(points.size());
    std::ranges::transform(points, path.begin(), place);
    std::ranges::copy(projectPath(lens, path), std::back_inserter(lines));
    if (const auto at = path.size() == 1 ? lens.project(path.front()) : std::nullopt) {
        lines.insert(lines.end(), {{*at - QPointF(3, 3), *at + QPointF(3, 3)},
                                   {*at - QPointF(3, -3), *at + QPointF(3, -3)}});
    }
}

void paintMany(Overlay& overlay, const std::vector<QLineF>& lines, QColor color) {
    lines.size() > 8 * mostDrawnWell ? overlay.hairlines(lines, color) : overlay.lines(lines, color, 1.25);
}

void addTileColliders(std::vector<QLineF>& lines, const ToolContext& context, const Layer& layer) {
    constexpr float leastCell = 6; // In points. Below that they would be a blur, and countless.
    constexpr float mostCells = 256;
    const Lens lens = context.inLayer(layer.id).lens;
    const float pixelsPerUnit = context.document.map().settings.pixelsPerUnit;
    const vec2 cell = vec2(layer.cellSize) / pixelsPerUnit;
    Box seen;
    for (const vec3 corner : lens.sight.visiblePart(lens.sight.groundAround(0))) {
        seen.add(corner);
    }
    const vec3 nearest =
        glm::clamp(lens.sight.eye().value_or(seen.centre()), seen.min, glm::max(seen.min, seen.max));
    if (seen.empty() || cell.x < leastCell * lens.metresPerPoint(nearest)) {
        return;
    }
    const vec3 reach = onLevel(cell * mostCells);
    for (const PlacedCollider& placed :
         tileCollidersIn(context.document.scene(), layer,
                         {glm::max(seen.min, nearest - reach), glm::min(seen.max, nearest + reach)})) {
        addPath(lines, lens, placed.outline, std::identity());
    }
}

void paintColliders(const ToolContext& context, Overlay& overlay) {
    const Scene& scene = context.document.scene();
    std::vector<QLineF> lines;
    for (int index = 0; const Layer& layer : scene.map().layers) {
        if (scene.look(index++).shown && layer.kind == LayerKind::Tiles) {
            addTileColliders(lines, context, layer);
        }
    }
    forEachObjectInView(context, [&](const SceneObject& object, vec3 shift) {
        for (const PlacedCollider& placed : collidersOf(scene, object)) {
            addPath(lines, context.lens, placed.outline, [&](vec3 point) { return point + shift; });
        }
    });
    paintMany(overlay, lines, collisionInk);
}

/// The middle of a marker's name: over its top or, for a line, over its first point.
std::optional<QPointF> namePlace(const ToolContext& context, const SceneObject& object) {
    const Marker* marker = object.source->marker();
    if (!marker || object.source->name.empty()) {
        return std::nullopt;
    }
    const bool isLine = marker->shape == MarkerShape::Line && !marker->points.empty();
    const auto top = context.lensFor(object).project(
        isLine ? transformPoint(object.world, onLevel(marker->points.front()))
               : vec3(object.bounds.centre().x, object.origin().y, object.bounds.min.z));
    return top ? std::optional(*top - QPointF(0, object.bounds.size() == vec3(0) ? 33 : 13)) : std::nullopt;
}

void paintReferences(const ToolContext& context, Overlay& overlay, const SceneObject& object) {
    const auto middleOf = [&](const SceneObject& one) {
        return context.lensFor(one).project(one.source->marker() ? one.bounds.centre() : one.origin());
    };
    const bool isSelected = context.document.isSelected(object.source->id);
    for (const auto& [path, property] : flattenedProperties(object.source->properties)) {
        const SceneObject* target =
            property->type == PropertyType::Object ? context.document.scene().object(property->value) : nullptr;
        if (const auto from = middleOf(object), to = target ? middleOf(*target) : std::nullopt; from && to) {
            paintArrow(overlay, {*from, *to}, isSelected ? ink::selected : markerInk);
            if (isSelected) {
                overlay.label(QLineF(*from, *to).center(), QString::fromStdString(path.back()), ink::selected);
            }
        }
    }
}

} // namespace

void paintArrow(Overlay& overlay, const QLineF& line, QColor color) {
    if (line.length() < 12) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF base = line.p2() - along * 12;
    overlay.lines({{line.p1(), base}}, color);
    overlay.shape(QList{line.p2(), base + across * 5, base - across * 5}, color);
}

std::vector<QLineF> markerLines(const ToolContext& context, const SceneObject& marker) {
    const Lens lens = context.lensFor(marker);
    if (const Portal* portal = marker.source->portal()) {
        const auto [a, b, c, d] = transformed(*portal, marker.world).corners();
        return projectPath(lens, std::array{a, b, c, d, a});
    }
    std::vector<QLineF> lines;
    if (const Hatch* hatch = marker.source->hatch()) {
        Points ring = hatch->points;
        ring.insert(ring.end(), hatch->points.begin(), hatch->points.begin() + (ring.empty() ? 0 : 1));
        for (const float height : {hatch->bottom, hatch->top}) {
            addPath(lines, lens, ring,
                    [&](vec2 point) { return transformPoint(marker.world, onLevel(point, height)); });
        }
        return lines;
    }
    const Marker& shape = *marker.source->marker();
    const auto at = lens.project(marker.origin());
    if (at && (shape.shape == MarkerShape::Point || marker.bounds.size() == vec3(0))) {
        const QList<QPointF> pin{{0, 0}, {-6, -11}, {-6, -16}, {-3, -20}, {3, -20}, {6, -16}, {6, -11}, {0, 0}};
        for (qsizetype i = 1; i < pin.size(); ++i) {
            lines.emplace_back(*at + pin[i - 1], *at + pin[i]);
        }
        return lines;
    }
    addPath(lines, lens, outlineOf(shape),
            [&](vec2 point) { return transformPoint(marker.world, onLevel(point)); });
    return lines;
}

std::vector<const SceneObject*> markersAt(const ToolContext& context, QPointF point) {
    constexpr int reach = 64;
    const ivec2 pixel = context.lens.toPixel(point);
    const Sight around = context.lens.sight.narrowedTo(
        PixelRect{pixel.x, pixel.y, 1, 1}.grown(static_cast<int>(reach * context.lens.pixelsPerPoint)));
    // The doorways of rooms that walls hide are not meant.
    const Reach reached = Reach::fromEye(context.document.scene(), context.lens.sight);
    std::vector<const SceneObject*> found;
    context.document.scene().forEachSeen(
        around, [&](const Box& box) { return around.maySee(box); },
        [&](const SceneObject& object, vec3) {
            if (!object.source->marker() && !(object.source->cuts() && reached.maySee(object.bounds))) {
                return;
            }
            const std::vector<Handle> edge{{markerLines(context, object)}};
            QPolygonF inside;
            for (const QLineF& line : edge.front().lines) {
                inside << line.p1() << line.p2();
            }
            const bool isSolid = context.document.isSelected(object.source->id) &&
                                 (object.source->cuts() || object.source->marker()->shape != MarkerShape::Line);
            QRectF name(0, 0, 7.0 * static_cast<qreal>(object.source->name.size()) + 12, 20);
            name.moveCenter(namePlace(context, object).value_or(QPointF(-1e4, -1e4)));
            if (handleAt(edge, point) || name.contains(point) ||
                (isSolid && inside.containsPoint(point, Qt::OddEvenFill))) {
                found.push_back(&object);
            }
        });
    return found;
}

void paintGameShapes(const ToolContext& context, Overlay& overlay) {
    if (context.settings.showCollision) {
        paintColliders(context, overlay);
    }
    std::vector<const SceneObject*> markers;
    std::vector<const SceneObject*> namers;
    forEachObjectInView(context, [&](const SceneObject& object, vec3) {
        if (object.source->marker()) {
            markers.push_back(&object);
        }
        if (!object.source->properties.empty()) {
            namers.push_back(&object);
        }
    });
    std::vector<QLineF> lines;
    for (const SceneObject* marker : markers) {
        std::ranges::copy(markerLines(context, *marker), std::back_inserter(lines));
    }
    paintMany(overlay, lines, markerInk);
    for (const SceneObject* marker : markers) {
        if (const auto place = namePlace(context, *marker); place && markers.size() <= mostDrawnWell) {
            overlay.label(*place, QString::fromStdString(marker->source->name), markerInk);
        }
    }
    for (const SceneObject* object : namers) {
        if (namers.size() <= 8 * mostDrawnWell || context.document.isSelected(object->source->id)) {
            paintReferences(context, overlay, *object);
        }
    }
}

} // namespace tarn
