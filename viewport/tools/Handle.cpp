#include "viewport/tools/Handle.h"

namespace tarn {
namespace {

constexpr qreal gripRadius = 6;

qreal distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const qreal share =
        QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

qreal distanceTo(const Handle& handle, QPointF point) {
    qreal nearest =
        handle.tip == Handle::Tip::None ? infinity : QLineF(handle.tipAt, point).length() - gripRadius;
    for (const QLineF& line : handle.lines) {
        nearest = std::min(nearest, distanceTo(line, point));
    }
    return nearest;
}

} // namespace

void Handle::paint(Overlay& overlay, bool hot) const {
    const QColor shade = hot ? ink::active : color;
    overlay.lines(lines, shade, hot ? 3.5 : 2.5);
    if (tip == Tip::Dot) {
        overlay.dot(tipAt, hot ? 7 : 6, shade);
    } else if (tip == Tip::Square) {
        overlay.shape(QRectF(tipAt - QPointF(5, 5), QSizeF(10, 10)), shade);
    } else if (tip == Tip::Arrow) {
        const QLineF unit = lines.back().unitVector();
        const QPointF along(unit.dx(), unit.dy());
        const QPointF across(-unit.dy(), unit.dx());
        overlay.shape(QList{tipAt + along * 9, tipAt - along * 5 + across * 6, tipAt - along * 5 - across * 6},
                      shade);
    }
}

const Handle* handleAt(const std::vector<Handle>& handles, QPointF point) {
    const auto nearest =
        std::ranges::min_element(handles, {}, [&](const Handle& handle) { return distanceTo(handle, point); });
    return nearest != handles.end() && distanceTo(*nearest, point) <= gripRadius ? &*nearest : nullptr;
}

} // namespace tarn
