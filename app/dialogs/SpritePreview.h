#pragma once

#include "model/Definition.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace tarn {

/// A frame's pixels, with where it stands and for how long it shows.
struct FramePicture {
    QImage image;
    vec2 pivot{0};
    int milliseconds = 0;
};

/// Plays frames above their reflection. A drag anywhere in it moves the foot line.
class SpritePreview : public QWidget {
    Q_OBJECT

public:
    SpritePreview();

    /// It stays on the frame that is held, and plays if none is.
    void showFrames(std::vector<FramePicture> frames, std::optional<size_t> held);
    size_t frameShown() const { return shown_; }

signals:
    /// On each move of a drag, from where that began.
    void pivotDragged(tarn::vec2 by);
    void dragEnded(bool keeps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Layout {
        qreal zoom = 1;
        QPointF foot;
    };
    struct Drag {
        QPointF press;
        Layout layout; ///< Kept, so that the figure stays still while the line moves.
        vec2 by{0};
    };

    Layout fitted() const;
    void endDrag(bool keeps);
    void showFrame(size_t index);

    std::vector<FramePicture> frames_;
    size_t shown_ = 0;
    QTimer next_;
    std::optional<Drag> drag_;
};

} // namespace tarn
