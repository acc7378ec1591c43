#pragma once

#include "app/panels/OutlineModel.h"

#include <QWidget>

class QTableView;

namespace tarn {

/// Lists the map's objects, and selects, locks and hides them.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    /// The actions make its context menu.
    OutlinePanel(Workspace& workspace, const QList<QAction*>& menu);

    QSize sizeHint() const override { return {230, 400}; }

signals:
    void frameRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSelection();
    void tellTable(std::span<const ObjectId> selection, bool scrolls);
    void takeSelection();
    void click(const QModelIndex& index);
    void toggle(const QModelIndex& index);

    Workspace& workspace_;
    OutlineModel model_;
    QTableView* table_;
    bool syncing_ = false;
    bool isTableBehind_ = false;
};

} // namespace tarn
