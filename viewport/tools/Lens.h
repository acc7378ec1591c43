#pragma once

#include "model/scene/Sight.h"

#include <QPointF>

namespace tarn {

/// A sight in the widget's points, which on a dense screen are larger than its pixels.
struct Lens {
    Sight sight;
    float pixelsPerPoint = 1;

    vec2 toPixel(QPointF point) const { return vec2(point.x(), point.y()) * pixelsPerPoint; }
    QPointF toPoint(vec2 pixel) const { return QPointF(pixel.x, pixel.y) / pixelsPerPoint; }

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

} // namespace tarn
