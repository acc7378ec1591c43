#include "app/dialogs/SpritePreview.h"

#include "app/dialogs/FootLine.h"

#include <QMouseEvent>

namespace tarn {

SpritePreview::SpritePreview() {
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Drag to move the foot line. Water mirrors the sprite about it."));
    setFixedHeight(210);
    setCursor(Qt::SizeAllCursor);
    setFocusPolicy(Qt::ClickFocus);
    next_.setSingleShot(true);
    next_.setTimerType(Qt::PreciseTimer);
    connect(&next_, &QTimer::timeout, this, [this] { showFrame((shown_ + 1) % frames_.size()); });
}

void SpritePreview::showFrames(std::vector<FramePicture> frames, std::optional<size_t> held) {
    frames_ = std::move(frames);
    if (held || frames_.size() < 2) {
        next_.stop();
        shown_ = held.value_or(0);
    } else if (!next_.isActive() || shown_ >= frames_.size()) {
        showFrame(0);
    }
    update();
}

void SpritePreview::showFrame(size_t index) {
    constexpr int shortest = 5; // Frames of no length would otherwise keep the processor busy.
    shown_ = index;
    next_.start(std::max(frames_[index].milliseconds, shortest));
    update();
}

SpritePreview::Layout SpritePreview::fitted() const {
    QRectF all(0, 0, 1, 1);
    for (const FramePicture& frame : frames_) {
        all |= QRectF(QPointF(-frame.pivot.x, -frame.pivot.y), frame.image.size());
    }
    all.setBottom(std::max(all.bottom(), -all.top() * 0.4)); // Room for the reflection.
    const qreal most = std::min((width() - 16) / all.width(), (height() - 16) / all.height());
    const qreal zoom = most > 1 ? std::floor(most) : most;
    return {zoom, (QRectF(rect()).center() - all.center() * zoom).toPoint()};
}

void SpritePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x4a, 0x4e, 0x59));
    if (frames_.empty()) {
        return;
    }
    const Layout layout = drag_ ? drag_->layout : fitted();
    const QPointF foot = layout.foot + (drag_ ? QPointF(drag_->by.x, drag_->by.y) * layout.zoom : QPointF());
    const QRectF water(QPointF(0, foot.y()), QPointF(width(), std::max<qreal>(height(), foot.y())));
    const FramePicture& frame = frames_[shown_];
    painter.fillRect(water, QColor(0x2c, 0x4a, 0x68));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, layout.zoom < 1);
    for (const bool isReflection : {true, false}) {
        painter.save();
        painter.setClipRect(isReflection ? water : rect());
        painter.setOpacity(isReflection ? 0.4 : 1);
        painter.translate(foot);
        painter.scale(layout.zoom, isReflection ? -layout.zoom : layout.zoom);
        painter.drawImage(QPointF(-frame.pivot.x, -frame.pivot.y), frame.image);
        painter.restore();
    }
    paintFootLine(painter, foot, 0, width());
}

void SpritePreview::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !frames_.empty()) {
        drag_ = Drag{event->position(), fitted()};
    }
}

void SpritePreview::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        const QPoint by = ((event->position() - drag_->press) / drag_->layout.zoom).toPoint();
        drag_->by = {by.x(), by.y()};
        emit pivotDragged(drag_->by);
    }
}

void SpritePreview::endDrag(bool keeps) {
    drag_.reset();
    emit dragEnded(keeps);
    update();
}

void SpritePreview::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        endDrag(true);
    }
}

void SpritePreview::keyPressEvent(QKeyEvent* event) {
    drag_ && event->key() == Qt::Key_Escape ? endDrag(false) : event->ignore();
}

} // namespace tarn
