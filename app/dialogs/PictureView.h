#pragma once

#include "viewport/tools/QtImage.h"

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
    /// Of the picture's top left corner, in the widget.
    QPointF origin() const { return origin_; }
    QSize pictureSize() const { return picture_.size(); }
    /// Every zoom and pan goes through here.
    virtual void setView(qreal zoom, QPointF origin);
    /// When the widget or the picture has another size.
    virtual void fit();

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
    QImage picture_;
    qreal zoom_ = 1;
    QPointF origin_;
    std::optional<QPointF> pannedFrom_;
};

} // namespace tarn
