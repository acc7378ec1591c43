#pragma once

#include "viewport/tools/Lens.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>

#include <span>

class QPainter;

namespace tarn {

namespace ink {
constexpr QColor selected(255, 176, 59);
constexpr QColor hovered(255, 255, 255, 190);
constexpr QColor active(255, 240, 150);
constexpr QColor muted(170, 176, 190);
constexpr QColor water(90, 200, 255);
constexpr QColor outline(10, 12, 18, 150);
constexpr std::array<QColor, 3> axes{QColor(240, 84, 96), QColor(128, 208, 72), QColor(72, 144, 255)};
} // namespace ink

/// The pieces of a line through points of the world that are in front of the eye, on the screen.
std::vector<QLineF> projectPath(const Lens& lens, std::span<const vec3> points);

/// A closed ring about a centre, through centre + first and centre + second.
std::vector<vec3> ringPoints(vec3 centre, vec3 first, vec3 second);
std::vector<vec3> levelRing(vec3 centre, float radius);

/// Draws the editor's marks over the picture. Lines have a dark edge, so that they show on any art.
class Overlay {
public:
    Overlay(QPainter& painter, const Lens& lens) : painter_(painter), lens_(lens) {}

    QPainter& painter() { return painter_; }

    void lines(const std::vector<QLineF>& lines, QColor color, qreal width = 1.5,
               Qt::PenStyle style = Qt::SolidLine);
    /// Thin and unsmoothed, which is fast enough for thousands.
    void hairlines(const std::vector<QLineF>& lines, QColor color);
    void path(std::span<const vec3> points, QColor color, qreal width = 1.5,
              Qt::PenStyle style = Qt::SolidLine);
    void shape(const QPolygonF& polygon, QColor color);
    void dot(QPointF centre, qreal radius, QColor color);
    void box(const QRectF& rect, QColor color);
    void label(QPointF centre, const QString& text, QColor color = Qt::white);

private:
    QPainter& painter_;
    const Lens& lens_;
};

} // namespace tarn
