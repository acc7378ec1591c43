#include "viewport/tools/Document.h"

#include "model/Authoring.h"
#include "model/EditWeight.h"

#include <utility>

namespace tarn {

/// The one undo command. It is pushed with its edit already made, so it starts out holding the old values.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, Edit undo, bool repeats)
        : QUndoCommand(name), document_(document), edit_(std::move(undo)),
          bytes_(bytesHeldBy(edit_, document.map())), changesMap_(edit_.changesMap()), repeats_(repeats) {}

    void undo() override { replay(); }

    void redo() override {
        if (std::exchange(pushed_, true)) {
            replay();
        }
    }

    bool changesMap() const { return changesMap_; }
    size_t bytes() const { return bytes_; }
    void forget() const { edit_ = {}; }
    void forgetVersionsOf(const Path& file) const {
        std::erase_if(edit_.shared, [&](const auto& entry) {
            return entry.first == file || document_.assets().locate(entry.first) == file;
        });
    }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Command*>(other);
        if (!next->repeats_ || next->text() != text()) {
            return false;
        }
        edit_.fillFrom(next->edit_);
        bytes_ = bytesHeldBy(edit_, document_.map());
        changesMap_ = edit_.changesMap();
        return true;
    }

private:
    /// Selects whatever comes back.
    void replay() {
        document_.swap(edit_);
        std::vector<ObjectId> returned;
        for (const auto& [id, before] : edit_.objects) {
            if (!before) {
                returned.push_back(id);
            }
        }
        if (!returned.empty() && !edit_.layers) {
            document_.select(returned);
        }
    }

    Document& document_;
    mutable Edit edit_; ///< QUndoStack gives its commands only as const.
    size_t bytes_;
    bool changesMap_;
    bool repeats_;
    bool pushed_ = false;
};

Document::Document(Map map, Assets& assets) : map_(std::move(map)), assets_(assets), scene_(map_, assets_) {
    connect(this, &Document::selectionChanged, this, [this] { extent_.reset(); });
    dropMissingFromSelection();
}

Document::~Document() {
    undoStack_.disconnect(); // It signals as it clears itself.
}

bool Document::isMapEdited() const {
    for (int i = 0; i < undoStack_.index(); ++i) {
        if (static_cast<const Command*>(undoStack_.command(i))->changesMap()) {
            return true;
        }
    }
    return false;
}

void Document::markSaved() {
    undoStack_.setClean();
    map_.repaired.clear();
}

void Document::swap(Edit& edit) {
    follow(edit.swapInto(map_, assets_));
}

void Document::follow(const Change& change) {
    const std::vector<ObjectId> affected = scene_.update(change);
    const auto before = std::pair(selection_.size(), currentLayer_);
    extent_.reset();
    if (change.layers || change.removesObjects) {
        dropMissingFromSelection();
    }
    if (!change.shared.empty() || change.files) {
        dropMissingFromChoice();
    }
    emit changed(change, affected);
    if (before != std::pair(selection_.size(), currentLayer_)) {
        emit selectionChanged();
    }
}

void Document::dropMissingFromSelection() {
    std::erase_if(selection_, [&](const ObjectId& id) { return !map_.object(id) && selected_.erase(id) > 0; });
    if (!currentLayer() && !map_.layers.empty()) {
        // The topmost that can be worked on, if any can.
        int index = static_cast<int>(map_.layers.size()) - 1;
        while (index >= 0 && (!scene_.look(index).shown || scene_.look(index).locked)) {
            --index;
        }
        currentLayer_ = index < 0 ? map_.layers.back().id : map_.layers[index].id;
    }
}

void Document::dropMissingFromChoice() {
    const TilesetPtr tileset = tileChoice_.tileset.empty() ? nullptr : assets_.findTileset(tileChoice_.tileset);
    const PixelRect grid = tileset ? PixelRect::between({0, 0}, gridOf(*tileset, assets_)) : PixelRect();
    const auto isGone = [&](ivec2 at) {
        return !grid.contains(at) || (tileset->src.empty() && !tileset->tile(at));
    };
    if (std::ranges::any_of(tileChoice_.tiles, isGone) ||
        (tileChoice_.terrain && !(tileset && tileChoice_.terrain->isIn(*tileset)))) {
        tileChoice_ = {tileChoice_.tileset};
    }
}

void Document::apply(const QString& name, Edit edit, bool repeats) {
    interrupt();
    if (!edit.empty()) {
        swap(edit);
        remember(name, std::move(edit), repeats);
    }
}

