#pragma once

#include "app/dialogs/PictureView.h"

class QScrollBar;

namespace tarn {

/// A picture in a narrow panel: it keeps its zoom as the panel changes size, cannot be panned out of sight, and
/// has scroll bars.
class ScrolledPicture : public PictureView {
    Q_OBJECT

public:
    ScrolledPicture();

    /// Scrolls until the middle of a part of the picture is in sight.
    void reveal(const PixelRect& part);

protected:
    void setView(qreal zoom, QPointF origin) override;
    void fit() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::array<QScrollBar*, 2> bars_;
    int wheelRemainder_ = 0;
};

} // namespace tarn
