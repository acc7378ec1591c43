#pragma once

#include "viewport/tools/Tool.h"
#include "viewport/widget/Navigator.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;
class QWheelEvent;

namespace tarn {

/// Turns buttons, keys and the wheel into moves of the editor's camera. Each handler says whether it took the
/// event.
class CameraInput : public QObject {
    Q_OBJECT

public:
    explicit CameraInput(Navigator& navigator);

    bool press(const ToolContext& context, const Pointer& pointer, Qt::MouseButton button);
    bool move(const Lens& lens, QPointF position);
    bool release(Qt::MouseButton button);
    void wheel(const ToolContext& context, const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    /// As when the window loses the keyboard.
    void letGo();

    /// Whether the key flies the camera just now, and so is no shortcut.
    bool claims(const QKeyEvent& event) const;
    bool isActive() const { return gesture_ != Gesture::None; }
    bool isReadyToPan() const { return spaceHeld_; }

signals:
    void moved();

private:
    enum class Gesture { None, Pan, Look, Orbit };

    void flyOn();

    Navigator& navigator_;
    Gesture gesture_ = Gesture::None;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF last_;
    vec3 anchor_{0};
    bool spaceHeld_ = false;
    bool hurried_ = false;
    int wheelRemainder_ = 0;
    std::unordered_set<int> flightKeys_;
    QTimer flightTimer_;
    QElapsedTimer flightClock_;
};

} // namespace tarn
