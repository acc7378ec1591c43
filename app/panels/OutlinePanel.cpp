#include "app/panels/OutlinePanel.h"

#include "app/panels/EmptyNote.h"
#include "app/panels/SearchField.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tarn {
namespace {

/// Shows the document's selection, whatever the table has been told of it.
class SelectionDelegate : public QStyledItemDelegate {
public:
    SelectionDelegate(const Workspace& workspace, const OutlineModel& model, QObject* parent)
        : QStyledItemDelegate(parent), workspace_(workspace), model_(model) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_Selected,
                              workspace_.document().isSelected(model_.objectAt(index.row())));
    }

private:
    const Workspace& workspace_;
    const OutlineModel& model_;
};

} // namespace

OutlinePanel::OutlinePanel(Workspace& workspace, const QList<QAction*>& menu)
    : workspace_(workspace), model_(workspace), table_(new QTableView) {
    table_->setAccessibleName(tr("Outline"));
    table_->setModel(&model_);
    table_->setItemDelegate(new SelectionDelegate(workspace, model_, this));
    table_->installEventFilter(this);
    table_->viewport()->installEventFilter(this);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(menu);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* columns = table_->horizontalHeader();
    columns->hide();
    columns->setMinimumSectionSize(0);
    columns->setDefaultSectionSize(24);
    columns->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);

    const QString advice = tr("Drag something from Assets or Definitions onto the map, and it is listed here.");
    QLabel* note = addEmptyNote(table_, advice);
    QLineEdit* search = addSearchField(this, table_, tr("Search objects"));
    const QString ways = tr("Search by name, class, definition, flag or property. To narrow it, try def:oak, "
                            "flag:unlit or team=red.");
    search->setToolTip(plainTip(ways));
    connect(search, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        note->setText(text.isEmpty() ? advice : tr("Nothing matches.") + ' ' + ways);
        model_.setFilter(text);
    });
    connect(&workspace, &Workspace::activated, search, &QLineEdit::clear);
    connect(&workspace, &Workspace::selectionChanged, this, &OutlinePanel::showSelection);
    connect(&model_, &QAbstractItemModel::modelReset, this, &OutlinePanel::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinePanel::takeSelection);
    connect(table_, &QTableView::clicked, this, &OutlinePanel::click);
    connect(table_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == OutlineModel::Name) {
            emit frameRequested();
        }
    });
}

bool OutlinePanel::eventFilter(QObject* watched, QEvent* event) {
    // The table would select the row of a lock or an eye first.
    if (watched == table_->viewport() &&
        (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)) {
        const auto& press = *static_cast<QMouseEvent*>(event);
        if (const QModelIndex index = table_->indexAt(press.position().toPoint());
            press.button() == Qt::LeftButton && index.column() > OutlineModel::Name &&
            !model_.objectAt(index.row()).empty()) {
            toggle(index);
            return true;
        }
    }

    if ((event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) &&
        std::exchange(isTableBehind_, false)) {
        tellTable(workspace_.document().selection(), false);
    }
    return false;
}

void OutlinePanel::showSelection() {
    if (syncing_) {
        return;
    }
    // Qt is slow to track thousands of runs, so it hears of them only when a click or a key may build on them.
    constexpr size_t mostAtOnce = 200;
    const std::span<const ObjectId> selection = workspace_.document().selection();
    isTableBehind_ = selection.size() > mostAtOnce;
    tellTable(isTableBehind_ ? selection.first(1) : selection, true);
}

void OutlinePanel::tellTable(std::span<const ObjectId> selection, bool scrolls) {
    const QScopedValueRollback guard(syncing_, true);
    std::vector<int> rows;
    for (const ObjectId& id : selection) {
        if (const int row = model_.rowOf(id); row >= 0) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto gap = std::adjacent_find(first, rows.end(), [](int a, int b) { return b != a + 1; });
        const auto last = gap == rows.end() ? gap - 1 : gap;
        runs.append({model_.index(*first, OutlineModel::Name), model_.index(*last, OutlineModel::Hidden)});
        first = last + 1;
    }
    // Comparing two large selections takes Qt a time that grows with their product.
    const QModelIndex current = table_->currentIndex();
    table_->selectionModel()->reset();
    {
        const QSignalBlocker quiet(table_->selectionModel());
        table_->selectionModel()->select(runs, QItemSelectionModel::Select);
        if (!scrolls) {
            table_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        }
    }
    if (!rows.empty() && scrolls) {
        table_->selectionModel()->setCurrentIndex(model_.index(rows.front(), OutlineModel::Name),
                                                  QItemSelectionModel::NoUpdate);
    }
    table_->viewport()->update();
}

void OutlinePanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<ObjectId> ids;
    for (const QItemSelectionRange& run : table_->selectionModel()->selection()) {
        for (int row = run.top(); row <= run.bottom(); ++row) {
            ids.push_back(model_.objectAt(row));
        }
    }
    workspace_.document().select(ids);
}

void OutlinePanel::click(const QModelIndex& index) {
    if (model_.objectAt(index.row()).empty()) {
        workspace_.document().focusOnLayer(model_.layerAt(index.row()));
    } else if (index.column() == OutlineModel::Name) {
        takeSelection();
    }
}

/// With the rest of the selection, if it is in that.
void OutlinePanel::toggle(const QModelIndex& index) {
    Document& document = workspace_.document();
    const ObjectId id = model_.objectAt(index.row());
    const bool locks = index.column() == OutlineModel::Locked;
    bool Object::* state = locks ? &Object::locked : &Object::hidden;
    const bool now = !(document.map().object(id)->*state);
    document.apply(locks ? tr("Lock or unlock") : tr("Hide or show"),
                   changeObjects(document.map(),
                                 document.isSelected(id) ? document.selection() : std::vector{id},
                                 [&](Object& changed) { changed.*state = now; }));
}

} // namespace tarn
