#include "app/panels/ProjectFiles.h"

#include "io/QtText.h"

#include <QDir>

namespace tarn {
namespace {

// A map that is saved in a home folder makes all of that its project.
constexpr qsizetype mostFolders = 2000;
constexpr size_t mostFiles = 100'000;

struct Listing {
    std::vector<Path> files;
    QStringList folders;
};

/// The nearest folders first.
Listing list(const Path& project, const std::atomic<bool>& abandoned) {
    Listing listing{{}, {toQt(project)}};
    for (qsizetype next = 0; next < listing.folders.size() && listing.files.size() < mostFiles && !abandoned;
         ++next) {
        const QDir folder(listing.folders[next]);
        if (next > 0 && !folder.entryList({".*.tarn.tarn-export"}, QDir::Files | QDir::Hidden).isEmpty()) {
            continue; // An export holds only copies, which must not be mistaken for the art itself.
        }
        QStringList maskPrefixes;
        for (const QString& map : folder.entryList({"*.tarn", "*.tmx", "*.tmj"}, QDir::Files, QDir::NoSort)) {
            maskPrefixes.append(map.first(map.lastIndexOf('.') + 1));
        }
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::NoSort)) {
            const QString name = entry.fileName();
            const auto isMaskOf = [&](const QString& prefix) {
                return name.startsWith(prefix) && name.sliced(prefix.size()).endsWith(".png");
            };
            if (entry.isDir() && listing.folders.size() < mostFolders) {
                listing.folders.append(entry.filePath());
            } else if (Path file = toPath(entry.filePath());
                       assetKindOf(file) != AssetKind::None && std::ranges::none_of(maskPrefixes, isMaskOf)) {
                listing.files.push_back(std::move(file));
            }
        }
    }
    std::ranges::sort(listing.files);
    return listing;
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace)
    : workspace_(workspace), abandoned_(std::make_shared<std::atomic<bool>>()) {
    scanner_.setMaxThreadCount(1);
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, &ProjectFiles::scan);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::stateChanged, this, &ProjectFiles::follow);
}

void ProjectFiles::follow() {
    const Assets& assets = workspace_.assets();
    std::set<Path> known;
    for (const auto& [path, definition] : workspace_.unsavedFor(workspace_.active())) {
        known.insert(path);
    }
    for (const Path& used : workspace_.document().scene().definitionsInUse()) {
        known.insert(assets.locate(used));
    }
    known.erase(Path());
    const bool moved = std::exchange(project_, workspace_.active().project) != workspace_.active().project;
    if (moved) {
        onDisk_.clear();
        scan();
    }
    // Only what the folder does not list anyway is news.
    std::erase_if(known, [&](const Path& path) { return std::ranges::binary_search(onDisk_, path); });
    if (std::exchange(others_, known) != known || moved) {
        emit changed();
    }
}

ProjectFiles::~ProjectFiles() {
    *abandoned_ = true;
}

std::vector<Path> ProjectFiles::all() const {
    std::vector<Path> files;
    std::ranges::set_union(onDisk_, others_, std::back_inserter(files));
    return files;
}

void ProjectFiles::scan() {
    *std::exchange(abandoned_, std::make_shared<std::atomic<bool>>()) = true;
    if (project_.empty()) {
        return;
    }
    scanner_.start([this, project = project_, abandoned = abandoned_] {
        QMetaObject::invokeMethod(this, [this, abandoned, listing = list(project, *abandoned)] {
            if (*abandoned) {
                return;
            }
            if (!watcher_.directories().isEmpty()) {
                watcher_.removePaths(watcher_.directories());
            }
            watcher_.addPaths(listing.folders);
            if (std::exchange(onDisk_, listing.files) != listing.files) {
                emit changed();
            }
        });
    });
}

} // namespace tarn
