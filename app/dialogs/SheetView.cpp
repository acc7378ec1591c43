#include "app/dialogs/SheetView.h"

#include "app/dialogs/FootLine.h"
#include "viewport/tools/ObjectDrag.h"

#include <QMouseEvent>
#include <QPainter>

namespace tarn {

SheetView::SheetView() {
    setAccessibleName(tr("Sprite sheet"));
    setMinimumSize(480, 300);
    setFocusPolicy(Qt::ClickFocus);
}

void SheetView::setSheet(ImagePtr sheet) {
    sheet_ = std::move(sheet);
    islands_ = islandsOf(*sheet_);
    setPicture(asQImage(*sheet_));
}

void SheetView::setGrid(std::optional<SheetGrid> grid) {
    grid_ = grid;
    update();
}

std::vector<PixelRect> SheetView::piecesIn(const PixelRect& area) const {
    return grid_ ? filledCells(*sheet_, *grid_, area) : figuresIn(islands_, area);
}

void SheetView::showFrames(std::vector<Frame> frames, bool isAnimation) {
    frames_ = std::move(frames);
    isAnimation_ = isAnimation;
    update();
}

void SheetView::askForPixel(bool asks) {
    asksForPixel_ = asks;
}

ivec2 SheetView::pixelAt(QPointF point) const {
    return glm::clamp(ivec2(glm::floor(toImage(point))), ivec2(0), sheet_->size - 1);
}

PixelRect SheetView::unitAt(QPointF point) const {
    const ivec2 pixel = pixelAt(point);
    return grid_ ? grid_->rectAt(glm::max(grid_->placeOf(pixel), 0)).intersected(sheet_->rect())
                 : PixelRect{pixel.x, pixel.y, 1, 1};
}

/// Where the bounds of figures overlap, the smallest.
PixelRect SheetView::pieceAt(QPointF point) const {
    const ivec2 pixel = glm::floor(toImage(point));
    if (grid_) {
        const PixelRect cell = unitAt(point);
        return sheet_->rect().contains(pixel) && !sheet_->visibleRect(cell).empty() ? cell : PixelRect();
    }
    PixelRect found;
    for (const PixelRect& island : islands_) {
        if (island.contains(pixel) &&
            (found.empty() || island.width * island.height < found.width * found.height)) {
            found = island;
        }
    }
    return found;
}

bool SheetView::isOnPivot(QPointF point) const {
    return std::ranges::any_of(frames_, [&](const Frame& frame) {
        return frame.src.empty() && QLineF(point, footOf(frame)).length() < 8;
    });
}

void SheetView::paintCuts(QPainter& painter) const {
    painter.setPen(QColor(255, 255, 255, 50));
    if (!grid_) {
        for (const PixelRect& island : islands_) {
            if (std::max(island.width, island.height) * zoom() > 6) {
                painter.drawRect(toWidget(island));
            }
        }
        return;
    }
    const ivec2 count = grid_->countOn(sheet_->size);
    const PixelRect all = grid_->rectAt({0, 0}).united(grid_->rectAt(glm::max(count - 1, 0)));
    for (int axis = 0; axis < 2 && grid_->cell[axis] * zoom() > 3; ++axis) {
        const auto line = [&](int at) {
            vec2 from = all.start();
            vec2 to = all.end();
            from[axis] = to[axis] = static_cast<float>(at);
            painter.drawLine(toWidget(from), toWidget(to));
        };
        for (int index = 0; index < count[axis]; ++index) {
            const PixelRect cell = grid_->rectAt(ivec2(index));
            line(cell.start()[axis]);
            if (grid_->spacing > 0 || index == count[axis] - 1) {
                line(cell.end()[axis]);
            }
        }
    }
}

void SheetView::paintFrames(QPainter& painter) const {
    std::map<ivec2, std::pair<const Frame*, QStringList>, ByRows> numbered;
    QRegion outside(toWidget(sheet_->rect()).toRect());
    for (int number = 1; const Frame& frame : frames_) {
        if (frame.src.empty()) {
            numbered[frame.rect->start()].first = &frame;
            numbered[frame.rect->start()].second.append(QString::number(number));
            outside -= toWidget(*frame.rect).toRect();
        }
        ++number;
    }
    for (const QRect& part : numbered.empty() ? QRegion() : outside) {
        painter.fillRect(part, QColor(16, 18, 24, 90));
    }
    for (const auto& [corner, entry] : numbered) {
        const QRectF box = toWidget(*entry.first->rect);
        painter.setPen(QPen(ink::selected, 2));
        painter.drawRect(box);
        if (isAnimation_) {
            const QString text = ' ' + entry.second.join(',') + ' ';
            const QRectF tab = QRectF(box.topLeft(), fontMetrics().size(0, text)).intersected(box);
            painter.fillRect(tab, ink::selected);
            painter.setPen(Qt::black);
            painter.drawText(tab, text);
        }
    }
    for (const auto& [corner, entry] : numbered) {
        const QRectF box = toWidget(*entry.first->rect);
        paintFootLine(painter, footOf(*entry.first), box.left() - 10, box.right() + 10);
    }
}

void SheetView::paintOver(QPainter& painter) {
    paintCuts(painter);
    if (!pointedAt_.empty()) {
        painter.setPen(QPen(ink::hovered, 1, gesture_ == Gesture::Area ? Qt::DashLine : Qt::SolidLine));
        painter.drawRect(toWidget(pointedAt_));
    }
    paintFrames(painter);
}

void SheetView::press(const QMouseEvent& event) {
    if (gesture_ != Gesture::None) {
        return;
    }
    press_ = event.position();
    if (event.button() == Qt::RightButton) {
        emit rightClicked(glm::floor(toImage(press_)));
    } else if (asksForPixel_) {
        emit pixelGiven(pixelAt(press_));
    } else {
        gesture_ = isOnPivot(press_) ? Gesture::Pivot : Gesture::Click;
    }
}

void SheetView::moveTo(const QMouseEvent& event) {
    const QPointF point = event.position();
    const bool isPivot = gesture_ == Gesture::Pivot || (gesture_ == Gesture::None && isOnPivot(point));
    pointedAt_ = isPivot || asksForPixel_ ? PixelRect() : pieceAt(point);
    if (gesture_ == Gesture::Pivot) {
        emit pivotDragged(glm::round(toImage(point) - toImage(press_)));
    } else if (gesture_ == Gesture::Area || (gesture_ == Gesture::Click && isDrag(press_, point))) {
        gesture_ = Gesture::Area;
        pointedAt_ = unitAt(press_).united(unitAt(point));
        emit areaDragged(pointedAt_, event.modifiers().testFlag(Qt::ShiftModifier));
    }
    setCursor(asksForPixel_ ? Qt::PointingHandCursor : isPivot ? Qt::SizeAllCursor : Qt::CrossCursor);
    update();
}

void SheetView::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return;
    }
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    pointedAt_ = {};
    if (ended == Gesture::Area || ended == Gesture::Pivot) {
        emit dragEnded(true);
    } else if (const PixelRect piece = pieceAt(press_); ended == Gesture::Click && !piece.empty()) {
        emit clicked(piece);
    }
    update();
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(gesture_, Gesture::None) != Gesture::None) {
        emit dragEnded(false);
    } else {
        event->ignore();
    }
}

void SheetView::leaveEvent(QEvent* /*event*/) {
    pointedAt_ = {};
    update();
}

} // namespace tarn
