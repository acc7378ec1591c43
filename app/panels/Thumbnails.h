#pragma once

#include "app/Workspace.h"

#include <QOffscreenSurface>
#include <QPixmap>
#include <QThread>

#include <condition_variable>
#include <mutex>

namespace tarn {

/// Small pictures of maps, images, models, tilesets and definitions, drawn by the real renderer on a thread of
/// its own.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 64;
    static constexpr QSize mapSize{240, 135};

    explicit Thumbnails(Workspace& workspace);
    ~Thumbnails() override;

    /// Null until it has been drawn. What was asked for last is drawn first, since that is what is in view.
    QPixmap of(const Path& file);

signals:
    void drawn();

private:
    struct Job {
        Path file;
        SharedFilePtr edited;
    };

    struct Entry {
        QPixmap picture;
        bool requested = false;
    };

    void work();

    Workspace& workspace_;
    std::unordered_map<Path, Entry> entries_;
    QOffscreenSurface surface_;
    std::unique_ptr<QThread> worker_;

    // Shared with the worker.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Job> jobs_;
    bool stopping_ = false;
};

} // namespace tarn
