#pragma once

#include "model/Definition.h"

#include <QWidget>

class QSpinBox;

namespace tarn {

/// One frame's rect and pivot, to be typed.
class FrameNumbers : public QWidget {
    Q_OBJECT

public:
    FrameNumbers();

    /// Its rect and pivot must be spelled out. With null, nothing can be typed.
    void showFrame(const Frame* frame, bool takesRect);

signals:
    void rectTyped(const tarn::PixelRect& rect);
    void pivotMoved(tarn::vec2 by);

private:
    std::array<QSpinBox*, 4> rect_;
    std::array<QSpinBox*, 2> pivot_;
    vec2 shownPivot_{0};
};

} // namespace tarn
