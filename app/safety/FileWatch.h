#pragma once

#include "io/MapFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tarn {

/// Calls back once files that it watches may have changed, and have been left alone for a moment. It waits out
/// drags and dialogs, which may be holding on to what a reload would replace.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> onChange);

    void add(const Path& file);
    void clear();
    /// Calls back soon, whether or not anything changes.
    void poke() { settle_.start(); }

private:
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace tarn
