#include "app/commands/ExportCommands.h"

#include "app/dialogs/Background.h"
#include "app/dialogs/Messages.h"
#include "io/QtText.h"
#include "io/export/ExportFolder.h"
#include "model/check/Checker.h"
#include "viewport/render/ShaderChecker.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QFileDialog>
#include <QSettings>

namespace tarn {
namespace {

Path chooseExportFolder(const Editor& editor, const QString& title, const Path& start) {
    return toPath(QFileDialog::getExistingDirectory(
        &editor.window, title, toQt(start.empty() ? editor.workspace.active().project.folder() : start)));
}

std::optional<Error> firstErrorIn(const Problems& problems) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error == problems.end() ? std::nullopt : std::optional(Error{error->message, error->file.text()});
}

/// Makes the bundle in the background, from assets of its own.
void exportTo(const Editor& editor, const Path& folder, bool tidies,
              std::function<Result<Bundle>(const Assets&)> make) {
    struct Job {
        Assets assets;
        Result<Bundle> bundle;
    };
    const auto job = std::make_shared<Job>(Job{Assets(editor.workspace.source())});
    for (const auto& [path, file] : editor.workspace.assets().unsaved()) {
        job->assets.exchange(path, file);
    }
    if (!runInBackground(&editor.window, Text::tr("Exporting…"),
                         [job, work = std::move(make)](Progress&) { job->bundle = work(job->assets); })) {
        return;
    }
    const Result<int> written =
        job->bundle.and_then([&](const Bundle& bundle) { return writeBundle(bundle, folder, tidies); });
    if (!written) {
        showError(&editor.window, Text::tr("Nothing was exported."), written.error());
        return;
    }
    emit editor.files.reported(Text::tr("Exported to %1: %2 of %3 files changed")
                                   .arg(toQt(folder))
                                   .arg(*written)
                                   .arg(job->bundle->files.size()));
    std::string warnings;
    for (const Error& warning : *written > 0 ? job->bundle->warnings : std::vector<Error>()) {
        warnings += (warnings.empty() ? "• " : "\n• ") + warning.cause;
    }
    if (!warnings.empty()) {
        showError(&editor.window, Text::tr("It is exported, with warnings."), {warnings});
    }
}

} // namespace

void exportMap(const Editor& editor, bool repeats) {
    if (editor.workspace.active().file.path().empty() && !editor.files.saveAs()) { // It needs a name.
        return;
    }
    const Path file = editor.workspace.active().file.path();
    QVariantMap folders = QSettings().value("exports").toMap();
    const Path last = toPath(folders.value(toQt(file)).toString());
    const Path folder = repeats && !last.empty()
                            ? last
                            : chooseExportFolder(editor, Text::tr("Export the Map to a Folder"), last);
    if (folder.empty()) {
        return;
    }
    folders[toQt(file)] = toQt(folder);
    QSettings().setValue("exports", folders);

    const Map& map = editor.document().map();
    editor.viewport.makeCurrent();
    const std::optional<Error> inShaders =
        ShaderChecker::isNeededFor(map) ? firstErrorIn(ShaderChecker().problems(map, editor.workspace.assets()))
                                        : std::nullopt;
    editor.viewport.doneCurrent();
    exportTo(editor, folder, true, [map, file, inShaders](const Assets& assets) -> Result<Bundle> {
        const Scene scene(map, assets);
        if (std::optional<Error> error = inShaders ? inShaders : firstErrorIn(Checker(scene).problems())) {
            error->cause += Text::tr(". Problems lists every error.").toStdString();
            return failure(*error);
        }
        return bundleMap(map, file, assets);
    });
}

void exportDefinitions(const Editor& editor) {
    std::set<Path> definitions;
    for (const Object* object : editor.document().selectedObjects()) {
        if (object->entity()) {
            definitions.insert(object->entity()->def);
        }
    }
    if (definitions.empty()) {
        emit editor.files.reported(Text::tr("No entity is selected."));
    } else if (const Path folder = chooseExportFolder(editor, Text::tr("Export Definitions to a Folder"), {});
               !folder.empty()) {
        exportTo(editor, folder, false,
                 [definitions, project = editor.workspace.active().project](const Assets& assets) {
                     return bundleDefinitions(definitions, project, assets);
                 });
    }
}

} // namespace tarn
