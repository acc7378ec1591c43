#pragma once

#include "app/Workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tarn {

/// Has the workspace read images, models and definitions again when another program changes them.
class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Workspace& workspace);

private:
    /// When the file was written, and its size. Nothing if it is not there.
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    static Stamp stampOf(const Path& file);
    void watchNewFiles();
    void watch(const std::set<Path>& files);
    void reloadChanged();

    Workspace& workspace_;
    std::map<Path, Stamp> stamps_;
    QFileSystemWatcher watcher_;
    /// Programs write a file in several steps.
    QTimer settle_;
    bool hasPutOff_ = false; ///< A changed definition waits for its edits to be undone.
};

} // namespace tarn
