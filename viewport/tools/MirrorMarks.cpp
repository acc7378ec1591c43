#include "viewport/tools/MirrorMarks.h"

#include "viewport/tools/Translation.h"

#include <QPainter>

namespace tarn {
namespace {

/// A little larger than the meshes, and never a sliver, even where they stand edge on to the plane.
Polygon mirrorRectangle(const SceneObject& mirror) {
    const Box& bounds = mirror.prefab->surfaceBounds;
    const float longest = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    const vec2 half = glm::max(vec2(bounds.size()), longest / 4) / 2.0F + longest * 0.06F;
    Polygon corners;
    for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
        corners.push_back(transformPoint(mirror.world, vec3(vec2(bounds.centre()) + side * half, 0)));
    }
    return corners;
}

void paintPlane(const Lens& lens, Overlay& overlay, Polygon corners, bool fromFront) {
    QPolygonF seen;
    for (const vec3 corner : lens.sight.visiblePart(corners)) {
        seen.append(lens.project(corner).value_or(QPointF()));
    }
    QColor tint = fromFront ? ink::water : ink::muted;
    tint.setAlpha(30);
    overlay.painter().setPen(Qt::NoPen);
    overlay.painter().setBrush(tint);
    overlay.painter().drawPolygon(seen);
    corners.push_back(corners.front());
    overlay.path(corners, ink::water, 1.25, Qt::DashLine);
}

} // namespace

void paintMirrorFront(const ToolContext& context, Overlay& overlay, const SceneObject& mirror) {
    const Lens& lens = context.lens;
    const Polygon corners = mirrorRectangle(mirror);
    const vec3 middle = (corners[0] + corners[2]) / 2.0F;
    const Transform& transform = mirror.source->transform;
    const vec3 front = rotationMatrix(transform.rotation)[2] * glm::sign(transform.scale.z);
    const bool fromFront = glm::dot(front, lens.sight.towardsEye(middle)) > 0;
    paintPlane(lens, overlay, corners, fromFront);

    // Longer than a gizmo's arms, so that it is not taken for one.
    const std::optional<QPointF> foot = lens.project(middle);
    const std::optional<QPointF> tip = lens.project(middle + front * 130.0F * lens.metresPerPoint(middle));
    if (!foot || !tip) {
        return;
    }
    const QLineF shaft(*foot, *tip);
    overlay.dot(*foot, 3, ink::water);
    if (shaft.length() < 20) { // It points at the eye, or away.
        overlay.label(*foot + QPointF(0, 22), fromFront ? Text::tr("front") : Text::tr("back"), ink::water);
        return;
    }
    const QPointF along = (*tip - *foot) / shaft.length();
    const QPointF across(-along.y(), along.x());
    overlay.lines({{*foot, *tip - along * 12}}, ink::water, 3);
    overlay.shape(QList{*tip, *tip - along * 16 + across * 8, *tip - along * 16 - across * 8}, ink::water);
    overlay.label(*tip + QPointF(along.x() * 26, along.y() * 15), Text::tr("front"), ink::water);
}

} // namespace tarn
