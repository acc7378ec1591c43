#pragma once

#include "app/definition/StandIns.h"

#include <QTreeWidget>

namespace tarn {

/// The mesh tree as a tree. It changes nothing itself: it says what was dropped or renamed.
class NodeList : public QTreeWidget {
    Q_OBJECT

public:
    explicit NodeList(StandIns& standIns);

    QSize sizeHint() const override { return {190, 300}; }
    void rename();

signals:
    void selectionDropped(tarn::NodePlace place);
    /// Files, or a built-in.
    void dropped(const QMimeData& what, tarn::NodePlace place);
    void renamed(size_t node, const std::string& name);

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    bool dropMimeData(QTreeWidgetItem* parent, int row, const QMimeData* what, Qt::DropAction action) override;
    /// Qt would take the rows out after a move.
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

private:
    void showNodes();
    void showSelection();
    size_t indexOf(const QTreeWidgetItem* item) const;

    StandIns& standIns_;
    /// In the order of flattenedNodes.
    std::vector<QTreeWidgetItem*> items_;
    std::vector<int> depths_;
    bool showing_ = false;
};

/// For a shape, by its name in the table of attributes.
QIcon shapeIcon(std::string_view shape);

} // namespace tarn
