#pragma once

#include "model/scene/Scene.h"
#include "model/tiles/TileChoice.h"

#include <QObject>
#include <QUndoStack>

namespace tarn {

/// One open map, with its undo stack and what is selected in it. It knows no particular operation: every change
/// is an Edit. An edit to a shared definition goes on the stack of the map in which it was made.
class Document : public QObject {
    Q_OBJECT

public:
    /// What the user last pointed at, and so what the inspector shows.
    enum class Focus { Objects, Layer, Definition, Tiles };

    /// The assets must outlive it.
    Document(Map map, Assets& assets);
    ~Document() override;

    const Map& map() const { return map_; }
    const Scene& scene() const { return scene_; }
    const Assets& assets() const { return assets_; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Whether the map itself, rather than only its definitions, differs from how it was opened.
    bool isMapEdited() const;

    bool isModified() const { return !undoStack_.isClean(); }
    void markSaved();

    /// Makes one undo step. One that repeats, as from a key held down, joins the last step if that has its
    /// name.
    void apply(const QString& name, Edit edit, bool repeats = false);
    void undo();
    void redo();
    /// Undoes or redoes until that many steps are done.
    void goToStep(int count);
    /// How many of the first steps can no longer be undone, since they were dropped to stay within undoBytes.
    int forgottenSteps() const { return forgottenSteps_; }
    bool canUndo() const { return undoStack_.index() > forgottenSteps_; }
    static constexpr size_t undoBytes = size_t{256} << 20U;
    /// Takes a shared file out of every undo step.
    void forgetVersionsOf(const Path& file);

    /// Shows an edit that is still being made. Any number of them become one undo step, or none.
    void preview(Edit edit);
    void commitPreview(const QString& name);
    void cancelPreview();
    /// What cancelling the preview would put back.
    const Edit& previewUndo() const { return previewUndo_; }
    bool isPreviewing() const { return !previewUndo_.empty(); }
    /// Drops the preview, and tells whoever is making it to stop.
    void interrupt();

    /// Catches up with a change to the shared assets that was made elsewhere.
    void follow(const Change& change);

    const std::vector<ObjectId>& selection() const { return selection_; }
    bool isSelected(const ObjectId& id) const { return selected_.contains(id); }
    /// In file order.
    std::vector<const Object*> selectedObjects() const;
    struct Extent {
        Box pivots;
        float height = 0; ///< The most that any rises over its origin.
    };
    /// Of the selection. It is kept, since the handles need it for every move of the pointer.
    const Extent& selectionExtent() const;
    void select(const std::vector<ObjectId>& ids);
    /// The side of a selected room that the user last pointed at. The room may have lost it since.
    std::optional<int> selectedSide() const { return selectedSide_; }
    void selectSide(int side);

    /// Null only in a map with no layers.
    const Layer* currentLayer() const { return map_.layer(currentLayer_); }
    void setCurrentLayer(LayerId id);

    /// The tile layer that the user chose last. It may be gone.
    LayerId lastTileLayer() const { return lastTileLayer_; }

    const TileChoice& tileChoice() const { return tileChoice_; }
    /// Puts the focus on it too.
    void chooseTiles(TileChoice choice);
    /// The selected cells, if it is not empty. The tile tools change nothing outside them.
    const PixelRect& region() const { return region_; }
    void selectRegion(const PixelRect& region);

    Focus focus() const { return focus_; }
    const Path& focusedDefinition() const { return focusedDefinition_; }
    void focusOnLayer(LayerId id);
    void focusOnDefinition(const Path& path);

signals:
    /// With the objects that may look different, which is more than those that were edited.
    void changed(const tarn::Change& change, const std::vector<tarn::ObjectId>& affected);
    /// The selection, the region, the chosen tiles, the current layer or the focus changed.
    void selectionChanged();
    void tilesChosen();
    void interrupted();

private:
    class Command;

    void swap(Edit& edit);
    void remember(const QString& name, Edit undo, bool repeats);
    void dropMissingFromSelection();
    void dropMissingFromChoice();

    Map map_;
    Assets& assets_;
    Scene scene_;
    QUndoStack undoStack_;
    int forgottenSteps_ = 0;
    Edit previewUndo_;

    std::vector<ObjectId> selection_;
    IdSet selected_;
    mutable std::optional<Extent> extent_;
    std::optional<int> selectedSide_;
    LayerId currentLayer_ = -1;
    LayerId lastTileLayer_ = -1;
    TileChoice tileChoice_;
    PixelRect region_;
    Focus focus_ = Focus::Objects;
    Path focusedDefinition_;
};

} // namespace tarn
