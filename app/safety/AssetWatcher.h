#pragma once

#include "app/Workspace.h"
#include "app/safety/FileWatch.h"

namespace tarn {

/// Has the workspace read images, models and definitions again when another program changes them.
class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Workspace& workspace);

private:
    void watchNewFiles();
    void watch(const std::set<Path>& files);
    void reloadChanged();

    Workspace& workspace_;
    FileStamps stamps_;
    FileWatch watch_{[this] { reloadChanged(); }};
    bool hasPutOff_ = false; ///< A changed definition waits for its edits to be undone.
};

} // namespace tarn
