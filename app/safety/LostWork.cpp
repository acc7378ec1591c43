#include "app/safety/LostWork.h"

#include "app/commands/FileCommands.h"
#include "app/dialogs/Messages.h"
#include "app/safety/Recovery.h"
#include "io/QtText.h"
#include "viewport/tools/Translation.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace tarn {
namespace {

struct LostWork {
    Path copy;
    WorkNotes notes;
    QDateTime time;
    std::unique_ptr<QLockFile> lock; ///< So that no other editor offers it too.
};

std::vector<LostWork> findLostWork() {
    std::vector<LostWork> found;
    for (const QFileInfo& file :
         QDir(toQt(recoveryFolder())).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Time)) {
        const Path copy = toPath(file.filePath());
        auto lock = std::make_unique<QLockFile>(lockNameOf(copy));
        lock->setStaleLockTime(0); // Only its owner's death frees it, however long that has been running.
        if (Result<WorkNotes> notes =
                lock->tryLock() ? RecoveryFile::readNotes(copy) : failure("it is in use")) {
            found.push_back({copy, std::move(*notes), file.lastModified(), std::move(lock)});
        }
    }
    return found;
}

/// On top of what is on disk, as one step that can be undone.
Result<> recover(const Editor& editor, const Path& copy) {
    Result<UnsavedWork> work = RecoveryFile::read(copy);
    if (!work) {
        return failure(work.error());
    }
    const WorkNotes& notes = work->notes;
    Workspace& workspace = editor.workspace;
    Assets assets = workspace.assetsForReading(workspace.find(notes.opened));
    for (const auto& [path, file] : assets.unsaved()) {
        if (work->shared.contains(path) &&
            formatShared(*work->shared.at(path), path) != formatShared(*file, path)) {
            return failure(Text::tr("An open map has another unsaved %1. Close that map, and choose File > "
                                    "Recover Unsaved Work.")
                               .arg(toQt(path.fileName()))
                               .toStdString());
        }
    }
    Result<Opened> stored = openFile(notes.opened, *workspace.source(), assets);
    if (!stored) {
        stored = Opened{work->map, isMapName(notes.opened) ? MapFile(notes.opened, {}) : MapFile(),
                        isMapName(notes.opened) ? Path() : notes.opened};
    }
    stored->file.backdate(notes.stamps);
    Edit edit = notes.isMapEdited ? replacementOf(stored->map, std::move(work->map)) : Edit();
    for (const auto& [path, file] : work->shared) {
        const SharedFiles made = assets.unsaved();
        if (!made.contains(path) || formatShared(*made.at(path), path) != formatShared(*file, path)) {
            edit.shared[path] = file;
        }
    }
    if (workspace.find(notes.opened)) {
        workspace.replaceActive(std::move(*stored), notes.project, std::move(assets));
    } else {
        workspace.add(std::move(*stored), notes.project, std::move(assets));
    }
    for (const auto& [path, file] : edit.shared) {
        if (notes.stamps.contains(path) && notes.stamps.at(path) != stampOf(path)) {
            workspace.noteOvertaken(path);
        }
    }
    workspace.document().undoStack().resetClean();
    workspace.document().apply(Text::tr("Recover"), std::move(edit));
    return {};
}

} // namespace

bool hasLostWork() {
    return !findLostWork().empty();
}

void offerLostWork(const Editor& editor, const Path& only) {
    for (const LostWork& lost : findLostWork()) {
        const Path& opened = lost.notes.opened;
        if (!only.empty() && opened != only) {
            continue;
        }
        QString detail = Text::tr("Tarn ended without saving it, on %1.")
                             .arg(QLocale().toString(lost.time, QLocale::ShortFormat));
        if (std::ranges::any_of(lost.notes.stamps,
                                [](const auto& entry) { return stampOf(entry.first) != entry.second; })) {
            detail += ' ' + Text::tr("Its files have changed on disk since.");
        }
        const std::optional<int> choice =
            ask(&editor.window,
                Text::tr("Recover your work on %1?")
                    .arg(opened.empty() ? Text::tr("an untitled map") : toQt(opened.fileName())),
                detail + '\n' + toQt(opened), {Text::tr("&Recover"), Text::tr("&Discard")}, Text::tr("&Later"));
        if (choice == 1) {
            RecoveryFile(lost.copy).remove();
            continue;
        }
        if (!choice) {
            return;
        }
        if (OpenMap* same = editor.workspace.find(opened)) {
            editor.workspace.activate(*same);
            if (!editor.files.mayLeave()) {
                return;
            }
        }
        if (const Result<> recovered = recover(editor, lost.copy); !recovered) {
            showError(&editor.window, Text::tr("The work could not be recovered."), recovered.error());
        } else {
            emit editor.files.recovered(lost.copy);
        }
    }
}

} // namespace tarn
