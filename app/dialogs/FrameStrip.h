#pragma once

#include "app/dialogs/SpritePreview.h"

class QLabel;
class QListWidget;
class QSpinBox;

namespace tarn {

/// An animation's frames in a row, where they are timed, reordered and removed.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    using Revision = std::function<void(std::vector<Frame>&)>;

    FrameStrip();

    void showFrames(const std::vector<FramePicture>& frames);
    /// In order.
    std::vector<int> selection() const;
    void select(const std::vector<int>& rows);

signals:
    void selectionChanged();
    void revised(const tarn::FrameStrip::Revision& revision);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The selection or, with none, all.
    std::vector<int> timedRows() const;
    void moveSelectionBy(int places);
    void removeSelection();

    QListWidget* list_;
    QLabel* timeLabel_;
    QSpinBox* time_;
    std::vector<QAction*> selectionActions_;
    int draggedFrom_ = -1;
};

} // namespace tarn
