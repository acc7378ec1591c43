#pragma once

#include "app/Workspace.h"
#include "model/NodeTree.h"

namespace tarn {

/// The definition that is being edited, as a private map with an object in the place of each node. The map's
/// own tools select and drag those, and what they do becomes an edit to the definition, in the map in front.
class StandIns : public QObject {
    Q_OBJECT

public:
    explicit StandIns(Workspace& workspace);

    /// Empty for none. Nodes stay selected by their names.
    void show(const Path& path);
    /// From now on, an edit that swaps the present file for this one, or back, is followed.
    void expectRename(const Path& to) { renames_.insert({path_, to}); }
    const Path& path() const { return path_; }
    /// Null if there is none, or it cannot be read.
    const DefinitionPtr& definition() const { return definition_; }
    Document& document() { return document_; }
    bool isDragging() const { return dragging_; }

    /// In the tree's order.
    NodeIndices selection() const;
    void select(const NodeIndices& nodes);
    /// Whether the next edits come from a key that is held down.
    void setRepeating(bool repeating) { repeating_ = repeating; }

signals:
    /// The definition, or something that it shows.
    void changed();
    /// The user has changed the selection.
    void chosen();
    void renamed();

private:
    void findInstance();
    Path successorAfter(const Change& change) const;
    void follow();
    NodeIndices selectionIn(const Definition& next) const;
    Edit standInsFor(const Definition& definition);
    Edit editOfDefinition() const;
    void forward();
    void commit();

    Workspace& workspace_;
    Path path_;
    std::set<std::set<Path>> renames_;
    ObjectId instance_; ///< Any one of them, in the map in front.
    Assets assets_;
    Document document_;
    DefinitionPtr definition_;
    /// Each stand-in as it was before the drag.
    std::vector<ObjectPtr> resting_;
    bool following_ = false;
    bool dragging_ = false;
    bool repeating_ = false;
};

} // namespace tarn
