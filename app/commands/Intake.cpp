#include "app/commands/Intake.h"

#include "app/dialogs/Background.h"
#include "app/dialogs/Messages.h"
#include "io/ProjectCopy.h"
#include "io/QtText.h"
#include "model/References.h"

namespace tarn {
namespace {

QString nameOfFiles(const std::vector<Path>& files) {
    return files.size() == 1 ? toQt(files.front().fileName()) : Intake::tr("%L1 files").arg(files.size());
}

} // namespace

std::optional<bool> Intake::askWhetherToCopy(const std::vector<Path>& files) const {
    const Path& project = workspace_.active().project;
    if (std::ranges::all_of(files, [&](const Path& file) { return file.isInside(project); })) {
        return false;
    }
    const std::optional<int> choice =
        ask(window_, tr("Copy %1 into the project?").arg(nameOfFiles(files)),
            tr("The project is %1. A copy travels with the map; a link breaks if either one moves.")
                .arg(toQt(project)),
            {tr("&Copy"), tr("&Link")});
    return choice ? std::optional(*choice == 0) : std::nullopt;
}

std::vector<Path> Intake::read(const std::vector<Path>& files, bool copies) {
    const Path project = workspace_.active().project;
    const QString name = nameOfFiles(files);
    struct Job {
        Assets assets;
        std::vector<Path> files;
        std::optional<Error> fault;
    };
    const auto job = std::make_shared<Job>(Job{Assets(workspace_.source()), files});
    const auto work = [job, project, copies](Progress&) {
        for (Path& file : job->files) {
            job->fault = job->fault ? job->fault : job->assets.faultOf(assetKindOf(file), file);
            if (!job->fault && copies && !file.isInside(project)) {
                const Result<Path> copy = copyIntoProject(file, project, job->assets);
                job->fault = copy ? std::nullopt : std::optional(copy.error());
                file = copy.value_or(file);
            }
        }
    };
    if (!runInBackground(window_, tr("Reading %1…").arg(name), work)) {
        return {};
    }
    if (job->fault) {
        showError(window_, tr("%1 could not be placed.").arg(name), *job->fault);
        return {};
    }
    const auto wasMissing = [&](const Path& file) { return workspace_.assets().locate(file).empty(); };
    if (std::ranges::any_of(job->files, wasMissing)) {
        workspace_.reloadAssets();
    }
    workspace_.adopt(std::move(job->assets));
    return job->files;
}

std::vector<Path> Intake::bringIn(const std::vector<Path>& files) {
    const std::optional<bool> copies =
        !files.empty() && files_.ensureProject() ? askWhetherToCopy(files) : std::nullopt;
    return copies ? read(files, *copies) : std::vector<Path>();
}

std::optional<std::map<Path, Path>> Intake::bringInFilesOf(const Map& fragment) {
    const Path project = workspace_.active().project;
    const Assets& assets = workspace_.assets();
    const SharedFiles unsaved = assets.unsaved(); // A copy would lack their edits.
    std::set<Path> foreign;
    for (const Reference& file : filesNamedBy(fragment)) {
        if (!project.empty() && !file.path.isInside(project) && !assets.faultOf(file.kind, file.path) &&
            !unsaved.contains(assets.locate(file.path))) {
            foreign.insert(file.path);
        }
    }
    for (const Reference& used :
         foreign.empty() ? std::vector<Reference>() : filesNamedBy(workspace_.document().map())) {
        foreign.erase(used.path);
    }
    const std::vector<Path> files(foreign.begin(), foreign.end());
    const bool isSettled =
        std::ranges::all_of(files, [&](const Path& file) { return copied_.contains({project, file}); });
    const std::optional<bool> copies = isSettled ? true : askWhetherToCopy(files);
    const std::vector<Path> brought = copies && !files.empty() ? read(files, *copies) : std::vector<Path>();
    if (brought.size() != files.size()) {
        return std::nullopt;
    }
    std::map<Path, Path> places;
    for (size_t i = 0; i < files.size(); ++i) {
        if (brought[i] != files[i]) {
            places[files[i]] = brought[i];
            copied_.emplace(project, files[i]);
        }
    }
    return places;
}

} // namespace tarn
