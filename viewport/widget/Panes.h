#pragma once

#include "viewport/tools/Lens.h"

#include <QSize>

namespace tarn {

/// How a widget is shared between the two cameras. Split, the perspective one has the right half.
struct Panes {
    QSize size; ///< In points.
    qreal pixelsPerPoint = 1;
    bool isSplit = false;

    PixelRect pixelsOf(Projection projection) const {
        constexpr int gap = 2;
        const QSize pixels = size * pixelsPerPoint;
        const int width = std::max(isSplit ? (pixels.width() - gap) / 2 : pixels.width(), 1);
        return {isSplit && projection == Projection::Perspective ? pixels.width() - width : 0, 0, width,
                std::max(pixels.height(), 1)};
    }

    Lens lensOf(const Camera& camera, float pixelsPerUnit) const {
        const PixelRect pixels = pixelsOf(camera.projection);
        return {{camera, pixelsPerUnit, pixels.size()},
                static_cast<float>(pixelsPerPoint),
                {pixels.x / pixelsPerPoint, 0}};
    }

    Projection at(QPointF point) const {
        return 2 * point.x() < size.width() ? Projection::Oblique : Projection::Perspective;
    }
};

} // namespace tarn
