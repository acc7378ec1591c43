// The part of Viewport that hands the mouse, the pen and keys to the camera and the tool.
#include "model/scene/Fittings.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/widget/Viewport.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace tarn {

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TabletPress:
    case QEvent::TabletRelease:
    case QEvent::TabletMove:
        handlePointer(*static_cast<QSinglePointEvent*>(event));
        event->accept();
        return true;
    case QEvent::Wheel:
        if (turnTo(static_cast<QWheelEvent*>(event)->position()); !isFirstPerson()) {
            cameraInput_.wheel(toolContext(), *static_cast<QWheelEvent*>(event));
        }
        return true;
    case QEvent::ShortcutOverride:
        event->setAccepted(cameraInput_.claims(*static_cast<QKeyEvent*>(event)) ||
                           tool_->claims(*static_cast<QKeyEvent*>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(*static_cast<QKeyEvent*>(event)) || QOpenGLWidget::event(event);
    case QEvent::Enter: // Space and the arrows work wherever the pointer is, but typing is not cut short.
        if (isActiveWindow() && !qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
            setFocus();
        }
        break;
    case QEvent::Leave:
        pointer_.reset();
        redrawOverlay();
        emit pointerMoved();
        break;
    case QEvent::FocusOut: // The release may never arrive.
        cameraInput_.letGo();
        tool_->letGo();
        if (drag_) {
            release(dragButton_);
        }
        [[fallthrough]];
    case QEvent::FocusIn: // The base class would draw the scene again.
        return true;
    default:
        break;
    }
    return QOpenGLWidget::event(event);
}

void Viewport::handlePointer(const QSinglePointEvent& event) {
    isAimingByKeys_ = false;
    const bool isPen = event.type() == QEvent::TabletPress || event.type() == QEvent::TabletMove ||
                       event.type() == QEvent::TabletRelease;
    pointer_ = {
        event.position(), event.modifiers(), isPen ? static_cast<float>(event.points().front().pressure()) : 1,
        event.button() == Qt::RightButton || event.pointerType() == QPointingDevice::PointerType::Eraser};
    turnTo(event.position());
    if (event.button() != Qt::NoButton) {
        event.buttons().testFlag(event.button()) ? press(event.button()) : release(event.button());
        putAwayIfDone();
        updateCursor();
    } else if (!cameraInput_.move(toolContext().lens, event.position()) && drag_) {
        drag_->move(toolContext(), *pointer_);
    }
    redrawOverlay();
    emit pointerMoved();
}

void Viewport::press(Qt::MouseButton button) {
    const Pointer pointer = *pointer_;
    setFocus();
    const bool usesTool = button == Qt::LeftButton || (button == Qt::RightButton && usesRightButton());
    if ((isFirstPerson() || !cameraInput_.press(toolContext(), pointer, button)) && usesTool && !drag_) {
        document_->interrupt();
        drag_ = tool_->press(toolContext(), pointer);
        dragButton_ = button;
    }
}

void Viewport::release(Qt::MouseButton button) {
    if (cameraInput_.release(button)) {
        return;
    }
    if (!drag_ && button == Qt::RightButton && !usesRightButton() && !actions().isEmpty() && pointer_) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions());
        menu->popup(mapToGlobal(pointer_->position.toPoint()));
    } else if (drag_ && button == dragButton_) {
        std::exchange(drag_, nullptr)->finish(toolContext());
        if (toolKind_ == ToolKind::Light) { // So that the new light's handles are at hand.
            setTool(ToolKind::Move);
        }
    }
}

bool Viewport::handleKey(const QKeyEvent& event) {
    const bool taken = cameraInput_.key(event) || tool_->key(toolContext(), event) ||
                       (event.type() == QEvent::KeyPress && nudge(event)) || clickByKey(event);
    // Shift and Alt change what a tool is about to do.
    if ((pointer_ && std::exchange(pointer_->modifiers, event.modifiers()) != event.modifiers()) || taken) {
        redrawOverlay();
    }
    putAwayIfDone();
    updateCursor();
    return taken;
}

/// The view moves under a pointer that stays in its middle.
void Viewport::aimByKey(vec3 direction, Qt::KeyboardModifiers modifiers) {
    const Lens lens = toolContext().lens;
    const float pace = modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1;
    const QPointF across = QPointF(direction.x, direction.z) * 16 * pace;
    if (!lens.sight.isPerspective()) {
        navigator_.pan(lens, -across, camera().position);
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        navigator_.look(across);
    } else {
        navigator_.fly(direction * pace / 2.0F);
    }
    followCamera();
    isAimingByKeys_ = true;
    pointer_ = {lens.middle()};
    if (drag_) {
        drag_->move(toolContext(), *pointer_);
    }
    emit pointerMoved();
}

/// Enter is then the left button. What it selects, the arrows go back to nudging.
bool Viewport::clickByKey(const QKeyEvent& event) {
    if (!isAimingByKeys_ || !pointer_ || (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)) {
        return false;
    }
    if (!event.isAutoRepeat() && event.type() == QEvent::KeyPress) {
        press(Qt::LeftButton);
    } else if (!event.isAutoRepeat()) {
        release(Qt::LeftButton);
        isAimingByKeys_ = toolKind_ != ToolKind::Move || document_->selection().empty();
    }
    return true;
}

bool Viewport::nudge(const QKeyEvent& event) {
    static const std::unordered_map<int, vec3> directions{
        {Qt::Key_Left, {-1, 0, 0}}, {Qt::Key_Right, {1, 0, 0}},  {Qt::Key_Up, {0, 0, -1}},
        {Qt::Key_Down, {0, 0, 1}},  {Qt::Key_PageUp, {0, 1, 0}}, {Qt::Key_PageDown, {0, -1, 0}}};
    const auto found = directions.find(event.key());
    if (found == directions.end()) {
        return false;
    }
    if (document_->selection().empty() || isAimingByKeys_) {
        aimByKey(found->second, event.modifiers());
        return true;
    }
    document_->interrupt();
    // Along whichever of the world's axes are nearest to the screen's.
    const bool perspective = camera().projection == Projection::Perspective;
    const vec3 direction =
        rotationMatrix({0, perspective ? roundTo(camera().rotation.y, 90) : 0, 0}) * found->second;
    const bool movesRoom =
        !document_->selection().empty() && document_->map().object(document_->selection().front())->room();
    const float step = event.modifiers().testFlag(Qt::ShiftModifier) || movesRoom
                           ? settings_.gridStep
                           : toolContext().stepFor({{}, event.modifiers()});
    const auto push = [&](Object& object) {
        object.transform.position = moved(object.transform.position, direction * step);
    };
    document_->apply(tr("Nudge"), changeWithFittings(document_->scene(), document_->selection(), push),
                     event.isAutoRepeat());
    return true;
}

void Viewport::updateCursor() {
    const bool aims = (usesRightButton() && !isFirstPerson()) || toolKind_ == ToolKind::Light;
    setCursor(cameraInput_.isActive()       ? Qt::ClosedHandCursor
              : cameraInput_.isReadyToPan() ? Qt::OpenHandCursor
              : aims                        ? Qt::CrossCursor
                                            : Qt::ArrowCursor);
}

} // namespace tarn
