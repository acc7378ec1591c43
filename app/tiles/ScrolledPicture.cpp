#include "app/tiles/ScrolledPicture.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace tarn {
namespace {

constexpr int barWidth = 10;
constexpr int picturePadding = 4;

} // namespace

ScrolledPicture::ScrolledPicture()
    : bars_{new QScrollBar(Qt::Horizontal, this), new QScrollBar(Qt::Vertical, this)} {
    bars_[0]->setAccessibleName(tr("Scroll across"));
    bars_[1]->setAccessibleName(tr("Scroll down"));
    for (QScrollBar* bar : bars_) {
        bar->setProperty("solid", true);
        bar->setSingleStep(20);
        connect(bar, &QScrollBar::valueChanged, this, [this] {
            setView(zoom(), QPointF(picturePadding - bars_[0]->value(), picturePadding - bars_[1]->value()));
        });
    }
}

void ScrolledPicture::setView(qreal zoom, QPointF origin) {
    const QSize whole = pictureSize() * zoom + QSize(2 * picturePadding, 2 * picturePadding);
    const std::array lengths{whole.width(), whole.height()};
    const std::array rooms{width(), height()};
    const std::array wishes{picturePadding - origin.x(), picturePadding - origin.y()};
    for (size_t axis = 0; axis < 2; ++axis) {
        const QSignalBlocker quiet(bars_[axis]);
        const int covered = lengths[1 - axis] > rooms[1 - axis] ? barWidth : 0;
        bars_[axis]->setRange(0, std::max(lengths[axis] + covered - rooms[axis], 0));
        bars_[axis]->setPageStep(rooms[axis]);
        bars_[axis]->setValue(qRound(wishes[axis]));
        bars_[axis]->setVisible(bars_[axis]->maximum() > 0);
    }
    bars_[0]->setGeometry(0, height() - barWidth, width(), barWidth);
    bars_[1]->setGeometry(width() - barWidth, 0, barWidth, height() - (bars_[0]->maximum() > 0 ? barWidth : 0));
    PictureView::setView(zoom, QPointF(picturePadding - bars_[0]->value(), picturePadding - bars_[1]->value()));
}

void ScrolledPicture::fit() {
    setView(zoom(), origin());
}

void ScrolledPicture::reveal(const PixelRect& part) {
    if (const QPointF middle = toWidget(part).center(); !QRectF(rect()).contains(middle)) {
        setView(zoom(), origin() + rect().center() - middle);
    }
}

void ScrolledPicture::wheelEvent(QWheelEvent* event) {
    static constexpr std::array zooms{0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    wheelRemainder_ += event->angleDelta().y();
    const int steps = wheelRemainder_ / notch;
    wheelRemainder_ %= notch;
    const auto from = steps > 0 ? std::ranges::upper_bound(zooms, zoom()) - zooms.begin() - 1
                                : std::ranges::lower_bound(zooms, zoom()) - zooms.begin();
    const qreal next =
        steps == 0 ? zoom() : zooms[std::clamp<std::ptrdiff_t>(from + steps, 0, zooms.size() - 1)];
    setView(next, event->position() + (origin() - event->position()) * next / zoom() +
                      QPointF(event->angleDelta().x() / 3.0, 0));
}

} // namespace tarn
