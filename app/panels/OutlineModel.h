#pragma once

#include "app/Workspace.h"

#include <QAbstractTableModel>

namespace tarn {

/// The objects in file order under a heading for each layer, top layer first. It is a flat table rather than a
/// tree, because a tree view lays out every row after any change.
class OutlineModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Locked, Hidden };

    explicit OutlineModel(Workspace& workspace);

    /// Keeps the objects whose names hold the text.
    void setFilter(const QString& text);
    /// Empty for a heading.
    const ObjectId& objectAt(int row) const { return rows_[row].id; }
    LayerId layerAt(int row) const { return workspace_.document().map().layers[-rows_[row].place.first].id; }
    /// -1 if it is not shown.
    int rowOf(const ObjectId& id) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return Hidden + 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Minus the layer's index, then the object's order.
    using Place = std::pair<int, std::int64_t>;

    struct Entry {
        Place place;
        ObjectId id;
    };

    void rebuild();
    void follow(const Change& change);
    std::optional<Place> placeOf(const Object* object) const;
    int rowAt(const Place& place) const;
    QVariant objectData(const Object& object, int column, int role) const;

    Workspace& workspace_;
    QString filter_;
    std::vector<LayerId> layers_;
    std::vector<Entry> rows_;
    std::unordered_map<ObjectId, Place> places_;
};

} // namespace tarn
