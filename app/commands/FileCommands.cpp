#include "app/commands/FileCommands.h"

#include "app/commands/Starters.h"
#include "app/dialogs/Background.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/NewMapDialog.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/native/NativeFormat.h"
#include "model/References.h"

#include <QFileDialog>
#include <QSettings>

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

void FileCommands::rememberTabs() const {
    QStringList files;
    for (const std::unique_ptr<OpenMap>& map : workspace_.maps()) {
        files.append(toQt(map->origin()));
    }
    files.append(toQt(workspace_.active().origin()));
    QSettings().setValue("tabs", files);
}

QStringList FileCommands::lastTabs() {
    QStringList files = QSettings().value("tabs").toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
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
    return !project.empty()          ? project
           : recentFiles().isEmpty() ? toPath(QDir::homePath())
                                     : toPath(recentFiles().front()).folder();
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

void FileCommands::newMap(Projection kind) {
    const Path& project = workspace_.active().project;
    NewMapDialog dialog(project.empty() ? documentsFolder() : project, kind, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (const Result<> made = writeNewMap(dialog.file(), dialog.projection(), dialog.takesStarterArt());
        !made) {
        showError(window_, tr("The map could not be made."), made.error());
    } else {
        open(dialog.file());
    }
}

void FileCommands::openExample(const Path& file) {
    if (const Result<Path> copy = copyOfExample(file)) {
        open(*copy);
    } else {
        showError(window_, tr("The example could not be copied."), copy.error());
    }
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
    const auto job = std::make_shared<Read>(Read{workspace_.assetsForReading(workspace_.find(file))});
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
    map.isBrokenOnDisk = job && !job->opened;
    if (!job || !job->opened) {
        return job ? Result<bool>(failure(job->opened.error())) : false;
    }
    // Git touches files that end up the same, which is no reason to lose the undo history.
    if (!map.document.isModified() && holdTheSame(map.document.map(), job->opened->map) &&
        workspace_.unsavedFor(map).empty()) {
        map.file.backdate(job->opened->file.stamps());
        emit workspace_.stateChanged();
        return false;
    }
    workspace_.replaceActive(std::move(*job->opened), Path(map.project), std::move(job->assets));
    return true;
}

bool FileCommands::open(const Path& file) {
    TypedField::finishTyping();
    if (OpenMap* same = workspace_.find(realPath(file))) {
        workspace_.activate(*same);
        return true;
    }
    const std::shared_ptr<Read> job = read(file);
    if (!job) {
        return false;
    }
    if (!job->opened) {
        showError(window_, tr("%1 could not be opened.").arg(toQt(file.fileName())), job->opened.error());
        return false;
    }
    workspace_.add(std::move(*job->opened), projectOf(realPath(file)), std::move(job->assets));
    remember();
    emit opened(realPath(file));
    return true;
}

} // namespace tarn
