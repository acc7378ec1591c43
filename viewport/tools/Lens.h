#pragma once

#include "model/scene/Sight.h"

#include <QRectF>

namespace tarn {

/// A sight in the widget's points, which on a dense screen are larger than its pixels.
struct Lens {
    Sight sight;
    float pixelsPerPoint = 1;
    QPointF origin; ///< Of its picture in the widget.

    vec2 toPixel(QPointF point) const {
        return vec2(point.x() - origin.x(), point.y() - origin.y()) * pixelsPerPoint;
    }
    QPointF toPoint(vec2 pixel) const { return origin + QPointF(pixel.x, pixel.y) / pixelsPerPoint; }
    QRectF area() const { return {origin, toPoint(sight.size())}; }
    QPointF middle() const { return area().center(); }
    Lens shiftedBy(vec3 shift) const { return {sight.shiftedBy(shift), pixelsPerPoint, origin}; }
    /// Whether it is for building in: the perspective camera or the plan.
    bool isSpatial() const { return sight.isPerspective() || sight.isOverhead(); }
    std::optional<QPointF> project(vec3 point) const {
        const std::optional<vec2> pixel = sight.project(point);
        return pixel ? std::optional(toPoint(*pixel)) : std::nullopt;
    }

    Ray ray(QPointF point) const { return sight.rayThrough(toPixel(point)); }
    float metresPerPoint(vec3 at) const { return sight.metresPerPixel(at) * pixelsPerPoint; }

    /// Where a point of the widget falls on a level plane. Nothing near the horizon, where a pixel spans too
    /// much.
    std::optional<vec3> onGround(QPointF point, float height) const {
        const Ray through = ray(point);
        std::optional<vec3> hit = through.hit(Plane::level(height));
        if (!hit || std::abs(through.direction.y) < 0.02F) {
            return std::nullopt;
        }
        hit->y = height;
        return hit;
    }
};

/// A camera's rotation after the pointer has dragged its gaze.
inline vec3 lookedBy(vec3 rotation, QPointF by) {
    constexpr float degreesPerPoint = 0.2F;
    return {glm::clamp(rotation.x - static_cast<float>(by.y()) * degreesPerPoint, -90.0F, 90.0F),
            std::remainder(rotation.y - static_cast<float>(by.x()) * degreesPerPoint, 360.0F), rotation.z};
}

} // namespace tarn
