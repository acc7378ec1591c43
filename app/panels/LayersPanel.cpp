#include "app/panels/LayersPanel.h"

#include "app/Theme.h"
#include "app/commands/LayerCommands.h"
#include "io/QtText.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QToolBar>
#include <QTreeWidget>

namespace tarn {
namespace {

enum LayerColumn { NameColumn, LockColumn, EyeColumn };

LayerId layerIdOf(const QTreeWidgetItem* item) {
    return item->data(NameColumn, Qt::UserRole).toInt();
}

/// Setting an icon repaints the row even if it is the same one.
void showIcon(QTreeWidgetItem* item, int column, const QString& name) {
    if (item->data(column, Qt::UserRole + 1) != name) {
        item->setData(column, Qt::UserRole + 1, name);
        item->setIcon(column, icon(name));
    }
}

} // namespace

class LayersPanel::Tree : public QTreeWidget {
public:
    explicit Tree(Workspace& workspace) : workspace_(workspace) {}

protected:
    /// The map moves the layer, and the tree follows.
    void dropEvent(QDropEvent* event) override {
        const QTreeWidgetItem* target = itemAt(event->position().toPoint());
        const DropIndicatorPosition where = dropIndicatorPosition();
        event->setDropAction(Qt::IgnoreAction);
        event->accept();
        setState(NoState);
        Document& document = workspace_.document();
        std::vector<Layer> others = document.map().layers;
        takeLayer(others, document.map().layerIndex(document.currentLayer()->id));
        const auto found = target ? std::ranges::find(others, layerIdOf(target), &Layer::id) : others.end();
        if (target && found == others.end()) {
            return;
        }
        LayerSlot slot = target ? slotOf(others, static_cast<int>(found - others.begin())) : LayerSlot();
        if (target &&
            (where == OnItem || (where == BelowItem && target->isExpanded() && target->childCount() > 0))) {
            slot = {found->id, childCount(others, found->id)};
        } else if (target && where == AboveItem) {
            ++slot.position;
        }
        QMetaObject::invokeMethod(this, [&document, slot] { moveLayer(document, slot); }, Qt::QueuedConnection);
    }

private:
    Workspace& workspace_;
};

LayersPanel::LayersPanel(Workspace& workspace, const QList<QAction*>& buttons, const QList<QAction*>& menu)
    : workspace_(workspace), tree_(new Tree(workspace)) {
    tree_->setAccessibleName(tr("Layers"));
    tree_->setColumnCount(EyeColumn + 1);
    tree_->setHeaderHidden(true);
    tree_->setIconSize({18, 18});
    tree_->setIndentation(14);
    tree_->setDragDropMode(QAbstractItemView::InternalMove);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions(menu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(0);
    tree_->header()->setDefaultSectionSize(24);
    tree_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->setStyleSheet("QToolButton { padding: 1px; }"); // So that all of them fit a narrow dock.
    bar->addActions(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tree_);
    column->addWidget(bar);

    const auto focus = [this](const QTreeWidgetItem* item) {
        if (item) {
            workspace_.document().focusOnLayer(layerIdOf(item));
        }
    };
    connect(tree_, &QTreeWidget::itemPressed, this, focus);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this,
            [=, this] { focus(tree_->selectedItems().value(0)); });
    connect(tree_, &QTreeWidget::itemChanged, this, &LayersPanel::takeEdit);
    connect(tree_, &QTreeWidget::itemClicked, this, &LayersPanel::click);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int place) {
        place == NameColumn ? tree_->editItem(item) : click(item, place);
    });
    connect(&workspace, &Workspace::activated, this, &LayersPanel::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &LayersPanel::refresh);
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.layers) {
            refresh();
        }
    });
    refresh();
}

void LayersPanel::rebuild() {
    std::set<LayerId> folded;
    for (const auto& [id, item] : std::exchange(items_, {})) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            folded.insert(id);
        }
    }
    tree_->clear();
    for (const auto& [id, parent] : shape_) {
        QTreeWidgetItem* item = items_[id] = new QTreeWidgetItem;
        (parent ? items_.at(*parent) : tree_->invisibleRootItem())->insertChild(0, item);
        item->setData(NameColumn, Qt::UserRole, id);
        item->setSizeHint(NameColumn, {0, fontMetrics().height() + 10});
        item->setToolTip(LockColumn, tr("Lock or unlock"));
        item->setToolTip(EyeColumn, tr("Hide or show"));
        item->setExpanded(!folded.contains(id));
    }
    tree_->setRootIsDecorated(
        std::ranges::any_of(shape_, [](const auto& entry) { return entry.second.has_value(); }));
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(tree_);
    const Document& document = workspace_.document();
    const std::vector<Layer>& layers = document.map().layers;
    decltype(shape_) shape;
    for (const Layer& layer : layers) {
        shape.emplace_back(layer.id, layer.parent);
    }
    if (std::exchange(shape_, shape) != shape) {
        rebuild();
    }
    for (int index = 0; const Layer& layer : layers) {
        constexpr std::array icons{"layer", "water", "shadow", "tile-layer", "image-layer", "group"};
        constexpr Qt::ItemFlags flags =
            Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
        QTreeWidgetItem* item = items_.at(layer.id);
        if (const Qt::ItemFlags own = layer.kind == LayerKind::Group ? flags | Qt::ItemIsDropEnabled : flags;
            own != item->flags()) {
            item->setFlags(own);
        }
        item->setText(NameColumn, toQt(layer.name));
        item->setForeground(NameColumn, document.scene().look(index++).shown ? QBrush() : theme().dimText);
        showIcon(item, NameColumn, icons[static_cast<size_t>(layer.kind)]);
        showIcon(item, LockColumn, layer.locked ? "locked" : "unlocked");
        showIcon(item, EyeColumn, layer.visible ? "eye" : "hidden");
        if (&layer == document.currentLayer() && (item != tree_->currentItem() || !item->isSelected())) {
            tree_->setCurrentItem(item);
        }
    }
}

void LayersPanel::takeEdit(const QTreeWidgetItem* item) {
    Document& document = workspace_.document();
    document.apply(tr("Rename layer"), changeLayer(document.map(), layerIdOf(item), [&](Layer& changed) {
                       changed.name = item->text(NameColumn).toStdString();
                   }));
}

void LayersPanel::click(const QTreeWidgetItem* item, int column) {
    if (column != NameColumn) {
        Document& document = workspace_.document();
        bool Layer::* state = column == LockColumn ? &Layer::locked : &Layer::visible;
        document.apply(item->toolTip(column), changeLayer(document.map(), layerIdOf(item), [&](Layer& changed) {
                           changed.*state = !(changed.*state);
                       }));
    }
}

} // namespace tarn
