#include "app/tiles/PaletteMarks.h"

#include "model/tiles/Stamp.h"
#include "model/tiles/TerrainRules.h"
#include "viewport/tools/Overlay.h"

#include <QPainter>

#include <set>

namespace tarn {
namespace {

QPolygonF shapeOfMark(const QRectF& tile, TerrainKind kind, size_t mark) {
    const auto at = [&](vec2 offset) {
        return tile.center() + QPointF(offset.x * tile.width(), offset.y * tile.height()) / 2;
    };
    const vec2 offset = markOffsets[mark];
    if (kind == TerrainKind::Edge) {
        return QPolygonF({tile.center(), at(markOffsets[(mark + 7) % 8]), at(markOffsets[mark + 1])});
    }
    const float half = kind == TerrainKind::Corner ? 0.5F : 1.0F / 3;
    const vec2 middle = offset * (1 - half);
    return QPolygonF(
        {at(middle - half), at(middle + vec2(half, -half)), at(middle + half), at(middle + vec2(-half, half))});
}

} // namespace

void PaletteMarks::grid() const {
    if (std::min(sheet_.tileSize().x, sheet_.tileSize().y) * view_.zoom() < 8) {
        return;
    }
    const ivec2 end = sheet_.rectAt(glm::max(sheet_.grid() - 1, 0)).end();
    for (int axis = 0; axis < 2; ++axis) {
        for (int line = 1; line < sheet_.grid()[axis]; ++line) {
            ivec2 from(0);
            ivec2 to = end;
            from[axis] = sheet_.rectAt(ivec2(line - 1)).end()[axis];
            to[axis] = sheet_.rectAt(ivec2(line)).start()[axis];
            const QRect gap = view_.toWidget(PixelRect::between(from, to)).toRect();
            painter_.fillRect(QRect(gap.topLeft(), gap.size().expandedTo({1, 1})),
                              QColor(20, 22, 28, from[axis] == to[axis] ? 70 : 220));
        }
    }
}

void PaletteMarks::badges() const {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(ink::outline, 1));
    for (const auto& [at, tile] : sheet_.tileset()->tiles) {
        const QRectF rect = rectOf(at);
        if (!rect.intersects(view_.rect())) {
            continue;
        }
        if (tile.stand) {
            painter_.setBrush(ink::water);
            const QPointF tip = rect.topLeft() + QPointF(4.5, 1);
            painter_.drawPolygon(QPolygonF({tip, tip + QPointF(3.5, 6), tip + QPointF(-3.5, 6)}));
        }
        if (tile.stand == 0) {
            painter_.drawRect(QRectF(rect.left(), rect.bottom() - 4, rect.width(), 4));
        }
        if (!tile.frames.empty()) {
            painter_.setBrush(Qt::white);
            const QPointF tip = rect.topRight() + QPointF(-1, 4.5);
            painter_.drawPolygon(QPolygonF({tip, tip + QPointF(-6, 3.5), tip + QPointF(-6, -3.5)}));
        }
        if (!tile.colliders.empty()) {
            painter_.setBrush(ink::axes[0]);
            painter_.drawRect(QRectF(rect.bottomRight() - QPointF(6, 10), QSizeF(5, 5)));
        }
    }
}

void PaletteMarks::terrains(const TerrainSet& set) const {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(Qt::NoPen);
    for (const auto& [at, marks] : set.tiles) {
        const QRectF rect = rectOf(at);
        for (size_t mark = 0; mark < marks.size() && rect.intersects(view_.rect()); ++mark) {
            if (const int terrain = marks[mark];
                terrain > 0 && terrain <= std::ssize(set.terrains) && usesMark(set.kind, mark)) {
                const Color color = set.terrains[terrain - 1].color;
                painter_.setBrush(QColor(color.r, color.g, color.b, 125));
                painter_.drawPolygon(shapeOfMark(rect, set.kind, mark));
            }
        }
    }
}

void PaletteMarks::chosen(const std::vector<ivec2>& tiles) const {
    std::set<ivec2, ByRows> places;
    for (const ivec2 tile : tiles) {
        places.insert(placeInPalette(*sheet_.tileset(), tile));
    }
    const int spacing = sheet_.rectAt({1, 0}).x - sheet_.rectAt({0, 0}).end().x;
    const qreal gap = spacing * view_.zoom() / 2;
    QList<QLineF> sides;
    for (const ivec2 place : places) {
        const QRectF rect = view_.toWidget(sheet_.rectAt(place)).adjusted(-gap, -gap, gap, gap);
        const std::array corners{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
        for (size_t side = 0; side < corners.size(); ++side) {
            if (!places.contains(place + markOffsets[2 * side])) {
                sides.append({corners[side], corners[(side + 1) % 4]});
            }
        }
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(QColor(10, 12, 18), 4), QPen(ink::selected, 2)}) {
        painter_.setPen(pen);
        painter_.drawLines(sides);
    }
}

void PaletteMarks::hovered(ivec2 tile, std::optional<std::pair<TerrainKind, size_t>> mark) const {
    painter_.setPen(ink::hovered);
    painter_.setBrush(QColor(255, 255, 255, 30));
    painter_.drawPolygon(mark ? shapeOfMark(rectOf(tile), mark->first, mark->second) : QPolygonF(rectOf(tile)));
}

} // namespace tarn
