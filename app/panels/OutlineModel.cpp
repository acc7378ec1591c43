#include "app/panels/OutlineModel.h"

#include "app/Theme.h"
#include "app/panels/ObjectQuery.h"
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
    return object.reflective                  ? "mirror"
           : !object.prefab->surfaces.empty() ? "model"
           : object.prefab->sprites.empty()   ? "light"
                                              : "sprite";
}

} // namespace

OutlineModel::OutlineModel(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::activated, this, &OutlineModel::rebuild);
    connect(&workspace, &Workspace::changed, this, &OutlineModel::follow);
    rebuild();
}

void OutlineModel::setFilter(const QString& text) {
    beginResetModel();
    filter_ = text;
    matches_ = search();
    endResetModel();
}

std::optional<std::vector<int>> OutlineModel::search() const {
    const ObjectQuery query(filter_, workspace_.assets());
    if (query.isEmpty()) {
        return std::nullopt;
    }
    std::vector<int> found;
    std::optional<int> heading; // That is not shown yet.
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (entries_[index].id.empty()) {
            heading = index;
        } else if (query.matches(*entries_[index].object)) {
            if (heading) {
                found.push_back(*std::exchange(heading, std::nullopt));
            }
            found.push_back(index);
        }
    }
    return found;
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || workspace_.document().map().objects.empty()
               ? 0
               : static_cast<int>(matches_ ? matches_->size() : entries_.size());
}

OutlineModel::Place OutlineModel::placeOf(const Object& object) const {
    return {-workspace_.document().scene().layerIndex(object.layer), object.order};
}

int OutlineModel::entryOf(const Object& object) const {
    const auto alike = std::ranges::equal_range(entries_, placeOf(object), {}, &Entry::place);
    const auto found = std::ranges::find(alike, object.id, &Entry::id);
    return found == alike.end() ? -1 : static_cast<int>(found - entries_.begin());
}

int OutlineModel::rowOf(const ObjectId& id) const {
    const Object* object = workspace_.document().map().object(id);
    const int entry = object ? entryOf(*object) : -1;
    if (!matches_) {
        return entry;
    }
    const auto row = std::ranges::lower_bound(*matches_, entry);
    return row != matches_->end() && *row == entry ? static_cast<int>(row - matches_->begin()) : -1;
}

void OutlineModel::rebuild() {
    const Map& map = workspace_.document().map();
    beginResetModel();
    layers_ = layerIdsOf(map);
    entries_.clear();
    entries_.reserve(map.objects.size() * 5 / 4 + map.layers.size()); // With room for what is added.
    const auto objects = map.objectsByLayer();
    for (int layer = static_cast<int>(objects.size()) - 1; layer >= 0; --layer) {
        if (!objects[layer].empty() || map.layers[layer].kind == LayerKind::Objects) {
            entries_.push_back({{-layer, std::numeric_limits<std::int64_t>::min()}, {}});
        }
        for (const Object* object : objects[layer]) {
            entries_.push_back({{-layer, object->order}, object->id, object});
        }
    }
    matches_ = search();
    endResetModel();
}

OutlineModel::Renewal OutlineModel::renew(const Change& change) {
    Renewal renewal;
    std::vector<std::tuple<Place, const Object*, const Object*>> replaced;
    for (const auto& [former, object] : change.versions) {
        if (former) {
            replaced.emplace_back(placeOf(*former), former, object);
        } else if (object) {
            renewal.come.push_back({placeOf(*object), object->id, object});
        }
    }
    std::ranges::sort(replaced); // Each search then passes where the last did.
    for (const auto& [place, former, object] : replaced) {
        const int entry = entryOf(*former);
        const bool stays = object && placeOf(*object) == place;
        entries_[entry].object = stays ? object : nullptr;
        (stays ? renewal.changed : renewal.left).push_back(entry);
        if (object && !stays) {
            renewal.come.push_back({placeOf(*object), object->id, object});
        }
    }
    return renewal;
}

void OutlineModel::follow(const Change& change) {
    if (change.layers && layers_ != layerIdsOf(workspace_.document().map())) {
        rebuild();
        return;
    }
    auto [changed, left, come] = renew(change);
    const ObjectQuery query(filter_, workspace_.assets());
    const auto flips = [&](int entry) {
        return query.matches(*entries_[entry].object) != std::ranges::binary_search(*matches_, entry);
    };
    const bool touchesAll = change.layers || change.files || !change.shared.empty();
    if (left.empty() && come.empty() &&
        (!matches_ || (change.shared.empty() && !change.files && std::ranges::none_of(changed, flips)))) {
        // Drawing every row again would take as long as the rest of a drag's step.
        if (const int row = touchesAll || changed.size() != 1 ? -1 : rowOf(entries_[changed.front()].id);
            row >= 0) {
            for (const int column : {Name, Locked, Hidden}) {
                emit dataChanged(index(row, column), index(row, column));
            }
        } else if (rowCount() > 0 && (touchesAll || !changed.empty())) {
            emit dataChanged(index(0, Name), index(rowCount() - 1, Hidden));
        }
        return;
    }

    // One pass over the rows, however many change.
    beginResetModel();
    if (!left.empty()) {
        const auto gone =
            std::ranges::remove_if(entries_.begin() + std::ranges::min(left), entries_.end(),
                                   [](const Entry& entry) { return !entry.object && !entry.id.empty(); });
        entries_.erase(gone.begin(), gone.end());
    }
    std::ranges::sort(come, {}, &Entry::place);
    const auto added = entries_.insert(entries_.end(), come.begin(), come.end());
    if (!come.empty()) {
        std::ranges::inplace_merge(
            std::ranges::upper_bound(entries_.begin(), added, come.front().place, {}, &Entry::place), added,
            entries_.end(), {}, &Entry::place);
    }
    matches_ = search();
    endResetModel();
}

QVariant OutlineModel::objectData(const Object& object, int column, int role) const {
    if (column == Name && role == Qt::DisplayRole) {
        const std::string group = object.group.substr(0, object.group.find('#'));
        return toQt(group.empty() ? displayName(object) : displayName(object) + "  ·  " + group);
    }
    if (role == Qt::ForegroundRole && object.hidden) {
        return theme().dimText;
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
    return role == Qt::BackgroundRole   ? theme().window
           : role == Qt::ForegroundRole ? theme().dimText
                                        : QVariant();
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return objectAt(index.row()).empty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

} // namespace tarn
