#pragma once

#include "app/Workspace.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tarn {

/// The chosen tiles, or the chosen terrain's own. If the first has frames, it plays those.
class TilePreview : public QWidget {
    Q_OBJECT

public:
    explicit TilePreview(const Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& workspace_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
};

} // namespace tarn
