#include "app/panels/OutlineModel.h"

#include "app/Theme.h"
#include "io/QtText.h"

#include <QFont>

namespace tarn {
namespace {

std::vector<LayerId> layerIdsOf(const Map& map) {
    std::vector<LayerId> ids(map.layers.size());
    std::ranges::transform(map.layers, ids.begin(), &Layer::id);
    return ids;
}

QString iconNameOf(const SceneObject& object) {
    if (const Marker* marker = object.source->marker()) {
        return "marker-" + toQt(findField(*marker, "shape")->choices[static_cast<size_t>(marker->shape)]);
    }
    if (object.shell || object.source->cuts()) {
        return object.shell ? "room" : object.source->hatch() ? "hatch" : "doorway";
    }
    if (!object.source->entity()) {
        return std::holds_alternative<Light>(object.source->content) ? "light" : "box";
    }
    return object.reflective ? "mirror" : object.prefab->sprites.empty() ? "model" : "sprite";
}

} // namespace

OutlineModel::OutlineModel(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::activated, this, &OutlineModel::rebuild);
    connect(&workspace, &Workspace::changed, this, &OutlineModel::follow);
    rebuild();
}

void OutlineModel::setFilter(const QString& text) {
    filter_ = text.trimmed();
    rebuild();
}

std::optional<OutlineModel::Place> OutlineModel::placeOf(const Object* object) const {
    if (!object || (!filter_.isEmpty() && !toQt(displayName(*object)).contains(filter_, Qt::CaseInsensitive))) {
        return std::nullopt;
    }
    return Place(-workspace_.document().scene().layerIndex(object->layer), object->order);
}

int OutlineModel::rowAt(const Place& place) const {
    return static_cast<int>(std::ranges::lower_bound(rows_, place, {}, &Entry::place) - rows_.begin());
}

int OutlineModel::rowOf(const ObjectId& id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? -1 : rowAt(found->second);
}

void OutlineModel::rebuild() {
    const Map& map = workspace_.document().map();
    beginResetModel();
    layers_ = layerIdsOf(map);
    rows_.clear();
    places_.clear();
    const auto objects = map.objectsByLayer();
    for (int layer = static_cast<int>(objects.size()) - 1; layer >= 0; --layer) {
        if (!objects[layer].empty() || map.layers[layer].kind == LayerKind::Objects) {
            rows_.push_back({{-layer, std::numeric_limits<std::int64_t>::min()}, {}});
        }
        for (const Object* object : objects[layer]) {
            if (const std::optional<Place> place = placeOf(object)) {
                rows_.push_back({*place, object->id});
                places_.emplace(object->id, *place);
            }
        }
    }
    endResetModel();
}

void OutlineModel::follow(const Change& change) {
    const Map& map = workspace_.document().map();
    if (change.layers && layers_ != layerIdsOf(map)) {
        rebuild();
        return;
    }
    std::vector<int> gone;
    std::vector<Entry> come;
    for (const ObjectId& id : change.objects) {
        const auto old = places_.find(id);
        const std::optional<Place> place = placeOf(map.object(id));
        if (old != places_.end() && place == old->second) {
            continue;
        }
        if (old != places_.end()) {
            gone.push_back(rowAt(old->second));
            places_.erase(old);
        }
        if (place) {
            come.push_back({*place, id});
            places_.emplace(id, *place);
        }
    }
    if (gone.empty() && come.empty()) {
        if (!rows_.empty()) {
            emit dataChanged(index(0, Name), index(rowCount() - 1, Hidden));
        }
        return;
    }
    // One pass over the rows from the first that changes, however many do.
    beginResetModel();
    for (const int row : gone) {
        rows_[row].place.first = 1;
    }
    rows_.erase(std::remove_if(rows_.begin() + (gone.empty() ? std::ssize(rows_) : std::ranges::min(gone)),
                               rows_.end(), [](const Entry& entry) { return entry.place.first == 1; }),
                rows_.end());
    std::ranges::sort(come, {}, &Entry::place);
    const int first = come.empty() ? rowCount() : rowAt(come.front().place);
    const auto added = rows_.insert(rows_.end(), come.begin(), come.end());
    std::ranges::inplace_merge(rows_.begin() + first, added, rows_.end(), {}, &Entry::place);
    endResetModel();
}

QVariant OutlineModel::objectData(const Object& object, int column, int role) const {
    if (column == Name && role == Qt::DisplayRole) {
        return toQt(displayName(object));
    }
    if (role == Qt::ForegroundRole && object.hidden) {
        return theme::dimText;
    }
    if (role == Qt::DecorationRole) {
        return icon(column == Name     ? iconNameOf(*workspace_.document().scene().object(object.id))
                    : column == Locked ? (object.locked ? "locked" : "unlocked")
                                       : (object.hidden ? "hidden" : "shown"));
    }
    if (role == Qt::ToolTipRole && column != Name) {
        return column == Locked ? tr("Lock or unlock") : tr("Hide or show");
    }
    return {};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const Map& map = workspace_.document().map();
    if (const Object* object = map.object(objectAt(index.row()))) {
        return objectData(*object, index.column(), role);
    }
    if (role == Qt::DisplayRole && index.column() == Name) {
        const Layer& layer = *map.layer(layerAt(index.row()));
        return workspace_.document().scene().look(map.layerIndex(layer.id)).shown
                   ? toQt(layer.name)
                   : tr("%1 (hidden)").arg(toQt(layer.name));
    }
    if (role == Qt::FontRole) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return role == Qt::BackgroundRole   ? theme::window
           : role == Qt::ForegroundRole ? theme::dimText
                                        : QVariant();
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return objectAt(index.row()).empty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

} // namespace tarn
