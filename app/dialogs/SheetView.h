#pragma once

#include "model/Image.h"

#include <QImage>
#include <QWidget>

namespace tarn {

/// Shows a sheet, on which a click or a drag picks a sprite's rect, and the dot is dragged to set its pivot.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(ImagePtr image);

    PixelRect spriteRect() const { return rect_; }
    vec2 pivot() const { return pivot_; }
    void setSprite(PixelRect rect, vec2 pivot);
    /// With a size, picking goes by cells rather than by patches of pixels.
    void setCells(ivec2 size, int spacing);

    ivec2 cellSize() const { return cell_; }
    int spacing() const { return spacing_; }

    /// Where a place in the image is in the widget.
    QPointF toWidget(vec2 pixel) const { return origin_ + QPointF(pixel.x, pixel.y) * zoom_; }

signals:
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Gesture { None, Click, Rect, Pivot, Pan };

    vec2 toImage(QPointF point) const;
    QRectF toWidget(const PixelRect& rect) const { return {toWidget(rect.start()), toWidget(rect.end())}; }
    PixelRect unitAt(QPointF point) const;
    bool isOnPivot(QPointF point) const;
    void pick(const PixelRect& rect);

    ImagePtr image_;
    QImage picture_;
    PixelRect rect_;
    vec2 pivot_{0};
    ivec2 cell_{0};
    int spacing_ = 0;
    qreal zoom_ = 1;
    QPointF origin_;
    Gesture gesture_ = Gesture::None;
    QPointF press_;
};

/// A view of the image's pixels, which must outlive it.
QImage asQImage(const Image& image);

} // namespace tarn
