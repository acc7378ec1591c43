#include "app/dialogs/PictureView.h"

#include "app/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tarn {
namespace {

QBrush checkerboard() {
    QPixmap tile(16, 16);
    tile.fill(QColor(0x4a, 0x4e, 0x59));
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0x56, 0x5b, 0x67));
    painter.fillRect(8, 8, 8, 8, QColor(0x56, 0x5b, 0x67));
    painter.end();
    return {tile};
}

} // namespace

PictureView::PictureView() {
    setMouseTracking(true);
}

void PictureView::setPicture(const QImage& picture) {
    if (std::exchange(picture_, picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)).size() !=
        picture.size()) {
        fit();
    }
    update();
}

vec2 PictureView::toImage(QPointF point) const {
    const QPointF pixel = (point - origin_) / zoom_;
    return {pixel.x(), pixel.y()};
}

void PictureView::fit() {
    const QSizeF size = picture_.size().expandedTo({1, 1});
    const qreal most =
        std::max(std::min((width() - 32.0) / size.width(), (height() - 32.0) / size.height()), 0.02);
    const qreal zoom = most > 3 ? std::min(std::floor(most), 16.0) : most;
    setView(zoom, (QPointF(width(), height()) / 2 - QPointF(size.width(), size.height()) * zoom / 2).toPoint());
}

void PictureView::setView(qreal zoom, QPointF origin) {
    zoom_ = zoom;
    origin_ = origin;
    update();
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF whole = toWidget(PixelRect{0, 0, picture_.width(), picture_.height()});
    painter.fillRect(rect(), theme().base);
    painter.fillRect(whole, checkerboard());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom_ < 1);
    painter.drawImage(whole, picture_);
    paintOver(painter);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        pannedFrom_ = event->position();
    } else {
        press(*event);
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (pannedFrom_) {
        setView(zoom_, origin_ + event->position() - std::exchange(*pannedFrom_, event->position()));
    } else {
        moveTo(*event);
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        pannedFrom_.reset();
    } else {
        release(*event);
    }
}

void PictureView::wheelEvent(QWheelEvent* event) {
    const qreal zoom = std::clamp(zoom_ * std::pow(2.0, event->angleDelta().y() / 240.0), 0.02, 48.0);
    setView(zoom, event->position() + (origin_ - event->position()) * zoom / zoom_);
}

} // namespace tarn
