#include "app/Workspace.h"

#include "app/Shipped.h"
#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/MadeFiles.h"
#include "io/tiled/Tiled.h"
#include "model/References.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace tarn {

Map untitledMap() {
    return parseMap(shippedBytes(":/templates/2d.tarn"), {}).value();
}

QString OpenMap::title() const {
    const Path& shown = isPreview() ? subject : file.path();
    return shown.empty() ? Workspace::tr("Untitled") : toQt(shown.fileName());
}

Workspace::Workspace() : source_(makeFileSource()), assets_(source_) {
    insert(0, {untitledMap()}, {}, Assets(source_), true);
}

OpenMap* Workspace::find(const Path& file) const {
    const auto found = std::ranges::find(maps_, file, &OpenMap::origin);
    return file.empty() || found == maps_.end() ? nullptr : found->get();
}

size_t Workspace::activePlace() const {
    return std::ranges::find(maps_, active_, &std::unique_ptr<OpenMap>::get) - maps_.begin();
}

void Workspace::add(Opened opened, Path project, Assets read) {
    if (active().origin().empty() && document().undoStack().count() == 0) {
        replaceActive(std::move(opened), std::move(project), std::move(read));
        return;
    }
    document().interrupt();
    emit leaving();
    insert(maps_.size(), std::move(opened), std::move(project), std::move(read));
}

void Workspace::replaceActive(Opened opened, Path project, Assets read) {
    const size_t place = activePlace();
    const std::unique_ptr<OpenMap> replaced = takeActive();
    insert(place, std::move(opened), std::move(project), std::move(read));
}

void Workspace::activate(OpenMap& map) {
    if (&map != active_) {
        document().interrupt();
        emit leaving();
        bringToFront(map);
    }
}

void Workspace::closeActive() {
    const size_t place = activePlace();
    const std::unique_ptr<OpenMap> closed = takeActive();
    maps_.empty() ? insert(0, {untitledMap()}, {}, Assets(source_), true)
                  : bringToFront(*maps_[std::min(place, maps_.size() - 1)]);
}

std::unique_ptr<OpenMap> Workspace::takeActive() {
    document().interrupt();
    emit closing(active());
    const auto slot = maps_.begin() + static_cast<std::ptrdiff_t>(activePlace());
    std::unique_ptr<OpenMap> taken = std::move(*slot);
    maps_.erase(slot);
    taken->document.disconnect(this);
    const std::vector<Path> dropped = edits_.remove(taken->document);
    std::erase_if(overtaken_, [&](const Path& file) {
        return !edits_.isEdited(file) && !assets_.unsaved().contains(file);
    });
    if (maps_.empty()) {
        assets_ = Assets(source_);
    }
    share(taken->document, {.shared = dropped});
    return taken;
}

Assets Workspace::assetsForReading(const OpenMap* replaced) const {
    Assets assets(source_);
    for (const auto& [path, file] : edits_.unwrittenBesides(replaced ? &replaced->document : nullptr)) {
        assets.exchange(path, file);
    }
    return assets;
}

void Workspace::insert(size_t place, Opened opened, Path project, Assets read, bool standsIn) {
    std::set<Path> made;
    const SharedFiles others = assets_.unsaved();
    for (const auto& [path, file] : read.unsaved()) {
        if (!others.contains(path)) {
            made.insert(path);
            assets_.exchange(path, file);
        }
    }
    assets_.adopt(std::move(read));
    OpenMap& map = **maps_.insert(maps_.begin() + static_cast<std::ptrdiff_t>(place),
                                  std::make_unique<OpenMap>(std::move(opened), std::move(project), assets_));
    edits_.add(map.document, std::move(made));
    if (!map.subject.empty()) {
        map.document.focusOnDefinition(map.subject);
    }
    standIn_ = standsIn ? &map : nullptr;
    listenTo(map);
    emit added(map);
    bringToFront(map);
}

void Workspace::bringToFront(OpenMap& map) {
    active_ = &map;
    emit activated();
    emit stateChanged();
}

