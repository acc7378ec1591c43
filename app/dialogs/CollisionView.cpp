#include "app/dialogs/CollisionView.h"

#include "model/Colliders.h"
#include "viewport/tools/ObjectDrag.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tarn {
namespace {

constexpr qreal grabReach = 7;

PixelRect visibleRectOf(const QImage& picture) {
    const QImage bytes = picture.convertToFormat(QImage::Format_RGBA8888);
    Image image({bytes.width(), bytes.height()});
    std::copy_n(reinterpret_cast<const Color*>(bytes.constBits()), image.pixels.size(), image.pixels.begin());
    return image.visibleRect(image.rect());
}

} // namespace

CollisionView::CollisionView(const QImage& picture, vec2 origin, std::vector<Collider> colliders)
    : zero_(origin), visible_(visibleRectOf(picture)), state_{std::move(colliders)} {
    setPicture(picture);
    setAccessibleName(tr("Picture"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 360);
    if (state_.colliders.empty()) {
        tool_ = MarkerShape::Rectangle;
    } else {
        state_.selected = 0;
    }
}

/// With room around it, since shapes may reach past the picture.
void CollisionView::fit() {
    const QSizeF size = pictureSize().expandedTo({1, 1});
    const qreal most = 0.75 * std::min(width() / size.width(), height() / size.height());
    const qreal fitted = most > 3 ? std::min(std::floor(most), 32.0) : most;
    setView(fitted,
            ((QPointF(width(), height()) - QPointF(size.width(), size.height()) * fitted) / 2).toPoint());
}

void CollisionView::notify() {
    update();
    emit changed();
}

void CollisionView::select(int index) {
    setTool(std::nullopt);
    state_.selected = index < std::ssize(colliders()) ? index : -1;
    notify();
}

void CollisionView::setTool(std::optional<MarkerShape> tool) {
    gesture_ == Gesture::NewPath ? finishPath() : dropGesture();
    tool_ = tool;
    notify();
}

void CollisionView::add(Collider collider) {
    state_.selected = static_cast<int>(colliders().size());
    state_.colliders.push_back(std::move(collider));
}

void CollisionView::addBoxAroundPixels() {
    setTool(std::nullopt);
    const PixelRect box =
        visible_.empty() ? PixelRect{0, 0, pictureSize().width(), pictureSize().height()} : visible_;
    history_.record(state_);
    add({.marker = {MarkerShape::Rectangle, box.size()}, .position = vec2(box.start()) - zero_});
    notify();
}

void CollisionView::changeSelected(const std::function<void(Collider&)>& change) {
    setTool(std::nullopt);
    if (selected() >= 0) {
        history_.record(state_);
        change(current());
        notify();
    }
}

void CollisionView::removeSelected() {
    if (before_) {
        dropGesture();
    } else if (selected() >= 0) {
        history_.record(state_);
        state_.colliders.erase(state_.colliders.begin() + std::exchange(state_.selected, -1));
        notify();
    }
}

void CollisionView::undo() {
    if (gesture_ == Gesture::NewPath && current().marker.points.size() > 1) {
        current().marker.points.pop_back();
    } else if (before_) {
        dropGesture();
    } else {
        history_.undo(state_);
    }
    notify();
}

void CollisionView::redo() {
    dropGesture();
    history_.redo(state_);
    notify();
}

void CollisionView::keepGesture() {
    history_.record(*std::exchange(before_, std::nullopt));
    gesture_ = Gesture::None;
    tool_.reset();
    notify();
}

void CollisionView::dropGesture() {
    if (before_) {
        state_ = *std::exchange(before_, std::nullopt);
        gesture_ = Gesture::None;
        notify();
    }
}

vec2 CollisionView::snapped(QPointF point) const {
    return glm::round(toImage(point)) - zero_;
}

std::optional<size_t> CollisionView::nearest(const Points& points, QPointF point) const {
    const auto distance = [&](vec2 one) { return QLineF(place(one), point).length(); };
    const auto found = std::ranges::min_element(points, {}, distance);
    return found != points.end() && distance(*found) <= grabReach
               ? std::optional<size_t>(found - points.begin())
               : std::nullopt;
}

/// The smallest of those under the point, so that none is out of reach behind another.
int CollisionView::colliderAt(QPointF point) const {
    int found = -1;
    qreal least = infinity;
    for (int index = 0; index < std::ssize(colliders()); ++index) {
        const Points outline = outlineOf(colliders()[index]);
        QPolygonF corners;
        std::ranges::transform(outline, std::back_inserter(corners), [&](vec2 one) { return place(one); });
        QPainterPath path;
        path.addPolygon(corners);
        const bool isHit =
            nearest(outline, point) ||
            QPainterPathStroker(QPen(Qt::black, 2 * grabReach)).createStroke(path).contains(point) ||
            (colliders()[index].marker.shape != MarkerShape::Line && path.contains(point));
        const QSizeF size = corners.boundingRect().size();
        if (isHit && size.width() * size.height() <= least) {
            least = size.width() * size.height();
            found = index;
        }
    }
    return found;
}

void CollisionView::startShape(vec2 point) {
    before_ = state_;
    add({.marker = {*tool_}, .position = point});
    if (hasVertices(current())) {
        current().marker.points = {vec2(0)};
        gesture_ = Gesture::NewPath;
    } else if (tool_ == MarkerShape::Point) {
        keepGesture();
    } else {
        grabbed_ = current();
        handle_ = 2; // The corner across from its position.
        gesture_ = Gesture::NewBox;
    }
}

void CollisionView::extendPath(QPointF point) {
    const Points vertices = handlesOf(current());
    const bool closes = tool_ == MarkerShape::Area && vertices.size() > 2 &&
                        (nearest({vertices.front()}, point) || snapped(point) == vertices.front());
    if (closes || snapped(point) == vertices.back()) {
        finishPath();
    } else {
        insertVertex(current(), vertices.size(), snapped(point));
    }
}

void CollisionView::finishPath() {
    current().marker.points.size() >= leastPoints(*tool_) ? keepGesture() : dropGesture();
}

void CollisionView::takeHold(const QMouseEvent& event) {
    const auto handle = nearest(selected() < 0 ? Points() : handlesOf(current()), press_);
    const auto side = nearest(selected() < 0 ? Points() : sideMiddlesOf(current()), press_);
    if (event.button() == Qt::RightButton) {
        if (handle && hasVertices(current())) {
            changeSelected([&](Collider& collider) { removeVertex(collider, *handle); });
        }
        return;
    }
    if (!handle && !side) {
        state_.selected = colliderAt(press_);
    }
    if (selected() >= 0) {
        before_ = state_;
        grabbed_ = current();
        gesture_ = handle || side ? Gesture::Handle : Gesture::Move;
        handle_ = handle ? *handle : side ? *side + 1 : 0;
        if (!handle && side) {
            insertVertex(grabbed_, handle_, snapped(press_));
        }
    }
}

void CollisionView::press(const QMouseEvent& event) {
    const bool isLeft = event.button() == Qt::LeftButton;
    pointer_ = press_ = event.position();
    dragged_ = false;
    if (gesture_ == Gesture::NewPath) {
        isLeft ? extendPath(press_) : finishPath();
    } else if (before_) {
        dropGesture();
    } else if (!tool_) {
        takeHold(event);
    } else if (isLeft) {
        startShape(snapped(press_));
    }
    notify();
}

void CollisionView::moveTo(const QMouseEvent& event) {
    pointer_ = event.position();
    dragged_ = dragged_ || isDrag(press_, pointer_);
    if (gesture_ == Gesture::None) {
        const bool onHandle = selected() >= 0 && (nearest(handlesOf(current()), pointer_) ||
                                                  nearest(sideMiddlesOf(current()), pointer_));
        setCursor(tool_ || onHandle           ? Qt::CrossCursor
                  : colliderAt(pointer_) >= 0 ? Qt::SizeAllCursor
                                              : Qt::ArrowCursor);
    } else if (dragged_ && gesture_ != Gesture::NewPath) {
        if (gesture_ == Gesture::Move) {
            current().position = grabbed_.position + glm::round(toImage(pointer_) - toImage(press_));
        } else {
            current() = withHandleAt(grabbed_, handle_, snapped(pointer_));
        }
        emit changed();
    }
    update();
}

void CollisionView::release(const QMouseEvent& /*event*/) {
    if (before_ && gesture_ != Gesture::NewPath) {
        dragged_ ? keepGesture() : dropGesture();
    }
}

void CollisionView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const vec2 nudge(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (gesture_ == Gesture::NewPath && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        finishPath();
    } else if (gesture_ == Gesture::NewPath && key == Qt::Key_Backspace) {
        undo();
    } else if (key == Qt::Key_Escape && before_) {
        dropGesture();
    } else if (key == Qt::Key_Escape && canUndo()) { // One Esc too many must not throw the work away.
        tool_ ? setTool(std::nullopt) : select(-1);
    } else if (nudge != vec2(0) && !before_) {
        changeSelected([&](Collider& collider) { collider.position += nudge; });
    } else {
        event->ignore();
    }
}

void CollisionView::paintCollider(QPainter& painter, const Collider& collider, bool isSelected) const {
    const bool isGrowing = isSelected && gesture_ == Gesture::NewPath;
    QPolygonF line;
    for (const vec2 point : isGrowing ? handlesOf(collider) : outlineOf(collider)) {
        line.append(place(point));
    }
    if (isGrowing) {
        line.append(place(snapped(pointer_)));
    }
    const QColor color = isSelected ? ink::selected : ink::water;
    if (collider.marker.shape != MarkerShape::Line) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color.red(), color.green(), color.blue(), 60));
        painter.drawPolygon(line);
    }
    for (const QPen& pen : {QPen(ink::outline, 4), QPen(color, 2)}) {
        painter.setPen(pen);
        if (collider.marker.shape == MarkerShape::Point) {
            painter.drawEllipse(line.front(), 6, 6);
            painter.drawPoint(line.front());
        } else {
            painter.drawPolyline(line);
        }
    }
    if (isSelected && (!tool_ || isGrowing)) {
        painter.setPen(QPen(ink::outline, 1.5));
        painter.setBrush(color);
        for (const vec2 middle : isGrowing ? Points() : sideMiddlesOf(collider)) {
            painter.drawEllipse(place(middle), 3.5, 3.5);
        }
        painter.setBrush(Qt::white);
        for (const vec2 handle : handlesOf(collider)) {
            painter.drawRect(QRectF(place(handle) - QPointF(4, 4), QSizeF(8, 8)));
        }
    }
}

void CollisionView::paintOver(QPainter& painter) {
    painter.setPen(QColor(255, 255, 255, 28));
    for (int x = 0; x <= pictureSize().width() && zoom() >= 8; ++x) {
        painter.drawLine(toWidget(vec2(x, 0)), toWidget(vec2(x, pictureSize().height())));
    }
    for (int y = 0; y <= pictureSize().height() && zoom() >= 8; ++y) {
        painter.drawLine(toWidget(vec2(0, y)), toWidget(vec2(pictureSize().width(), y)));
    }
    painter.setPen(ink::muted);
    for (const QPointF arm : {QPointF(12, 0), QPointF(0, 12)}) {
        painter.drawLine(place(vec2(0)) - arm, place(vec2(0)) + arm);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(colliders()); ++index) {
        if (index != selected()) {
            paintCollider(painter, colliders()[index], false);
        }
    }
    if (selected() >= 0) {
        paintCollider(painter, current(), true);
    }
    if (tool_ && underMouse()) {
        painter.setPen(QPen(ink::outline, 1.5));
        painter.setBrush(ink::active);
        painter.drawEllipse(place(snapped(pointer_)), 3.5, 3.5);
    }
}

} // namespace tarn
