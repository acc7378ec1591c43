#pragma once

#include "app/Workspace.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace tarn {

/// The layers, top first, with their visibility. They are dragged to reorder and double-clicked to rename.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions become its buttons.
    LayersPanel(Workspace& workspace, const QList<QAction*>& buttons);

    QSize sizeHint() const override { return {230, 190}; }

private:
    void refresh();
    void takeEdit(const QListWidgetItem* item);

    Workspace& workspace_;
    QListWidget* list_;
};

} // namespace tarn
