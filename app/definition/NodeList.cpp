#include "app/definition/NodeList.h"

#include "app/Theme.h"
#include "app/commands/BuiltIns.h"
#include "app/panels/EmptyNote.h"
#include "io/QtText.h"
#include "model/Overloaded.h"

#include <QFile>
#include <QMimeData>
#include <QScopedValueRollback>

namespace tarn {
namespace {

const QString selectedNodesMimeType = "application/x-tarn-selected-nodes";

QIcon iconOfNode(const Node& node) {
    const auto ofMesh = [&](const Mesh& mesh) {
        return mesh.src.empty() ? shapeIcon(findField(node, "shape")->choices[static_cast<size_t>(mesh.shape)])
                                : icon("model");
    };
    return std::visit(Overloaded{ofMesh, [&](const auto&) { return icon(toQt(kindName(node))); }},
                      node.content);
}

} // namespace

QIcon shapeIcon(std::string_view shape) {
    return icon(QFile::exists(":/icons/" + toQt(shape) + ".svg") ? toQt(shape) : "box");
}

NodeList::NodeList(StandIns& standIns) : standIns_(standIns) {
    setAccessibleName(tr("Nodes"));
    setHeaderHidden(true);
    setIndentation(16);
    setIconSize({20, 20});
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragDrop);
    setContextMenuPolicy(Qt::CustomContextMenu);
    addEmptyNote(this, tr("Add a light or a shape above, or drop models and images here."));

    connect(&standIns, &StandIns::changed, this, &NodeList::showNodes);
    connect(&standIns, &StandIns::chosen, this, &NodeList::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!showing_) {
            const QScopedValueRollback guard(showing_, true);
            NodeIndices nodes;
            for (const QTreeWidgetItem* item : selectedItems()) {
                nodes.push_back(indexOf(item));
            }
            standIns_.select(nodes);
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!showing_) {
            emit renamed(indexOf(item), item->text(0).trimmed().toStdString());
        }
    });
}

size_t NodeList::indexOf(const QTreeWidgetItem* item) const {
    return std::ranges::find(items_, item) - items_.begin();
}

void NodeList::rename() {
    if (const NodeIndices selection = standIns_.selection(); !selection.empty()) {
        editItem(items_[selection.front()]);
    }
}

void NodeList::showNodes() {
    const MeshTree none;
    const MeshTree& tree = standIns_.definition() ? standIns_.definition()->tree : none;
    const std::vector<PlacedNode> placed = placedNodes(tree);
    const bool wasShowing = std::exchange(showing_, true);
    // Rows are kept while the shape is, and with them what is folded.
    if (const std::vector<int> depths = nodeDepths(tree.nodes); std::exchange(depths_, depths) != depths) {
        clear();
        items_.clear();
        for (const PlacedNode& one : placed) {
            auto* item =
                new QTreeWidgetItem(one.place.parent ? items_[*one.place.parent] : invisibleRootItem());
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            items_.push_back(item);
        }
        expandAll();
    }
    for (size_t index = 0; index < placed.size(); ++index) {
        const Node& node = *placed[index].node;
        const Value src = attribute(node, "src");
        items_[index]->setText(0, toQt(node.name.empty() ? kindName(node) : std::string_view(node.name)));
        items_[index]->setIcon(0, iconOfNode(node));
        items_[index]->setToolTip(
            0, std::holds_alternative<Path>(src) ? plainTip(toQt(std::get<Path>(src).fileName())) : QString());
    }
    showing_ = wasShowing;
    showSelection();
}

void NodeList::showSelection() {
    if (showing_) {
        return;
    }
    const QScopedValueRollback guard(showing_, true);
    const NodeIndices selection = standIns_.selection();
    for (size_t index = 0; index < items_.size(); ++index) {
        items_[index]->setSelected(std::ranges::binary_search(selection, index));
    }
    if (!selection.empty() && (!currentItem() || !currentItem()->isSelected())) {
        setCurrentItem(items_[selection.front()], 0, QItemSelectionModel::NoUpdate);
    }
}

QStringList NodeList::mimeTypes() const {
    return {selectedNodesMimeType, builtInMimeType, "text/uri-list"};
}

QMimeData* NodeList::mimeData(const QList<QTreeWidgetItem*>& /*items*/) const {
    auto* dragged = new QMimeData;
    dragged->setData(selectedNodesMimeType, QByteArray::number(QCoreApplication::applicationPid()));
    return dragged;
}

bool NodeList::dropMimeData(QTreeWidgetItem* parent, int row, const QMimeData* what,
                            Qt::DropAction /*action*/) {
    const NodePlace place{parent ? std::optional(indexOf(parent)) : std::nullopt, static_cast<size_t>(row)};
    if (what->data(selectedNodesMimeType).toLongLong() == QCoreApplication::applicationPid()) {
        emit selectionDropped(place);
    } else {
        emit dropped(*what, place);
    }
    return true;
}

} // namespace tarn
