#pragma once

#include "app/Editor.h"
#include "app/Workspace.h"
#include "app/dialogs/Background.h"

namespace tarn {

/// The map in front as it is now, with assets of its own, for work on another thread.
struct Snapshot {
    explicit Snapshot(const Workspace& workspace)
        : map(workspace.document().map()), file(workspace.active().file.path()), assets(workspace.source()) {
        for (const auto& [path, edited] : workspace.assets().unsaved()) {
            assets.exchange(path, edited);
        }
    }

    Map map;
    Path file;
    Assets assets;
};

/// Runs work on a snapshot in the background, and gives its result. Nothing if the user cancels.
template <class Work>
auto onSnapshot(const Editor& editor, const QString& label, Work work) {
    editor.document().interrupt();
    const auto result =
        std::make_shared<std::optional<std::invoke_result_t<Work, const Snapshot&, Progress&>>>();
    const auto run = [result, work = std::move(work),
                      snapshot = std::make_shared<const Snapshot>(editor.workspace)](Progress& progress) {
        *result = work(*snapshot, progress);
    };
    return runInBackground(&editor.window, label, run) ? std::move(*result) : std::nullopt;
}

} // namespace tarn
