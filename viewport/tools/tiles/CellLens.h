#pragma once

#include "model/tiles/CellArea.h"
#include "viewport/tools/Tool.h"

namespace tarn {

/// Where a tile layer's cells are in the view, and what the tile tools draw over them.
class CellLens {
public:
    CellLens(const ToolContext& context, const Layer& layer);

    const Layer& layer() const { return layer_; }
    /// In cells, with the fraction. Nothing above the horizon.
    std::optional<vec2> pointAt(QPointF position) const;
    std::optional<ivec2> cellAt(QPointF position) const;
    /// Holds all the cells that are in sight.
    PixelRect visible() const;

    void outline(Overlay& overlay, const PixelRect& rect, QColor color) const;
    void tint(Overlay& overlay, const CellArea& area, QColor color) const;
    void dot(Overlay& overlay, vec2 point, QColor color) const;
    /// Beside a rectangle, such as "4 × 3".
    void labelSize(Overlay& overlay, const PixelRect& rect) const;
    /// Shows faintly how the cells in a rectangle would look, wherever they differ from the layer's.
    void ghost(Overlay& overlay, const TileGrid& cells, const TileRanges& ranges, const PixelRect& rect) const;

private:
    vec3 inLayer(vec2 point) const { return onLevel(point * cellMetres_); }
    std::array<vec3, 4> cornersOf(const PixelRect& rect) const;

    const Document& document_;
    const Layer& layer_;
    Lens lens_;
    vec2 cellMetres_;
};

/// A remark under the pointer.
void paintRemark(Overlay& overlay, QPointF pointer, const QString& text);

} // namespace tarn
