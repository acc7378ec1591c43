#include "app/Workspace.h"

#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/MadeFiles.h"
#include "io/tiled/Tiled.h"
#include "model/References.h"

#include <QFile>
#include <QScopedValueRollback>
#include <QTimer>

namespace tarn {

Map templateMap(Projection projection) {
    QFile file(projection == Projection::Oblique ? ":/templates/2d.tarn" : ":/templates/3d.tarn");
    file.open(QIODevice::ReadOnly);
    return parseMap(file.readAll().toStdString(), {}).value();
}

QString OpenMap::title() const {
    const Path& shown = isPreview() ? subject : file.path();
    return shown.empty() ? Workspace::tr("Untitled") : toQt(shown.fileName());
}

Workspace::Workspace() : source_(makeFileSource()), assets_(source_) {
    add({templateMap(Projection::Oblique)}, {}, Assets(source_));
}

OpenMap& Workspace::add(Opened opened, Path project, Assets read) {
    for (const auto& [path, made] : read.unsaved()) {
        assets_.exchange(path, made);
    }
    assets_.adopt(std::move(read));
    OpenMap& map =
        *maps_.emplace_back(std::make_unique<OpenMap>(std::move(opened), std::move(project), assets_));
    const Document* origin = &map.document;
    connect(origin, &Document::changed, this,
            [this, origin, file = &map.file](const Change& change, const std::vector<ObjectId>& affected) {
                editedFiles_.insert(change.shared.begin(), change.shared.end());
                if (change.layers) {
                    file->noteReadMasks(origin->map());
                }
                const auto isTileset = [&](const Path& path) { return assets_.findTileset(path) != nullptr; };
                if (change.tileRanges || change.files || std::ranges::any_of(change.shared, isTileset)) {
                    QTimer::singleShot(0, this, &Workspace::followTilesets);
                }
                share(*origin, change);
                if (origin == &document()) {
                    emit changed(change, affected);
                }
            });
    connect(origin, &Document::selectionChanged, this, &Workspace::selectionChanged);
    connect(&map.document.undoStack(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
    if (!map.subject.empty()) {
        map.document.focusOnDefinition(map.subject);
    }
    emit activated();
    emit stateChanged();
    return map;
}

void Workspace::replaceActive(Opened opened, Path project, Assets read) {
    document().interrupt();
    const std::unique_ptr<OpenMap> replaced =
        std::move(maps_.back()); // Views hold it until they hear of the next.
    maps_.pop_back();
    replaced->document.disconnect(this);
    if (maps_.empty()) {
        assets_ = Assets(source_);
        editedFiles_.clear();
        overtaken_.clear();
    }
    add(std::move(opened), std::move(project), std::move(read));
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
    for (const auto& [path, edited] : assets_.unsaved()) {
        if (overtaken_.contains(path) || differsOnDisk(path)) {
            changed.push_back(path);
        }
    }
    return changed;
}

Result<std::vector<Error>> Workspace::save(const Path& target) {
    OpenMap& map = active();
    map.document.interrupt();
    if (!target.empty() && tiled::isMapName(map.file.path()) &&
        (!tiled::isMapName(target) || realPath(target).folder() != map.file.path().folder())) {
        map.document.apply(tr("Move tilesets"),
                           tiled::moveMadeFiles(map.document.map(), assets_, realPath(target)));
    }
    const Result<SaveReport> saved = target.empty()
                                         ? saveShared(map.subject, assets_.unsaved())
                                         : map.file.saveWithAssets(target, map.document.map(), assets_);
    return saved.map([&](const SaveReport& report) {
        assets_.markSaved(report.written);
        std::set<Path> written;
        for (const auto& [path, file] : report.written) {
            written.insert(path);
            overtaken_.erase(path);
        }
        emit wrote(written);
        map.document.markSaved();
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
        if (!editedFiles_.contains(path)) {
            assets_.exchange(path, definition);
            remade.shared.push_back(path);
        }
    }
    if (!remade.shared.empty()) {
        const QScopedValueRollback notEdits(editedFiles_);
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
    for (const Path& edited : editedFiles_) {
        if (const Path file = assets_.locate(edited); files.contains(file) && differsOnDisk(file)) {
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
