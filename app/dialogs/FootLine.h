#pragma once

#include "viewport/tools/Overlay.h"

#include <QPainter>

namespace tarn {

/// A sprite's pivot, with the level line through it.
inline void paintFootLine(QPainter& painter, QPointF foot, qreal left, qreal right) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink::water, 1.5));
    painter.drawLine(QPointF(left, foot.y()), QPointF(right, foot.y()));
    painter.setBrush(ink::water);
    painter.setPen(QPen(ink::outline, 2));
    painter.drawEllipse(foot, 5, 5);
}

} // namespace tarn
