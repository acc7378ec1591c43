#include "app/panels/LayersPanel.h"

#include "app/Theme.h"
#include "app/commands/MapCommands.h"
#include "io/QtText.h"

#include <QListWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace tarn {

LayersPanel::LayersPanel(Workspace& workspace, const QList<QAction*>& buttons)
    : workspace_(workspace), list_(new QListWidget) {
    list_->setAccessibleName(tr("Layers"));
    list_->setProperty("eyes", true);
    list_->setIconSize({18, 18});
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->addActions(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(bar);

    const auto focus = [this](const QListWidgetItem* item) {
        if (item) {
            workspace_.document().focusOnLayer(item->data(Qt::UserRole).toInt());
        }
    };
    connect(list_, &QListWidget::itemPressed, this, focus);
    connect(list_, &QListWidget::itemSelectionChanged, this,
            [=, this] { focus(list_->selectedItems().value(0)); });
    connect(list_, &QListWidget::itemChanged, this, &LayersPanel::takeEdit);
    // Queued, so that the list has finished its drop before it is refreshed.
    connect(
        list_->model(), &QAbstractItemModel::rowsMoved, this,
        [this] { moveLayer(workspace_.document(), list_->count() - 1 - list_->currentRow()); },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::activated, this, &LayersPanel::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &LayersPanel::refresh);
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.layers) {
            refresh();
        }
    });
    refresh();
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(list_);
    const Document& document = workspace_.document();
    const std::vector<Layer>& layers = document.map().layers;
    while (list_->count() > std::ssize(layers)) {
        delete list_->item(list_->count() - 1);
    }
    for (int row = 0; row < std::ssize(layers); ++row) {
        const Layer& layer = layers[layers.size() - 1 - row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        if (const QString iconName = layer.kind == LayerKind::Reflection ? "water"
                                     : layer.kind == LayerKind::Shadow   ? "shadow"
                                                                         : "layer";
            item->data(Qt::UserRole + 1) != iconName) {
            item->setData(Qt::UserRole + 1, iconName);
            item->setIcon(icon(iconName));
            item->setSizeHint({0, fontMetrics().height() + 10});
            item->setFlags(item->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
        }
        item->setText(toQt(layer.name));
        item->setData(Qt::UserRole, layer.id);
        item->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
        if (&layer == document.currentLayer()) {
            list_->setCurrentItem(item);
        }
    }
}

void LayersPanel::takeEdit(const QListWidgetItem* item) {
    Document& document = workspace_.document();
    const Layer& layer = *document.map().layer(item->data(Qt::UserRole).toInt());
    const bool visible = item->checkState() == Qt::Checked;
    const QString name = visible == layer.visible ? tr("Rename layer")
                         : visible                ? tr("Show layer")
                                                  : tr("Hide layer");
    document.apply(name, changeLayer(document.map(), layer.id, [&](Layer& changed) {
                       changed.name = item->text().toStdString();
                       changed.visible = visible;
                   }));
}

} // namespace tarn
