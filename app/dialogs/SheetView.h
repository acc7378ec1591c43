#pragma once

#include "app/dialogs/PictureView.h"
#include "model/Definition.h"
#include "model/Sheet.h"

#include <QImage>

namespace tarn {

/// Shows a sheet cut into cells or figures, which a click or a drag picks, and the frames that were picked.
class SheetView : public PictureView {
    Q_OBJECT

public:
    SheetView();

    void setSheet(ImagePtr sheet);
    const Image& sheet() const { return *sheet_; }
    /// With none, it is cut by transparency.
    void setGrid(std::optional<SheetGrid> grid);
    const std::optional<SheetGrid>& grid() const { return grid_; }
    /// The cells or the figures that the area touches, less the empty ones.
    std::vector<PixelRect> piecesIn(const PixelRect& area) const;

    /// With their rects and pivots spelled out. Those of an animation are numbered.
    void showFrames(std::vector<Frame> frames, bool isAnimation);
    /// The next click gives a pixel, and picks nothing.
    void askForPixel(bool asks);

signals:
    /// A cell or a figure.
    void clicked(const tarn::PixelRect& piece);
    void rightClicked(tarn::ivec2 pixel);
    /// These two come on each move of a drag, and are from where that began.
    void areaDragged(const tarn::PixelRect& area, bool adds);
    void pivotDragged(tarn::vec2 by);
    void dragEnded(bool keeps);
    void pixelGiven(tarn::ivec2 pixel);

protected:
    void paintOver(QPainter& painter) override;
    void press(const QMouseEvent& event) override;
    void moveTo(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Gesture { None, Click, Area, Pivot };

    ivec2 pixelAt(QPointF point) const;
    PixelRect unitAt(QPointF point) const;
    PixelRect pieceAt(QPointF point) const;
    QPointF footOf(const Frame& frame) const { return toWidget(vec2(frame.rect->start()) + *frame.pivot); }
    bool isOnPivot(QPointF point) const;
    void paintCuts(QPainter& painter) const;
    void paintFrames(QPainter& painter) const;

    ImagePtr sheet_;
    std::vector<PixelRect> islands_;
    std::optional<SheetGrid> grid_;
    std::vector<Frame> frames_;
    bool isAnimation_ = false;
    bool asksForPixel_ = false;

    Gesture gesture_ = Gesture::None;
    QPointF press_;
    PixelRect pointedAt_;
};

} // namespace tarn
