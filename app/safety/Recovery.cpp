#include "app/safety/Recovery.h"

#include "app/commands/FileCommands.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace tarn {

Path recoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
}

QString lockNameOf(const Path& copy) {
    return toQt(copy) + ".lock";
}

/// The other thread's map, which follows the editor's by edits, so that handing over costs what has changed.
struct Recovery::Keeper {
    RecoveryFile file;
    UnsavedWork work;
    Assets none{nullptr};
};

Recovery::Recovery(const Editor& editor, const OpenMap& map)
    : editor_(editor), map_(map), notice_(editor.viewport),
      file_(recoveryFolder() / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".sqlite")),
      lock_(lockNameOf(file_)) {
    worker_.setMaxThreadCount(1);
    due_.setSingleShot(true);
    due_.setInterval(1500);
    connect(&due_, &QTimer::timeout, this, &Recovery::keep);
    const auto isInFront = [this] { return &editor_.workspace.active() == &map_; };
    const auto fallBehind = [this] {
        isBehind_ = true;
        if (!due_.isActive() && !isBusy_) {
            due_.start();
        }
    };
    connect(&map.document, &Document::changed, this, [=, this](const Change& change) {
        if (keeper_) {
            addTo(changed_, change.objects);
        }
        fallBehind();
    });
    connect(&editor.workspace, &Workspace::stateChanged, this, [=, this] {
        if (isInFront()) {
            map_.document.isModified() ? fallBehind() : discard();
        }
    });

    connect(&editor.files, &FileCommands::recovered, this, [=, this](const Path& old) {
        if (!isInFront()) {
            return;
        }

        // The old copy goes only once there is a new one.
        keep();
        worker_.waitForDone();
        if (RecoveryFile::readNotes(file_)) {
            RecoveryFile(old).remove();
        }
    });
}

Recovery::~Recovery() {
    worker_.waitForDone();
}

void Recovery::discard() {
    changed_.clear();
    if (keeper_) {
        worker_.start([keeper = std::exchange(keeper_, nullptr)] { keeper->file.remove(); });
    }
}

Edit Recovery::takeChanges() {
    const Document& document = map_.document;
    // A stroke that is under way counts. What a tool only shows, such as a walk, does not.
    Edit edit = isDragging() ? Edit() : document.previewUndo();
    const Map& map = document.map();
    Edit now{map.settings, map.cameras, map.layers, map.tileRanges};
    now.objects.reserve(changed_.size());
    for (const ObjectId& id : std::exchange(changed_, {})) {
        const auto found = map.objects.find(id);
        now.objects[id] = found == map.objects.end() ? nullptr : found->second;
    }
    now.shared = editor_.workspace.unsavedFor(map_);
    for (const auto& [id, object] : edit.objects) { // It may yet become an edit, with no further change.
        changed_.insert(id);
    }
    edit.fillFrom(std::move(now));
    std::erase_if(edit.shared, [](const auto& entry) { return !entry.second; });
    return edit;
}

bool Recovery::isDragging() const {
    return editor_.viewport.isDragging() && map_.document.isPreviewing();
}

void Recovery::keep() {
    isBehind_ = false;

    if (!map_.document.isModified() && !isDragging()) {
        discard();
        return;
    }
    if (!lock_.isLocked()) {
        QDir().mkpath(toQt(recoveryFolder()));
        QFile::setPermissions(toQt(recoveryFolder()), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    if (!keeper_) {
        keeper_ = std::make_shared<Keeper>(Keeper{RecoveryFile(file_), {.map = map_.document.map()}});
    }
    const auto edit = std::make_shared<Edit>(takeChanges());
    WorkNotes notes{map_.origin(), map_.project,
                    map_.document.isMapEdited() || !map_.file.path().empty() ||
                        (isDragging() && map_.document.previewUndo().changesMap()),
                    map_.file.stamps()};
    for (const auto& [path, file] : edit->shared) {
        notes.stamps[path] = editor_.workspace.stampAsRead(path);
    }
    isBusy_ = true;
    worker_.start([this, keeper = keeper_, edit, notes] {
        keeper->work.notes = notes;
        keeper->work.shared = std::exchange(edit->shared, {});
        const bool objectsChanged = !edit->swapInto(keeper->work.map, keeper->none).objects.empty();
        QMetaObject::invokeMethod(
            this, [this, kept = keeper->file.write(keeper->work, objectsChanged)] { finish(kept); });
    });
}

void Recovery::finish(const Result<>& kept) {
    isBusy_ = false;
    if (isBehind_ || !kept) {
        due_.start();
    }
    if (kept) {
        notice_.hide();
    } else if (!hasFailed_) {
        notice_.say(tr("Unsaved work cannot be kept for after a crash, so save often. %1")
                        .arg(toQt(kept.error().text())),
                    {{tr("Dismiss")}});
    }
    hasFailed_ = !kept;
}

} // namespace tarn
