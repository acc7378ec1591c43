#pragma once

#include "app/dialogs/History.h"
#include "app/dialogs/PictureView.h"
#include "model/Marker.h"

#include <functional>

namespace tarn {

/// Shows collision shapes over a picture, where they are drawn, selected and reshaped.
class CollisionView : public PictureView {
    Q_OBJECT

public:
    /// The origin is the picture's pixel that is the colliders' (0, 0).
    CollisionView(const QImage& picture, vec2 origin, std::vector<Collider> colliders);

    const std::vector<Collider>& colliders() const { return state_.colliders; }
    /// -1 for none.
    int selected() const { return state_.selected; }
    void select(int index);

    /// The shape that a press starts. With none, a press selects.
    std::optional<MarkerShape> tool() const { return tool_; }
    void setTool(std::optional<MarkerShape> tool);

    void addBoxAroundPixels();
    void changeSelected(const std::function<void(Collider&)>& change);
    void removeSelected();

    bool canUndo() const { return history_.canUndo() || before_; }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

signals:
    void changed();

protected:
    void fit() override;
    void paintOver(QPainter& painter) override;
    void press(const QMouseEvent& event) override;
    void moveTo(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct State {
        std::vector<Collider> colliders;
        int selected = -1;
    };
    enum class Gesture { None, Move, Handle, NewBox, NewPath };

    Collider& current() { return state_.colliders[state_.selected]; }
    QPointF place(vec2 point) const { return toWidget(point + zero_); }
    vec2 snapped(QPointF point) const;
    std::optional<size_t> nearest(const Points& points, QPointF point) const;
    int colliderAt(QPointF point) const;
    void paintCollider(QPainter& painter, const Collider& collider, bool isSelected) const;

    void add(Collider collider);
    void startShape(vec2 point);
    void takeHold(const QMouseEvent& event);
    void extendPath(QPointF point);
    void finishPath();
    void keepGesture();
    void dropGesture();
    void notify();

    vec2 zero_;
    PixelRect visible_;
    State state_;
    History<State> history_;
    std::optional<MarkerShape> tool_;

    Gesture gesture_ = Gesture::None;
    std::optional<State> before_; ///< While a gesture lasts.
    Collider grabbed_;
    size_t handle_ = 0;
    QPointF press_;
    QPointF pointer_;
    bool dragged_ = false;
};

} // namespace tarn
