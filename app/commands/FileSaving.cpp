// The part of FileCommands that saves, and that asks before unsaved work is left.
#include "app/commands/FileCommands.h"
#include "app/dialogs/Messages.h"
#include "app/inspector/TypedField.h"
#include "io/EngineFiles.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/tiled/Tiled.h"

#include <QFileDialog>

namespace tarn {
namespace {

/// A map whose file is gone or broken has too.
bool hasUnsavedWork(const OpenMap& map) {
    return map.document.isModified() || map.isBrokenOnDisk ||
           (!map.file.path().empty() && !stampOf(map.file.path()));
}

} // namespace

bool FileCommands::write(const Path& target) {
    QStringList newer;
    for (const Path& file : workspace_.changedOnDisk(target)) {
        newer.append(toQt(file.fileName()));
    }
    if (!newer.isEmpty() &&
        !confirm(window_, tr("Replace what changed on disk?"),
                 tr("Another program has changed %1 since Tarn read it. Saving would lose those changes.")
                     .arg(newer.join(", ")),
                 tr("&Replace"))) {
        return false;
    }
    if (!target.empty()) {
        Document& document = workspace_.document();
        document.interrupt();
        document.apply(tr("Copy definitions"),
                       copyEngineDefinitions(document.map(), workspace_.assets(), *workspace_.source(),
                                             workspace_.active().file.path(), realPath(target)));
    }
    const Result<std::vector<Error>> saved = workspace_.save(target);
    if (!saved) {
        showError(window_, tr("The save failed. Your work is still open."), saved.error());
        return false;
    }
    remember();
    emit reported(tr("Saved %1").arg(workspace_.active().title()));
    // Each is told once, so that saving again does not nag.
    std::vector<Error> news = *saved;
    std::erase_if(news, [&](const Error& warning) { return !warned_.insert(warning.text()).second; });
    showWarnings(window_, tr("%1 is saved, with warnings.").arg(workspace_.active().title()), news);
    return true;
}

bool FileCommands::save() {
    const OpenMap& map = workspace_.active();
    if (map.isPreview()) {
        const bool isEdited = workspace_.assets().unsaved().contains(workspace_.assets().locate(map.subject));
        return isEdited && emergence::owns(map.subject, *workspace_.source()) ? saveSubjectAsCopy() : write({});
    }
    return map.file.path().empty() || emergence::isLevelName(map.file.path()) ? saveAs()
                                                                              : write(map.file.path());
}

void FileCommands::saveAll() {
    const size_t front = workspace_.activePlace();
    QStringList saved;
    for (size_t place = 0; place < workspace_.maps().size(); ++place) {
        if (OpenMap& map = *workspace_.maps()[place]; hasUnsavedWork(map)) {
            workspace_.activate(map);
            if (!save()) {
                return;
            }
            saved.append(workspace_.active().title());
        }
    }
    workspace_.activate(*workspace_.maps()[front]);
    emit reported(saved.isEmpty() ? tr("Every tab is saved already.") : tr("Saved %1").arg(saved.join(", ")));
}

bool FileCommands::saveSubjectAsCopy() {
    workspace_.document().interrupt();
    const Path subject = workspace_.active().subject;
    QFileDialog dialog(window_, tr("Save a Copy in Tarn's Format"), toQt(subject.folder()),
                       tr("Definitions (*.edef)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("edef");
    dialog.selectFile(
        toQt(unusedDefinitionPath(subject.folder(), subject.stem(), workspace_.assets()).fileName()));
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const Path copy = realPath(toPath(dialog.selectedFiles().front()));
    if (isOpenElsewhere(copy)) {
        return false;
    }
    const Result<SaveReport> saved =
        copy.extension() != ".edef"
            ? failure(tr("a definition's name must end in .edef").toStdString(), copy.text())
            : workspace_.assets().definition(subject).and_then([&](const DefinitionPtr& definition) {
                  return saveShared(copy, {{copy, std::make_shared<const SharedFile>(*definition)}});
              });
    if (!saved) {
        showError(window_, tr("The save failed. Your work is still open."), saved.error());
        return false;
    }
    const std::shared_ptr<Read> job = read(copy);
    if (job && job->opened) {
        workspace_.replaceActive(std::move(*job->opened), Path(workspace_.active().project),
                                 std::move(job->assets));
    }
    return true;
}

bool FileCommands::saveAs() {
    const Path& current = workspace_.active().file.path();
    const std::array<QString, 3> endings{"tarn", "tmx", "tmj"};
    const QStringList filters{tr("Tarn maps (*.tarn)"), tr("Tiled maps (*.tmx)"),
                              tr("Tiled JSON maps (*.tmj *.json)")};
    QFileDialog dialog(window_, tr("Save Map As"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const int format = !tiled::isMapName(current) ? 0 : current.extension() == ".tmx" ? 1 : 2;
    dialog.selectNameFilter(filters[format]);
    dialog.setDefaultSuffix(endings[format]);
    const Path proposed = current.empty()                   ? startFolder() / "level.tarn"
                          : emergence::isLevelName(current) ? current.folder() / (current.stem() + ".tarn")
                                                            : current;
    dialog.setDirectory(toQt(proposed.folder()));
    dialog.selectFile(toQt(proposed.fileName()));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(endings[std::max<qsizetype>(filters.indexOf(filter), 0)]);
    });
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    // Any other ending would overwrite that kind of file with a map, and not open again.
    const Path chosen = toPath(dialog.selectedFiles().front());
    const Path target =
        isMapName(chosen) ? chosen : withEnding(window_, chosen, '.' + dialog.defaultSuffix().toStdString());
    return !target.empty() && !isOpenElsewhere(target) && write(target);
}

bool FileCommands::isOpenElsewhere(const Path& target) {
    const OpenMap* other = workspace_.find(realPath(target));
    if (!other || other == &workspace_.active()) {
        return false;
    }
    showError(window_, tr("Nothing was saved."),
              {tr("That file is open in another tab. Close it first.").toStdString(), target.text()});
    return true;
}

bool FileCommands::mayLeave() {
    TypedField::finishTyping();

    workspace_.document().interrupt();
    if (!hasUnsavedWork(workspace_.active())) {
        return true;
    }
    const std::optional<int> choice =
        ask(window_, tr("Save the changes to %1?").arg(workspace_.active().title()),
            tr("If you do not, they are lost."), {tr("&Save"), tr("&Discard")});
    return choice == 1 || (choice == 0 && save());
}

bool FileCommands::mayLeaveAll() {
    TypedField::finishTyping();
    // Each is closed before the next is asked about, or saving that could write what was discarded.
    for (size_t place = workspace_.maps().size(); place-- > 0;) {
        if (OpenMap& map = *workspace_.maps()[place]; hasUnsavedWork(map)) {
            workspace_.activate(map);
            if (!(workspace_.maps().size() > 1 ? close() : mayLeave())) {
                return false;
            }
        }
    }
    return true;
}

bool FileCommands::close() {
    const bool leaves = mayLeave();
    if (leaves) {
        workspace_.closeActive();
    }
    return leaves;
}

bool FileCommands::ensureProject() {
    return !workspace_.active().project.empty() ||
           (ask(window_, tr("Save the map first"),
                tr("Its folder becomes the project, which holds its art and definitions."), {tr("&Save…")}) &&
            saveAs());
}

} // namespace tarn
