#include "app/panels/HistoryPanel.h"

#include "app/Theme.h"
#include "app/panels/EmptyNote.h"

#include <QScopedValueRollback>

namespace tarn {

class HistoryPanel::Steps : public QAbstractListModel {
public:
    Steps(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), workspace_(workspace) {}

    void follow() {
        beginResetModel();
        first_ = workspace_.document().forgottenSteps();
        const int steps = stack().count();
        rows_ = steps == 0 ? 0 : steps - first_ + 1;
        endResetModel();
    }

    QModelIndex current() const { return index(stack().index() - first_); }
    int stepsDoneAt(const QModelIndex& index) const { return first_ + index.row(); }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const int done = stepsDoneAt(index);
        if (role == Qt::DisplayRole) {
            const QString name = index.row() > 0 ? stack().text(done - 1)
                                 : done == 0     ? HistoryPanel::tr("As opened")
                                                 : HistoryPanel::tr("As far back as is kept");
            return done > 0 && done == stack().cleanIndex() ? HistoryPanel::tr("%1  (saved)").arg(name) : name;
        }
        return role == Qt::ForegroundRole && done > stack().index() ? theme().dimText : QVariant();
    }

    bool isFollowing = false;

private:
    const QUndoStack& stack() const { return workspace_.document().undoStack(); }

    const Workspace& workspace_;
    int first_ = 0;
    int rows_ = 0;
};

HistoryPanel::HistoryPanel(Workspace& workspace) {
    auto* steps = new Steps(workspace, this);
    setAccessibleName(tr("History"));
    setModel(steps);
    setUniformItemSizes(true);
    setSpacing(1);
    addEmptyNote(this, tr("Each change will be listed here. Click one to go back to it."));

    connect(&workspace, &Workspace::stateChanged, this, [this, steps] {
        if (!steps->isFollowing) {
            const QScopedValueRollback guard(steps->isFollowing, true);
            steps->follow();
            selectionModel()->setCurrentIndex(steps->current(), QItemSelectionModel::ClearAndSelect);
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, steps, &workspace](const QItemSelection& chosen) {
                if (!steps->isFollowing && !chosen.isEmpty()) {
                    const QScopedValueRollback guard(steps->isFollowing, true);
                    workspace.document().goToStep(steps->stepsDoneAt(chosen.front().topLeft()));
                    viewport()->update();
                }
            });
}

} // namespace tarn
