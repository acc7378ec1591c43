#pragma once

#include "app/Workspace.h"

#include <QWidget>

class QTreeWidgetItem;

namespace tarn {

/// The layers, top first, under their groups. They are dragged to reorder and double-clicked to rename.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions become its buttons, and its context menu.
    LayersPanel(Workspace& workspace, const QList<QAction*>& buttons, const QList<QAction*>& menu);

    QSize sizeHint() const override { return {230, 190}; }

private:
    class Tree;

    void refresh();
    void rebuild();
    void takeEdit(const QTreeWidgetItem* item);
    void click(const QTreeWidgetItem* item, int column);

    Workspace& workspace_;
    Tree* tree_;
    /// Each layer's id and group, as the items were made for them.
    std::vector<std::pair<LayerId, std::optional<LayerId>>> shape_;
    std::unordered_map<LayerId, QTreeWidgetItem*> items_;
};

} // namespace tarn
