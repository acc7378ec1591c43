#include "app/commands/ExportCommands.h"

#include "app/commands/Snapshot.h"
#include "app/commands/Starters.h"
#include "app/dialogs/FolderField.h"
#include "app/dialogs/Messages.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "io/export/ExportFolder.h"
#include "io/export/LevelGlb.h"
#include "model/check/Checker.h"
#include "viewport/render/ShaderChecker.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace tarn {
namespace {

Path chooseExportFolder(const Editor& editor, const QString& title, const Path& start) {
    const Path& project = editor.workspace.active().project;
    return chooseFolder(&editor.window, title, Text::tr("Export"),
                        start.empty()
                            ? Path::fromUtf8((project.empty() ? documentsFolder() : project).text() + "-export")
                            : start);
}

std::optional<Error> firstErrorIn(const Problems& problems) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error == problems.end() ? std::nullopt : std::optional(Error{error->message, error->file.text()});
}

bool exportTo(const Editor& editor, const Path& folder, bool tidies,
              std::function<Result<Bundle>(const Snapshot&, const std::set<std::string>&)> make) {
    const std::optional<Result<Bundle>> bundle = onSnapshot(
        editor, Text::tr("Exporting…"), [folder, work = std::move(make)](const Snapshot& now, Progress&) {
            return bundleFor(folder, std::bind_front(work, std::cref(now)));
        });
    if (!bundle) {
        return false;
    }
    const Result<int> written =
        bundle->and_then([&](const Bundle& made) { return writeBundle(made, folder, tidies); });
    if (!written) {
        showError(&editor.window, Text::tr("Nothing was exported."), written.error());
        return false;
    }
    emit editor.files.reported(Text::tr("Exported to %1: %2 of %3 files changed")
                                   .arg(toQt(folder))
                                   .arg(*written)
                                   .arg((*bundle)->files.size()));
    if (*written > 0) {
        showWarnings(&editor.window, Text::tr("It is exported, with warnings."), (*bundle)->warnings);
    }
    return true;
}

} // namespace

Path exportMap(const Editor& editor, bool repeats) {
    if (editor.workspace.active().file.path().empty() && !editor.files.saveAs()) { // It needs a name.
        return {};
    }
    const Path file = editor.workspace.active().file.path();
    QVariantMap folders = QSettings().value("exports").toMap();
    const Path last = toPath(folders.value(toQt(file)).toString());
    const Path folder = repeats && !last.empty()
                            ? last
                            : chooseExportFolder(editor, Text::tr("Export the Map to a Folder"), last);
    if (folder.empty()) {
        return {};
    }
    folders[toQt(file)] = toQt(folder);
    QSettings().setValue("exports", folders);

    const Map& map = editor.document().map();
    editor.viewport.makeCurrent();
    const std::optional<Error> inShaders =
        ShaderChecker::isNeededFor(map) ? firstErrorIn(ShaderChecker().problems(map, editor.workspace.assets()))
                                        : std::nullopt;
    editor.viewport.doneCurrent();
    const bool isExported =
        exportTo(editor, folder, true, [inShaders](const Snapshot& now, const auto& taken) -> Result<Bundle> {
            const Scene scene(now.map, now.assets);
            if (std::optional<Error> error = inShaders ? inShaders : firstErrorIn(Checker(scene).problems())) {
                error->cause +=
                    Text::tr("\n\nThe Problems panel lists every error, with its fix.").toStdString();
                return failure(*error);
            }
            return bundleMap(now.map, now.file, now.assets, taken);
        });
    return isExported ? folder / (file.stem() + ".tarn") : Path();
}

const QString& sampleGame() {
    static const QString game =
        QStandardPaths::findExecutable("tarn-sample-game", {QCoreApplication::applicationDirPath()});
    return game;
}

void playExport(const Editor& editor) {
    if (const Path level = exportMap(editor, true);
        !level.empty() && !QProcess::startDetached(sampleGame(), {toQt(level)})) {
        showError(&editor.window, Text::tr("The sample game could not be started."),
                  {{}, sampleGame().toStdString()});
    }
}

void exportGltf(const Editor& editor) {
    const Path target = chooseOutput(&editor.window, Text::tr("Export as glTF"),
                                     Text::tr("Binary glTF (*.glb)"), editor.files.proposedOutput(".glb"));
    const auto format = [target](const Snapshot& now, Progress&) {
        const Scene scene(now.map, now.assets);
        return checkIsNotInUse(target, now.assets).and_then([&] {
            return formatLevelGlb(scene, now.file.empty() ? target : now.file);
        });
    };
    if (const std::optional<Result<std::string>> bytes =
            target.empty() ? std::nullopt : onSnapshot(editor, Text::tr("Exporting…"), format)) {
        editor.files.reportOutput(
            target, bytes->and_then([&](const std::string& made) { return writeWhole(target, made); }));
    }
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
        exportTo(
            editor, folder, false,
            [definitions, project = editor.workspace.active().project](const Snapshot& now, const auto& taken) {
                return bundleDefinitions(definitions, project, now.assets, taken);
            });
    }
}

} // namespace tarn
