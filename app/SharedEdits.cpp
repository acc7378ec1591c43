#include "app/SharedEdits.h"

#include "model/References.h"

namespace tarn {
namespace {

std::set<Path> filesUsedBy(const Document& map) {
    std::set<Path> files;
    for (const std::vector<Path>& named : {map.scene().definitionsInUse(), tilesetsUsedBy(map.map())}) {
        for (const Path& file : named) {
            files.insert(map.assets().locate(file));
        }
    }
    return files;
}

} // namespace

void SharedEdits::add(Document& map, std::set<Path> made) {
    unsavedBy_[&map] = std::move(made);
}

std::vector<Path> SharedEdits::remove(Document& map) {
    unsavedBy_.erase(&map);
    std::vector<Path> changed;
    for (const auto& [path, file] : assets_.unsaved()) {
        const bool isAnothers = std::ranges::any_of(
            unsavedBy_, [&, &name = path](const auto& entry) { return entry.second.contains(name); });
        const auto history = histories_.find(path);
        if (isAnothers && history != histories_.end() && history->second.owner == &map &&
            history->second.inherited) {
            assets_.exchange(path, history->second.inherited);
            changed.push_back(path);
        } else if (!isAnothers && (assets_.stored(path) || !isUsedBesides(map, path))) {
            assets_.exchange(path, nullptr);
            changed.push_back(path);
        }
    }
    std::erase_if(histories_, [&](const auto& entry) { return entry.second.owner == &map; });
    return changed;
}

void SharedEdits::noteEdits(Document& by, const std::vector<Path>& files) {
    const SharedFiles unsaved = files.empty() ? SharedFiles() : assets_.unsaved();
    for (const Path& named : files) {
        const Path file = assets_.spelledAsOnDisk(named);
        History& history = histories_[file];
        if (Document* before = std::exchange(history.owner, &by); before != &by) {
            history.inherited = history.latest;
            if (before) {
                before->forgetVersionsOf(file);
                if (history.latest) {
                    before->undoStack().resetClean();
                } // No undo there takes its edits back now.
            }
        }
        history.latest = unsaved.contains(file) ? unsaved.at(file) : nullptr;
        if (history.latest) {
            unsavedBy_[&by].insert(file);
        } else {
            unsavedBy_[&by].erase(file);
        }
    }
}

void SharedEdits::noteSaved(const std::set<Path>& files) {
    for (const Path& file : files) {
        for (auto& [map, unsaved] : unsavedBy_) {
            unsaved.erase(file);
        }
        if (const auto history = histories_.find(file); history != histories_.end()) {
            history->second.latest = history->second.inherited = nullptr;
            if (Document& owner = *history->second.owner; owner.isModified()) {
                owner.undoStack().resetClean(); // Undoing all its steps no longer gives what is on disk.
            }
        }
    }
}

bool SharedEdits::isUsedBesides(const Document& map, const Path& file) const {
    return std::ranges::any_of(unsavedBy_, [&](const auto& entry) {
        return entry.first != &map && filesUsedBy(*entry.first).contains(file);
    });
}

SharedFiles SharedEdits::unsavedFor(const Document& map) const {
    SharedFiles files = assets_.unsaved();
    const std::set<Path> used = unsavedBy_.size() > 1 ? filesUsedBy(map) : std::set<Path>();
    for (const auto& [other, theirs] : unsavedBy_) {
        for (const Path& file : theirs) {
            if (!unsavedBy_.at(&map).contains(file) && !used.contains(file)) {
                files.erase(file);
            }
        }
    }
    return files;
}

SharedFiles SharedEdits::unwrittenBesides(const Document* map) const {
    SharedFiles files = assets_.unsaved();
    std::erase_if(files, [&](const auto& entry) {
        return assets_.stored(entry.first) ||
               (map && (unsavedBy_.size() == 1 || unsavedBy_.at(map).contains(entry.first)));
    });
    return files;
}

} // namespace tarn
