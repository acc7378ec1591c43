#pragma once

#include "app/Workspace.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <set>

namespace tarn {

/// The images, models, definitions, tilesets and shaders in the project of the map in front. It looks in the
/// background, and again when a folder changes.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    explicit ProjectFiles(Workspace& workspace);
    ~ProjectFiles() override;

    /// Sorted, with the definitions and tilesets that are not saved yet, and those from elsewhere that the map
    /// uses.
    std::vector<Path> all() const;

signals:
    void changed();

private:
    void follow();
    void scan();

    Workspace& workspace_;
    Path project_;
    std::vector<Path> onDisk_;
    std::set<Path> others_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    std::shared_ptr<std::atomic<bool>> abandoned_;
    QThreadPool scanner_;
};

} // namespace tarn
