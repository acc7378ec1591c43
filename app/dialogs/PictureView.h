#pragma once

#include "model/Image.h"

#include <QWidget>

#include <optional>

namespace tarn {

/// Shows a picture on a checkerboard, to be pointed at and drawn over. The wheel zooms, and the middle button
/// pans.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView();

    /// One of another size is fitted to the widget.
    void setPicture(const QImage& picture);

    qreal zoom() const { return zoom_; }
    QPointF toWidget(vec2 pixel) const { return origin_ + QPointF(pixel.x, pixel.y) * zoom_; }
    QRectF toWidget(const PixelRect& rect) const { return {toWidget(rect.start()), toWidget(rect.end())}; }
    vec2 toImage(QPointF point) const;

protected:
    virtual void paintOver(QPainter& painter) = 0;
    // Of the left and right buttons. Moves come with no button held too.
    virtual void press(const QMouseEvent& /*event*/) {}
    virtual void moveTo(const QMouseEvent& /*event*/) {}
    virtual void release(const QMouseEvent& /*event*/) {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fit();

    QImage picture_;
    qreal zoom_ = 1;
    QPointF origin_;
    std::optional<QPointF> pannedFrom_;
};

/// A view of the image's pixels, which must outlive it.
QImage asQImage(const Image& image);

} // namespace tarn
