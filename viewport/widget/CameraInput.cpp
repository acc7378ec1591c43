#include "viewport/widget/CameraInput.h"

#include "model/scene/Picking.h"
#include "viewport/tools/Gizmos.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace tarn {
namespace {

vec3 flightDirection(int key) {
    static const std::unordered_map<int, vec3> directions{{Qt::Key_W, {0, 0, -1}}, {Qt::Key_S, {0, 0, 1}},
                                                          {Qt::Key_A, {-1, 0, 0}}, {Qt::Key_D, {1, 0, 0}},
                                                          {Qt::Key_Q, {0, -1, 0}}, {Qt::Key_E, {0, 1, 0}}};
    const auto found = directions.find(key);
    return found == directions.end() ? vec3(0) : found->second;
}

/// What is seen at a point: an object, the ground, or else a place a little way ahead.
vec3 anchorAt(const ToolContext& context, QPointF point) {
    const Lens& lens = context.lens;
    const std::vector<Hit> hits = objectsAt(context.document.scene(), lens.sight, lens.toPixel(point));
    return hits.empty() ? lens.onGround(point, 0).value_or(lens.ray(point).at(10)) : hits.front().point;
}

vec3 orbitAnchor(const ToolContext& context) {
    const Sight& sight = context.lens.sight;
    if (!context.document.selection().empty()) {
        if (const vec3 centre = selectionCentre(context.document); sight.maySee({centre, centre})) {
            return centre;
        }
    }
    return anchorAt(context, context.lens.middle());
}

} // namespace

CameraInput::CameraInput(Navigator& navigator) : navigator_(navigator) {
    flightTimer_.setInterval(8);
    connect(&flightTimer_, &QTimer::timeout, this, &CameraInput::flyOn);
}

bool CameraInput::press(const ToolContext& context, const Pointer& pointer, Qt::MouseButton button) {
    if (isActive()) {
        return true;
    }
    const bool perspective = context.lens.sight.isPerspective();
    const bool middle = button == Qt::MiddleButton;
    if ((spaceHeld_ && button == Qt::LeftButton) ||
        (middle && (!perspective || pointer.modifiers.testFlag(Qt::ShiftModifier)))) {
        gesture_ = Gesture::Pan;
        anchor_ = anchorAt(context, pointer.position);
    } else if (perspective && (middle || button == Qt::RightButton)) {
        gesture_ = middle || pointer.modifiers.testFlag(Qt::AltModifier) ? Gesture::Orbit : Gesture::Look;
        anchor_ = orbitAnchor(context);
    }
    button_ = button;
    last_ = pointer.position;
    return isActive();
}

bool CameraInput::move(const Lens& lens, QPointF position) {
    if (!isActive()) {
        return false;
    }
    const QPointF by = position - std::exchange(last_, position);
    if (gesture_ == Gesture::Pan) {
        navigator_.pan(lens, by, anchor_);
    } else if (gesture_ == Gesture::Look) {
        navigator_.look(by);
    } else {
        navigator_.orbit(by, anchor_);
    }
    emit moved();
    return true;
}

bool CameraInput::release(Qt::MouseButton button) {
    if (!isActive() || button != button_) {
        return false;
    }
    gesture_ = Gesture::None;
    flightKeys_.clear();
    flightTimer_.stop();
    return true;
}

void CameraInput::letGo() {
    release(button_);
    spaceHeld_ = false;
}

void CameraInput::wheel(const ToolContext& context, const QWheelEvent& event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (context.lens.sight.isPerspective()) {
        navigator_.dolly(static_cast<float>(event.angleDelta().y()) / notch,
                         anchorAt(context, event.position()));
    } else if (wheelRemainder_ += event.angleDelta().y(); std::abs(wheelRemainder_) >= notch) {
        navigator_.zoomBy(context.lens, wheelRemainder_ / notch, event.position());
        wheelRemainder_ %= notch;
    }
    emit moved();
}

bool CameraInput::claims(const QKeyEvent& event) const {
    return gesture_ == Gesture::Look && flightDirection(event.key()) != vec3(0);
}

bool CameraInput::key(const QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    hurried_ = event.key() == Qt::Key_Shift ? down : event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() != Qt::Key_Space && !claims(event)) {
        return false;
    }
    if (event.isAutoRepeat()) {
        return true;
    }
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = down;
    } else if (down) {
        flightKeys_.insert(event.key());
        flightClock_.start();
        flightTimer_.start();
    } else if (flightKeys_.erase(event.key()); flightKeys_.empty()) {
        flightTimer_.stop();
    }
    return true;
}

void CameraInput::flyOn() {
    vec3 direction(0);
    for (const int held : flightKeys_) {
        direction += flightDirection(held);
    }
    // Faster from high up, where more is in view.
    const float metresPerSecond =
        std::max(5.0F, std::abs(navigator_.camera().position.y)) * (hurried_ ? 4.0F : 1.0F);
    navigator_.fly(direction * metresPerSecond *
                   std::min(static_cast<float>(flightClock_.restart()) / 1000, 0.25F));
    emit moved();
}

} // namespace tarn
