#include "app/safety/AssetWatcher.h"

namespace tarn {

AssetWatcher::AssetWatcher(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::stateChanged, this, &AssetWatcher::watchNewFiles);
    connect(&workspace, &Workspace::wrote, this, &AssetWatcher::watch);
    connect(&workspace, &Workspace::activated, this, [this] {
        const std::set<Path> used = workspace_.assets().filesInUse();
        std::erase_if(stamps_, [&](const auto& entry) { return !used.contains(entry.first); });
        watch_.clear();
        for (const auto& [file, stamp] : stamps_) {
            watch_.add(file);
        }
    });
}

void AssetWatcher::watchNewFiles() {
    std::set<Path> files = workspace_.assets().filesInUse();
    std::erase_if(files, [&](const Path& file) { return stamps_.contains(file); });
    watch(files);
    if (hasPutOff_) {
        watch_.poke();
    }
}

void AssetWatcher::watch(const std::set<Path>& files) {
    for (const Path& file : files) {
        stamps_[file] = stampOf(file);
        watch_.add(file);
    }
}

void AssetWatcher::reloadChanged() {
    std::set<Path> changed;
    const auto unsaved = workspace_.assets().unsaved();
    hasPutOff_ = false;
    for (const auto& [file, stamp] : stamps_) {
        if (const FileStamp now = stampOf(file); now != stamp && unsaved.contains(file)) {
            hasPutOff_ = true;
        } else if (now != stamp) {
            changed.insert(file);
        } else if (!now) { // Its folder may be back.
            watch_.add(file);
        }
    }
    if (!changed.empty()) {
        watch(changed);
        workspace_.reload(changed);
    }
}

} // namespace tarn
