#include "app/safety/FileWatch.h"

#include "io/QtText.h"

#include <QApplication>
#include <QFileInfo>

namespace tarn {

FileWatch::FileWatch(std::function<void()> onChange) {
    settle_.setSingleShot(true);
    settle_.setInterval(150); // Programs write a file in several steps.
    QObject::connect(&settle_, &QTimer::timeout, [this, call = std::move(onChange)] {
        QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() ||
                QApplication::activePopupWidget()
            ? poke()
            : call();
    });
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        QObject::connect(&watcher_, changed, &settle_, qOverload<>(&QTimer::start));
    }
}

void FileWatch::add(const Path& file) {
    // The folder too: a file that is replaced by a rename, as git and most art tools save, is no longer
    // watched.
    Path folder = file.folder();
    while (!QFileInfo::exists(toQt(folder)) && folder != folder.folder()) {
        folder = folder.folder();
    }
    for (const QString& path : {toQt(file), toQt(folder)}) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void FileWatch::clear() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
}

} // namespace tarn
