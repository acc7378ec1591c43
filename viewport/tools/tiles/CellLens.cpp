#include "viewport/tools/tiles/CellLens.h"

#include "viewport/tools/QtImage.h"

#include <QPainter>

namespace tarn {
namespace {

/// Empty if any is behind the eye.
QPolygonF onScreen(const Lens& lens, std::span<const vec3> points) {
    QPolygonF polygon;
    for (const vec3 point : points) {
        const std::optional<QPointF> seen = lens.project(point);
        if (!seen) {
            return {};
        }
        polygon.append(*seen);
    }
    return polygon;
}

void drawCutout(QPainter& painter, const Cutout& cutout, const QPolygonF& corners) {
    const QRectF texels(cutout.texels.x, cutout.texels.y, cutout.texels.width, cutout.texels.height);
    const QPolygonF from({texels.topLeft(), texels.bottomLeft(), texels.bottomRight(), texels.topRight()});
    if (QTransform transform; !texels.isEmpty() && QTransform::quadToQuad(from, corners, transform)) {
        painter.setTransform(transform);
        painter.drawImage(texels, asQImage(*cutout.image), texels);
    }
}

} // namespace

CellLens::CellLens(const ToolContext& context, const Layer& layer)
    : document_(context.document), layer_(layer), lens_(context.inLayer(layer.id).lens),
      cellMetres_(vec2(layer.cellSize) / document_.map().settings.pixelsPerUnit) {}

std::optional<vec2> CellLens::pointAt(QPointF position) const {
    const std::optional<vec3> ground = lens_.onGround(position, 0);
    return ground ? std::optional(glm::clamp(groundOf(*ground) / cellMetres_, vec2(allCells.start()),
                                             vec2(allCells.end() - 1)))
                  : std::nullopt;
}

std::optional<ivec2> CellLens::cellAt(QPointF position) const {
    const std::optional<vec2> point = pointAt(position);
    return point ? std::optional(ivec2(glm::floor(*point))) : std::nullopt;
}

PixelRect CellLens::visible() const {
    std::vector<ivec2> cells;
    for (const vec3 corner : lens_.sight.visiblePart(lens_.sight.groundAround(0))) {
        cells.emplace_back(glm::clamp(glm::floor(groundOf(corner) / cellMetres_), vec2(allCells.start()),
                                      vec2(allCells.end() - 1)));
    }
    return rectAround(cells);
}

std::array<vec3, 4> CellLens::cornersOf(const PixelRect& rect) const {
    return {inLayer(rect.start()), inLayer({rect.x, rect.end().y}), inLayer(rect.end()),
            inLayer({rect.end().x, rect.y})};
}

void CellLens::outline(Overlay& overlay, const PixelRect& rect, QColor color) const {
    const auto [a, b, c, d] = cornersOf(rect);
    overlay.lines(projectPath(lens_, std::array{a, b, c, d, a}), color, 1.25);
}

void CellLens::tint(Overlay& overlay, const CellArea& area, QColor color) const {
    const PixelRect seen = visible();
    QPainter& painter = overlay.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const Span& span : area) {
        if (const PixelRect part = span.rect().intersected(seen); !part.empty()) {
            const std::array<vec3, 4> corners = cornersOf(part);
            painter.drawConvexPolygon(
                onScreen(lens_, lens_.sight.visiblePart({corners.begin(), corners.end()})));
        }
    }
}

void CellLens::dot(Overlay& overlay, vec2 point, QColor color) const {
    if (const std::optional<QPointF> seen = lens_.project(inLayer(point))) {
        overlay.dot(*seen, 4, color);
    }
}

void CellLens::labelSize(Overlay& overlay, const PixelRect& rect) const {
    if (const auto top = lens_.project(inLayer(vec2(rect.start()) + vec2(rect.width, 0) / 2.0F))) {
        overlay.label(*top - QPointF(0, 14), QString("%1 × %2").arg(rect.width).arg(rect.height));
    }
}

void CellLens::ghost(Overlay& overlay, const TileGrid& cells, const TileRanges& ranges,
                     const PixelRect& rect) const {
    // Hovering must stay quick.
    constexpr int mostCells = 1 << 16;
    int tilesLeft = 4096;
    const PixelRect seen = rect.intersected(visible());
    if (cellCount(seen) > mostCells) {
        return;
    }
    const Map numbered{.tileRanges = ranges};
    const TileArts arts(numbered, document_.assets());
    QPainter& painter = overlay.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(0.8);
    cells.forEachTile(seen, [&](ivec2 place, Cell cell) {
        if (cell != layer_.tiles.at(place) && --tilesLeft >= 0) {
            const TileArt& art = arts.of(cell);
            const Cutout& shown = art.flipbook.at(0).whole;
            const SpriteQuad quad = placeTile(art, {art, shown.size, cell, place, layer_.cellSize}, shown,
                                              place, layer_.cellSize, document_.map().settings.pixelsPerUnit);
            drawCutout(painter, shown, onScreen(lens_, quad.corners()));
        }
    });
    painter.restore();
}

void paintRemark(Overlay& overlay, QPointF pointer, const QString& text) {
    if (!text.isEmpty()) {
        const qreal half = overlay.painter().fontMetrics().horizontalAdvance(text) / 2.0 + 10;
        const qreal right = overlay.painter().window().width() - half;
        overlay.label({std::max(std::min(pointer.x(), right), half), pointer.y() + 34}, text);
    }
}

} // namespace tarn
