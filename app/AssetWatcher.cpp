#include "app/AssetWatcher.h"

#include "io/QtText.h"

#include <QApplication>
#include <QFileInfo>

namespace tarn {

AssetWatcher::AssetWatcher(Workspace& workspace) : workspace_(workspace) {
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    connect(&settle_, &QTimer::timeout, this, &AssetWatcher::reloadChanged);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::stateChanged, this, &AssetWatcher::watchNewFiles);
    connect(&workspace, &Workspace::wrote, this, &AssetWatcher::watch);
    connect(&workspace, &Workspace::activated, this, [this] {
        stamps_.clear();
        if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
            watcher_.removePaths(watched);
        }
    });
}

AssetWatcher::Stamp AssetWatcher::stampOf(const Path& file) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(file.native(), error);
    return error ? Stamp() : std::pair(time, std::filesystem::file_size(file.native(), error));
}

void AssetWatcher::watchNewFiles() {
    std::set<Path> files = workspace_.assets().filesInUse();
    std::erase_if(files, [&](const Path& file) { return stamps_.contains(file); });
    watch(files);
    if (hasPutOff_) {
        settle_.start();
    }
}

void AssetWatcher::watch(const std::set<Path>& files) {
    for (const Path& file : files) {
        stamps_[file] = stampOf(file);
        // The folder too: a file that is replaced by a rename, as most art tools save, is no longer watched.
        for (const QString& path : {toQt(file), toQt(file.folder())}) {
            if (QFileInfo::exists(path)) {
                watcher_.addPath(path);
            }
        }
    }
}

void AssetWatcher::reloadChanged() {
    std::set<Path> changed;
    const auto unsaved = workspace_.assets().unsaved();
    hasPutOff_ = false;
    for (const auto& [file, stamp] : stamps_) {
        if (stampOf(file) == stamp) {
            continue;
        }
        if (unsaved.contains(file)) {
            hasPutOff_ = true;
        } else {
            changed.insert(file);
        }
    }
    if (changed.empty()) {
        return;
    }
    // A drag or a dialog may be holding on to a node of a definition.
    if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget()) {
        settle_.start();
        return;
    }
    watch(changed);
    workspace_.reload(changed);
}

} // namespace tarn
