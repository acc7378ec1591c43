#include "app/dialogs/SheetView.h"

#include "app/Theme.h"
#include "viewport/tools/ObjectDrag.h"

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

QImage asQImage(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.size.x, image.size.y,
            QImage::Format_RGBA8888};
}

SheetView::SheetView(ImagePtr image)
    : image_(std::move(image)),
      picture_(asQImage(*image_).convertToFormat(QImage::Format_ARGB32_Premultiplied)) {
    setAccessibleName(tr("Sprite sheet"));
    setMouseTracking(true);
    setMinimumSize(480, 360);
    pick(image_->rect());
}

void SheetView::setSprite(PixelRect rect, vec2 pivot) {
    rect_ = rect;
    pivot_ = pivot;
    update();
}

void SheetView::setCells(ivec2 size, int spacing) {
    cell_ = size.x > 0 && size.y > 0 ? size : ivec2(0);
    spacing_ = spacing;
    update();
}

void SheetView::pick(const PixelRect& rect) {
    if (const PixelRect inside = rect.intersected(image_->rect()); !inside.empty()) {
        // It stands on its lowest pixel, so that its reflection meets its feet.
        const PixelRect visible = image_->visibleRect(inside);
        setSprite(inside, vec2(inside.width / 2, (visible.empty() ? inside : visible).end().y - inside.y));
        emit picked();
    }
}

vec2 SheetView::toImage(QPointF point) const {
    const QPointF pixel = (point - origin_) / zoom_;
    return {pixel.x(), pixel.y()};
}

PixelRect SheetView::unitAt(QPointF point) const {
    const ivec2 pixel = glm::clamp(ivec2(glm::floor(toImage(point))), ivec2(0), image_->size - 1);
    if (cell_.x == 0) {
        return {pixel.x, pixel.y, 1, 1};
    }
    const ivec2 corner = pixel / (cell_ + spacing_) * (cell_ + spacing_);
    return PixelRect::between(corner, corner + cell_);
}

bool SheetView::isOnPivot(QPointF point) const {
    return QLineF(point, toWidget(vec2(rect_.start()) + pivot_)).length() < 9;
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    const qreal fit = std::min((width() - 32.0) / image_->size.x, (height() - 32.0) / image_->size.y);
    zoom_ = fit > 3 ? std::min(std::floor(fit), 16.0) : fit;
    origin_ = (QPointF(width(), height()) / 2 - QPointF(image_->size.x, image_->size.y) * zoom_ / 2).toPoint();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF whole = toWidget(image_->rect());
    painter.fillRect(rect(), theme::base);
    painter.fillRect(whole, checkerboard());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom_ < 1);
    painter.drawImage(whole, picture_);

    painter.setPen(QColor(255, 255, 255, 50));
    for (int axis = 0; axis < 2 && cell_[axis] * zoom_ > 3; ++axis) {
        for (int line = 0; line <= image_->size[axis]; line += cell_[axis] + spacing_) {
            vec2 from(0);
            vec2 to(image_->size);
            from[axis] = to[axis] = static_cast<float>(line);
            painter.drawLine(toWidget(from), toWidget(to));
        }
    }
    const QRectF chosen = toWidget(rect_);
    for (const QRect& outside : QRegion(whole.toRect()) - chosen.toRect()) {
        painter.fillRect(outside, QColor(16, 18, 24, 90));
    }
    painter.setPen(QPen(ink::selected, 2));
    painter.drawRect(chosen);

    const QPointF foot = toWidget(vec2(rect_.start()) + pivot_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink::water, 1.5));
    painter.drawLine(QPointF(chosen.left() - 10, foot.y()), QPointF(chosen.right() + 10, foot.y()));
    painter.setBrush(ink::water);
    painter.setPen(QPen(ink::outline, 2));
    painter.drawEllipse(foot, 5, 5);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    press_ = event->position();
    gesture_ = event->button() != Qt::LeftButton ? Gesture::Pan
               : isOnPivot(press_)               ? Gesture::Pivot
                                                 : Gesture::Click;
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (gesture_ == Gesture::Pan) {
        origin_ += point - std::exchange(press_, point);
        update();
    } else if (gesture_ == Gesture::Pivot) {
        setSprite(rect_, glm::round(toImage(point)) - vec2(rect_.start()));
        emit picked();
    } else if (gesture_ == Gesture::Rect || (gesture_ == Gesture::Click && isDrag(press_, point))) {
        gesture_ = Gesture::Rect;
        pick(unitAt(press_).united(unitAt(point)));
    }
    setCursor(isOnPivot(point) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void SheetView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(gesture_, Gesture::None) == Gesture::Click) {
        pick(cell_.x > 0 ? unitAt(press_) : image_->islandAt(glm::floor(toImage(press_))));
    }
}

void SheetView::wheelEvent(QWheelEvent* event) {
    const qreal zoom = std::clamp(zoom_ * std::pow(2.0, event->angleDelta().y() / 240.0), 0.02, 48.0);
    origin_ = event->position() + (origin_ - event->position()) * zoom / zoom_;
    zoom_ = zoom;
    update();
}

} // namespace tarn
