#pragma once

#include "app/dialogs/PictureView.h"
#include "model/Image.h"

#include <QImage>

namespace tarn {

/// Shows a sheet, on which a click or a drag picks a sprite's rect, and the dot is dragged to set its pivot.
class SheetView : public PictureView {
    Q_OBJECT

public:
    explicit SheetView(ImagePtr image);

    PixelRect spriteRect() const { return rect_; }
    vec2 pivot() const { return pivot_; }
    void setSprite(PixelRect rect, vec2 pivot);
    /// With a size, picking goes by cells rather than by patches of pixels.
    void setCells(ivec2 size, int spacing);

    ivec2 cellSize() const { return cell_; }
    int spacing() const { return spacing_; }

signals:
    void picked();

protected:
    void paintOver(QPainter& painter) override;
    void press(const QMouseEvent& event) override;
    void moveTo(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;

private:
    enum class Gesture { None, Click, Rect, Pivot };

    PixelRect unitAt(QPointF point) const;
    bool isOnPivot(QPointF point) const;
    void pick(const PixelRect& rect);

    ImagePtr image_;

    PixelRect rect_;
    vec2 pivot_{0};
    ivec2 cell_{0};
    int spacing_ = 0;

    Gesture gesture_ = Gesture::None;
    QPointF press_;
};

} // namespace tarn