void Workspace::listenTo(OpenMap& map) {
    connect(&map.document, &Document::changed, this,
            [this, &map](const Change& change, const std::vector<ObjectId>& affected) {
                if (!sharing_ && !isRemaking_) {
                    edits_.noteEdits(map.document, change.shared);
                }
                if (change.layers) {
                    map.file.noteReadMasks(map.document.map());
                }
                const auto isTileset = [&](const Path& path) { return assets_.findTileset(path) != nullptr; };
                if (change.tileRanges || change.files || std::ranges::any_of(change.shared, isTileset)) {
                    QTimer::singleShot(0, this, &Workspace::followTilesets);
                }
                share(map.document, change);
                if (&map == active_) {
                    emit changed(change, affected);
                }
            });
    const auto passOn = [&](void (Document::*from)(), void (Workspace::*to)()) {
        connect(&map.document, from, this, [this, &map, to] {
            if (&map == active_) {
                emit(this->*to)();
            }
        });
    };
    passOn(&Document::selectionChanged, &Workspace::selectionChanged);
    passOn(&Document::tilesChosen, &Workspace::tilesChosen);
    passOn(&Document::interrupted, &Workspace::interrupted);
    connect(&map.document.undoStack(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
}

Assets Workspace::assetsFor(const OpenMap& map) const {
    const SharedFiles own = unsavedFor(map);
    Assets assets = assets_;
    for (const auto& [path, file] : assets_.unsaved()) {
        if (!own.contains(path)) {
            assets.exchange(path, nullptr);
        }
    }
    return assets;
}

void Workspace::moveMadeFiles(const Path& target) {
    Edit edit = tiled::moveMadeFiles(document().map(), assetsFor(active()), target,
                                     edits_.unwrittenBesides(&document()));
    std::erase_if(edit.shared, [&](const auto& entry) {
        return !entry.second && edits_.isUsedBesides(document(), entry.first);
    });
    document().apply(tr("Move tilesets"), std::move(edit));
}

void Workspace::share(const Document& origin, const Change& change) {
    if (sharing_ || (change.shared.empty() && !change.files)) {
        return;
    }
    const QScopedValueRollback guard(sharing_, true);
    for (const std::unique_ptr<OpenMap>& map : maps_) {
        if (&map->document != &origin) {
            map->document.follow({.files = change.files, .shared = change.shared});
        }
    }
}

bool Workspace::differsOnDisk(const Path& definition) const {
    if (source_->locate(definition).empty()) {
        return false;
    }
    const SharedFilePtr known = assets_.stored(definition);
    const SharedFilePtr now = source_->readShared(definition).value_or(nullptr);
    return !known || !now || formatShared(*known, definition) != formatShared(*now, definition);
}

FileStamp Workspace::stampAsRead(const Path& file) const {
    return overtaken_.contains(file) || differsOnDisk(file) ? std::nullopt : stampOf(file);
}

std::vector<Path> Workspace::changedOnDisk(const Path& target) const {
    const MapFile& file = active().file;
    std::vector<Path> changed =
        target == file.path() ? file.changedOnDisk(document().map()) : std::vector<Path>();
    for (const auto& [path, edited] : unsavedFor(active())) {
        if (overtaken_.contains(path) || differsOnDisk(path)) {
            changed.push_back(path);
        }
    }
    return changed;
}

Result<std::vector<Error>> Workspace::save(const Path& target) {
    OpenMap& map = active();
    map.document.interrupt();
    // What was pasted from a Tiled map moves too, or it would be written into that map's folder.
    if (!target.empty() &&
        !(tiled::isMapName(target) && realPath(target).folder() == map.file.path().folder())) {
        moveMadeFiles(realPath(target));
    }
    const Result<SaveReport> saved = target.empty() ? saveShared(map.subject, unsavedFor(map))
                                                    : map.file.save(target, map.document.map(), assetsFor(map));
    return saved.map([&](const SaveReport& report) {
        assets_.markSaved(report.written);
        std::set<Path> written;
        for (const auto& [path, file] : report.written) {
            written.insert(path);
            overtaken_.erase(path);
        }
        edits_.noteSaved(written);
        emit wrote(written);
        map.document.markSaved();
        map.isBrokenOnDisk = false;
        if (!target.empty() && !map.file.path().isInside(map.project)) {
            map.project = map.file.path().folder();
        }
        emit stateChanged();
        return report.warnings;
    });
}

void Workspace::followTilesets() {
    Document& front = document();
    // A tile object looks like its tile, until the designer edits its definition. Undo comes here again.
    Change remade;
    for (const auto& [path, definition] : tiled::remadeDefinitions(assets_)) {
        if (!edits_.isEdited(path)) {
            assets_.exchange(path, definition);
            remade.shared.push_back(path);
        }
    }
    if (!remade.shared.empty()) {
        const QScopedValueRollback notEdits(isRemaking_, true);
        front.follow(remade);
    }
    // After an undo, a new step would take the place of those that can be redone.
    if (Edit edit = tiled::foldFoundTilesets(front.map(), assets_);
        !edit.empty() && !front.undoStack().canRedo() && !front.isPreviewing()) {
        front.apply(tr("Find tileset"), std::move(edit));
    }
}

void Workspace::adopt(Assets read) {
    assets_.adopt(std::move(read));
}

void Workspace::reload(const std::set<Path>& files) {
    for (const Path& file : files) {
        if (edits_.isEdited(file) && differsOnDisk(file)) {
            overtaken_.insert(file);
        }
    }
    assets_.forget(files);
    document().follow({.files = true});
    emit stateChanged();
}

void Workspace::reloadAssets() {
    document().interrupt();
    reload(assets_.filesInUse());
    // A mask belongs to its map, so one that can be read at last comes in as an edit.
    const Map& map = document().map();
    Edit edit;
    for (const Layer& layer : map.layers) {
        if (Layer reread = layer.maskError.empty() ? Layer() : withMaskFrom(layer, layer.maskFile, *source_);
            reread.mask) {
            edit.put(map, std::move(reread));
        }
    }
    document().apply(tr("Reload mask"), std::move(edit));
}

} // namespace tarn