void Document::remember(const QString& name, Edit undo, bool repeats) {
    auto* command = new Command(*this, name, std::move(undo), repeats);
    const auto step = [this](int index) { return static_cast<const Command*>(undoStack_.command(index)); };
    int kept = undoStack_.index();
    // The step before always stays, since this one may merge into it.
    for (size_t bytes = command->bytes(); kept > forgottenSteps_; --kept) {
        if (bytes += step(kept - 1)->bytes(); bytes > undoBytes && kept < undoStack_.index()) {
            break;
        }
    }
    for (; forgottenSteps_ < kept; ++forgottenSteps_) {
        step(forgottenSteps_)->forget();
    }
    undoStack_.push(command);
}

void Document::forgetVersionsOf(const Path& file) {
    for (int index = 0; index < undoStack_.count(); ++index) {
        static_cast<const Command*>(undoStack_.command(index))->forgetVersionsOf(file);
    }
}

void Document::goToStep(int count) {
    interrupt();
    undoStack_.setIndex(std::max(count, forgottenSteps_));
}

void Document::undo() {
    // In the middle of a drag, the drag is what the user means to take back.
    const bool wasPreviewing = isPreviewing();
    interrupt();
    if (!wasPreviewing && canUndo()) {
        undoStack_.undo();
    }
}

void Document::redo() {
    interrupt();
    undoStack_.redo();
}

void Document::preview(Edit edit) {
    swap(edit);
    previewUndo_.fillFrom(std::move(edit));
}

void Document::commitPreview(const QString& name) {
    if (isPreviewing()) {
        remember(name, std::exchange(previewUndo_, {}), false);
    }
}

void Document::cancelPreview() {
    if (Edit undo = std::exchange(previewUndo_, {}); !undo.empty()) {
        swap(undo);
    }
}

void Document::interrupt() {
    emit interrupted();
    cancelPreview();
}

std::vector<const Object*> Document::selectedObjects() const {
    std::vector<const Object*> objects;
    objects.reserve(selection_.size());
    forEachOf(map_.objects, selection_, [&](const ObjectPtr& object) { objects.push_back(object.get()); });
    map_.sortInFileOrder(objects);
    return objects;
}

const Document::Extent& Document::selectionExtent() const {
    if (!extent_) {
        Extent extent;
        scene_.forEachOf(selection_, [&](const SceneObject& object) {
            extent.pivots.add(pivotOf(*object.source));
            extent.height = std::max(extent.height, object.bounds.max.y - object.origin().y);
        });
        extent_ = extent;
    }
    return *extent_;
}

void Document::select(const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> selection;
    selected_ = IdSet(2 * ids.size());
    for (const ObjectId& id : ids) {
        if (map_.object(id) && selected_.insert(id).second) {
            selection.push_back(id);
        }
    }
    selectedSide_ = selection == selection_ ? selectedSide_ : std::nullopt;
    selection_ = std::move(selection);
    region_ = selection_.empty() ? region_ : PixelRect(); // Objects or cells are selected, never both.
    focus_ = Focus::Objects;
    emit selectionChanged();
}

void Document::selectSide(int side) {
    selectedSide_ = side;
    emit selectionChanged();
}

void Document::setCurrentLayer(LayerId id) {
    if (currentLayer_ != id) {
        currentLayer_ = id;
        emit selectionChanged();
    }
}

void Document::chooseTiles(TileChoice choice) {
    tileChoice_ = std::move(choice);
    dropMissingFromChoice();
    selection_.clear();
    selected_.clear();
    focus_ = Focus::Tiles;
    emit tilesChosen();
    emit selectionChanged();
}

void Document::selectRegion(const PixelRect& region) {
    if (std::exchange(region_, region) != region) {
        if (!region.empty()) {
            selection_.clear();
            selected_.clear();
        }
        emit selectionChanged();
    }
}

void Document::focusOnLayer(LayerId id) {
    currentLayer_ = id;
    if (currentLayer() && currentLayer()->kind == LayerKind::Tiles) {
        lastTileLayer_ = id;
        selection_.clear();
        selected_.clear();
    }
    focus_ = Focus::Layer;
    emit selectionChanged();
}

void Document::focusOnDefinition(const Path& path) {
    focusedDefinition_ = path;
    focus_ = Focus::Definition;
    emit selectionChanged();
}

} // namespace tarn
