#include "app/commands/FileCommands.h"

#include "app/dialogs/Background.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/NewMapDialog.h"
#include "app/inspector/TypedField.h"
#include "io/EngineFiles.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/Tiled.h"
#include "model/References.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace tarn {
namespace {

constexpr int mostRecent = 10;

/// The nearest map in a file's folder or a few above it.
Path mapNear(const Path& file) {
    Path folder = file.folder();
    for (int up = 0; up < 3; ++up, folder = folder.folder()) {
        if (const QStringList maps = QDir(toQt(folder)).entryList({"*.tarn"}, QDir::Files); !maps.isEmpty()) {
            return folder / maps.front().toStdString();
        }
    }
    return {};
}

/// The folder that was chosen for the map at New, and otherwise its own. Any other file goes by the map near
/// it.
Path projectOf(const Path& file) {
    if (Path game = emergence::gameFolderOf(file); !game.empty() && !isMapName(file)) {
        return game;
    }
    const Path nearby = isMapName(file) ? Path() : mapNear(file);
    const Path map = nearby.empty() ? file : nearby;
    const Path chosen = toPath(QSettings().value("projects").toMap().value(toQt(map)).toString());
    return map.isInside(chosen) ? chosen : map.folder();
}

/// A definition's sprites have their right size only at the scale of the maps that use it.
void takeScaleFromProject(Opened& opened, const FileSource& source) {
    if (const Result<Map> nearby = source.readMap(mapNear(opened.subject))) {
        opened.map.settings.pixelsPerUnit = nearby->settings.pixelsPerUnit;
        opened.map.settings.filter = nearby->settings.filter;
    }
}

bool saysTheSame(const Map& map, const Map& other) {
    const auto contentOf = [](Map copy) {
        std::vector<std::vector<std::uint8_t>> masks;
        for (Layer& layer : copy.layers) {
            masks.push_back(layer.mask ? layer.mask->texels() : std::vector<std::uint8_t>());
            layer.maskFile = layer.mask ? Path() : layer.maskFile; // Saving names it.
        }
        return std::pair(formatMap(copy, {}), std::move(masks));
    };
    const auto isTarnished = [](const auto& entry) {
        return entry.second->entity() && entry.second->entity()->tarnish;
    };
    return std::ranges::none_of(other.objects, isTarnished) && contentOf(map) == contentOf(other);
}

void preloadMap(const Assets& assets, const Map& map, Progress& progress) {
    const std::vector<Reference> files = filesNamedBy(map);
    progress.total = static_cast<int>(files.size());
    for (const Reference& file : files) {
        if (!progress.cancelled && !assets.faultOf(file.kind, file.path)) {
            for (const Reference& reference : referencesIn(assets, file)) {
                assets.faultOf(reference.kind, reference.path);
            }
        }
        ++progress.done;
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void FileCommands::remember() {
    const OpenMap& map = workspace_.active();
    const QString file = toQt(map.file.path());
    if (file.isEmpty()) {
        return;
    }
    QSettings settings;
    QStringList recent = recentFiles();
    recent.removeAll(file);
    recent.prepend(file);
    settings.setValue("recentFiles", recent.mid(0, mostRecent));
    if (map.project != map.file.path().folder()) {
        QVariantMap projects = settings.value("projects").toMap();
        projects[file] = toQt(map.project);
        settings.setValue("projects", projects);
    }
}

Path FileCommands::startFolder() const {
    const Path& project = workspace_.active().project;
    return project.empty() ? toPath(QDir::homePath()) : project;
}

Path FileCommands::proposedOutput(const std::string& ending) const {
    return startFolder() / (toPath(workspace_.active().title()).stem() + ending);
}

void FileCommands::reportOutput(const Path& file, const Result<>& written) {
    if (written) {
        emit reported(tr("Wrote %1").arg(toQt(file)));
    } else {
        showError(window_, tr("%1 was not written.").arg(toQt(file.fileName())), written.error());
    }
}

void FileCommands::newMap() {
    if (!mayLeave()) {
        return;
    }
    const Path& project = workspace_.active().project;
    NewMapDialog dialog(
        project.empty() ? toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) / "Tarn"
                        : project,
        window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    Opened made{templateMap(dialog.projection())};
    if (const Result<> saved = made.file.save(dialog.file(), made.map, {}); !saved) {
        showError(window_, tr("The map could not be made."), saved.error());
        return;
    }
    workspace_.replaceActive(std::move(made), dialog.project(), Assets(workspace_.source()));
    remember();
}

void FileCommands::chooseAndOpen() {
    const QString filter =
        tr("Maps, definitions and models (*.tarn *.tmx *.tmj *.json *.edef %1);;Images (%2);;All files (*)")
            .arg(patternsOf(AssetKind::Model), patternsOf(AssetKind::Image));
    if (const QString file = QFileDialog::getOpenFileName(window_, tr("Open"), toQt(startFolder()), filter);
        !file.isEmpty()) {
        open(toPath(file));
    }
}

std::shared_ptr<FileCommands::Read> FileCommands::read(const Path& file) {
    const auto job = std::make_shared<Read>(Read{Assets(workspace_.source())});
    const auto work = [job, file, source = workspace_.source()](Progress& progress) {
        job->opened = openFile(file, *source, job->assets);
        if (job->opened && !job->opened->subject.empty()) {
            takeScaleFromProject(*job->opened, *source);
        }
        if (job->opened) {
            std::ranges::copy(job->opened->faults, std::back_inserter(job->opened->map.repaired));
            preloadMap(job->assets, job->opened->map, progress);
        }
    };
    return runInBackground(window_, tr("Opening %1…").arg(toQt(file.fileName())), work) ? job : nullptr;
}

Result<bool> FileCommands::reload() {
    OpenMap& map = workspace_.active();
    const std::shared_ptr<Read> job = read(map.file.path());
    if (!job || !job->opened) {
        return job ? Result<bool>(failure(job->opened.error())) : false;
    }
    // Git touches files that end up the same, which is no reason to lose the undo history.
    if (!map.document.isModified() && saysTheSame(map.document.map(), job->opened->map) &&
        workspace_.assets().unsaved().empty()) {
        map.file.backdate(job->opened->file.stamps());
        emit workspace_.stateChanged();
        return false;
    }
    workspace_.replaceActive(std::move(*job->opened), Path(map.project), std::move(job->assets));
    return true;
}

bool FileCommands::open(const Path& file) {
    TypedField::finishTyping();
    // Read first, so that a bad file asks nothing. If saving then changes files, they are read again.
    const std::shared_ptr<Read> job = read(file);
    if (!job) {
        return false;
    }
    if (!job->opened) {
        showError(window_, tr("%1 could not be opened.").arg(toQt(file.fileName())), job->opened.error());
        return false;
    }
    const bool wasModified = workspace_.document().isModified();
    if (!mayLeave()) {
        return false;
    }
    if (wasModified && !workspace_.document().isModified()) {
        return open(file);
    }
    workspace_.replaceActive(std::move(*job->opened), projectOf(realPath(file)), std::move(job->assets));
    remember();
    emit opened(realPath(file));
    return true;
}

bool FileCommands::write(const Path& target) {
    QStringList newer;
    for (const Path& file : workspace_.changedOnDisk(target)) {
        newer.append(toQt(file.fileName()));
    }
    if (!newer.isEmpty() &&
        !ask(window_, tr("Replace what changed on disk?"),
             tr("Another program has changed %1 since Tarn read it. Saving would lose those changes.")
                 .arg(newer.join(", ")),
             {tr("&Replace")})) {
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
    SharedFiles files = workspace_.assets().unsaved();
    files.erase(subject);
    const Result<SaveReport> saved =
        copy.extension() != ".edef"
            ? failure("a definition's name must end in .edef", copy.text())
            : workspace_.assets().definition(subject).and_then([&](const DefinitionPtr& definition) {
                  files[copy] = std::make_shared<const SharedFile>(*definition);
                  return saveShared(copy, files);
              });
    if (!saved) {
        showError(window_, tr("The save failed. Your work is still open."), saved.error());
        return false;
    }
    workspace_.document().markSaved();
    open(copy);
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
    return !target.empty() && write(target);
}

bool FileCommands::mayLeave() {
    TypedField::finishTyping();

    workspace_.document().interrupt();
    if (const Path& file = workspace_.active().file.path();
        !workspace_.document().isModified() && (file.empty() || stampOf(file))) {
        return true;
    }
    const std::optional<int> choice =
        ask(window_, tr("Save the changes to %1?").arg(workspace_.active().title()),
            tr("If you do not, they are lost."), {tr("&Save"), tr("&Discard")});
    return choice == 1 || (choice == 0 && save());
}

bool FileCommands::ensureProject() {
    return !workspace_.active().project.empty() ||
           (ask(window_, tr("Save the map first"),
                tr("Its folder becomes the project, which holds its art and definitions."), {tr("&Save…")}) &&
            saveAs());
}

} // namespace tarn
