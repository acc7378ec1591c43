#pragma once

#include "app/Editor.h"
#include "app/safety/Notice.h"
#include "io/RecoveryFile.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace tarn {

/// Keeps a copy of one map's unsaved work, a moment behind the editor and on another thread, for as long as it
/// is unsaved. It has a file of its own, and a lock that tells other editors that it is alive.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Editor& editor, const OpenMap& map);
    ~Recovery() override;

    /// For when the designer has chosen to drop the work. Any other end leaves the copy.
    void discard();

private:
    struct Keeper;

    void keep();
    bool isDragging() const;
    Edit takeChanges();
    void finish(const Result<>& kept);

    const Editor& editor_;
    const OpenMap& map_;
    Notice notice_;
    Path file_;
    QLockFile lock_;
    std::shared_ptr<Keeper> keeper_; ///< Null while there is no copy.
    IdSet changed_;
    bool isBehind_ = false;
    bool isBusy_ = false;
    bool hasFailed_ = false;
    QTimer due_;
    QThreadPool worker_;
};

/// Where the copies are.
Path recoveryFolder();
/// Held for as long as a copy is in use.
QString lockNameOf(const Path& copy);

} // namespace tarn
