#include "app/dialogs/SheetView.h"

#include "app/Theme.h"
#include "viewport/tools/ObjectDrag.h"

#include <QMouseEvent>
#include <QPainter>

namespace tarn {
SheetView::SheetView(ImagePtr image) : image_(std::move(image)) {
    setPicture(asQImage(*image_));
    setAccessibleName(tr("Sprite sheet"));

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

void SheetView::paintOver(QPainter& painter) {
    const QRectF whole = toWidget(image_->rect());
    painter.setPen(QColor(255, 255, 255, 50));
    for (int axis = 0; axis < 2 && cell_[axis] * zoom() > 3; ++axis) {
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

void SheetView::press(const QMouseEvent& event) {
    press_ = event.position();
    gesture_ = isOnPivot(press_) ? Gesture::Pivot : Gesture::Click;
}

void SheetView::moveTo(const QMouseEvent& event) {
    const QPointF point = event.position();
    if (gesture_ == Gesture::Pivot) {
        setSprite(rect_, glm::round(toImage(point)) - vec2(rect_.start()));
        emit picked();
    } else if (gesture_ == Gesture::Rect || (gesture_ == Gesture::Click && isDrag(press_, point))) {
        gesture_ = Gesture::Rect;
        pick(unitAt(press_).united(unitAt(point)));
    }
    setCursor(isOnPivot(point) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void SheetView::release(const QMouseEvent& /*event*/) {
    if (std::exchange(gesture_, Gesture::None) == Gesture::Click) {
        pick(cell_.x > 0 ? unitAt(press_) : image_->islandAt(glm::floor(toImage(press_))));
    }
}

} // namespace tarn
