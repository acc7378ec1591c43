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

    /// As ObjectQuery reads it.
    void setFilter(const QString& text);
    /// Empty for a heading.
    const ObjectId& objectAt(int row) const { return entryAt(row).id; }
    LayerId layerAt(int row) const { return workspace_.document().map().layers[-entryAt(row).place.first].id; }
    /// -1 if it is not shown.
    int rowOf(const ObjectId& id) const;

    /// With no object to show it has none, not even headings.
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return Hidden + 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Minus the layer's index, then the object's order.
    using Place = std::pair<int, std::int64_t>;

    struct Entry {
        Place place;
        ObjectId id;
        const Object* object = nullptr; ///< Null for a heading.
    };

    void rebuild();
    void follow(const Change& change);
    struct Renewal {
        std::vector<int> changed; ///< The entries that kept their places.
        std::vector<int> left;
        std::vector<Entry> come;
    };
    /// Points the entries that stay at their new objects.
    Renewal renew(const Change& change);
    Place placeOf(const Object& object) const;
    /// -1 if no entry has it at the place that it has now.
    int entryOf(const Object& object) const;

    const Entry& entryAt(int row) const { return entries_[matches_ ? (*matches_)[row] : row]; }
    std::optional<std::vector<int>> search() const;
    QVariant objectData(const Object& object, int column, int role) const;

    Workspace& workspace_;
    QString filter_;
    std::vector<LayerId> layers_;
    std::vector<Entry> entries_;
    std::optional<std::vector<int>> matches_; ///< While there is a filter, the entries that are shown.
};

} // namespace tarn
