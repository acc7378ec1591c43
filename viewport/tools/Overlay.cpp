#include "viewport/tools/Overlay.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace tarn {

std::vector<QLineF> projectPath(const Lens& lens, std::span<const vec3> points) {
    std::vector<QLineF> lines;
    for (size_t i = 1; i < points.size(); ++i) {
        if (const auto ends = lens.sight.visiblePart(points[i - 1], points[i])) {
            if (const auto from = lens.project(ends->front()), to = lens.project(ends->back()); from && to) {
                lines.emplace_back(*from, *to);
            }
        }
    }
    return lines;
}

std::vector<vec3> ringPoints(vec3 centre, vec3 first, vec3 second) {
    constexpr int sides = 72;
    std::vector<vec3> points;
    for (int i = 0; i <= sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i % sides) / sides;
        points.push_back(centre + first * std::cos(angle) + second * std::sin(angle));
    }
    return points;
}

std::vector<vec3> levelRing(vec3 centre, float radius) {
    return ringPoints(centre, {radius, 0, 0}, {0, 0, radius});
}

void Overlay::lines(const std::vector<QLineF>& lines, QColor color, qreal width, Qt::PenStyle style) {
    QPainterPath joined;
    for (const QLineF& line : lines) {
        if (joined.isEmpty() || QLineF(joined.currentPosition(), line.p1()).length() > 0.1) {
            joined.moveTo(line.p1());
        }
        joined.lineTo(line.p2());
    }
    painter_.setRenderHint(QPainter::Antialiasing);
    if (style == Qt::SolidLine) {
        painter_.strokePath(joined, QPen(ink::outline, width + 2, style, Qt::RoundCap, Qt::RoundJoin));
    }
    painter_.strokePath(joined, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

void Overlay::hairlines(const std::vector<QLineF>& lines, QColor color) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(QPen(color, 0));
    painter_.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void Overlay::path(std::span<const vec3> points, QColor color, qreal width, Qt::PenStyle style) {
    lines(projectPath(lens_, points), color, width, style);
}

void Overlay::shape(const QPolygonF& polygon, QColor color) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(ink::outline, 1));
    painter_.setBrush(color);
    painter_.drawPolygon(polygon);
}

void Overlay::dot(QPointF centre, qreal radius, QColor color) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(ink::outline, 1.5));
    painter_.setBrush(color);
    painter_.drawEllipse(centre, radius, radius);
}

void Overlay::box(const QRectF& rect, QColor color) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(color);
    color.setAlpha(36);
    painter_.setBrush(color);
    painter_.drawRect(rect);
}

void Overlay::label(QPointF centre, const QString& text, QColor color) {
    QRectF rect = QRectF(painter_.fontMetrics().boundingRect(text)).adjusted(-6, -2, 6, 2);
    rect.moveCenter(centre);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(16, 18, 24, 215));
    painter_.drawRoundedRect(rect, 4, 4);
    painter_.setPen(color);
    painter_.drawText(rect, Qt::AlignCenter, text);
}

} // namespace tarn
