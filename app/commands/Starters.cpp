#include "app/commands/Starters.h"

#include "app/Shipped.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace tarn {
namespace {

/// Those of a source folder that the target lacks, by where they go.
std::map<Path, std::string> filesMissingFrom(const Path& target, const QString& source) {
    std::map<Path, std::string> files;
    for (QDirIterator found(source, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        if (const Path copy = target / QDir(source).relativeFilePath(found.next()).toStdString();
            locateFile(copy).empty()) {
            files[copy] = shippedBytes(found.filePath());
        }
    }
    return files;
}

} // namespace

Path documentsFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) / "Tarn";
}

Path examplesFolder() {
    return documentsFolder().folder() / "Tarn Examples";
}

Result<> writeNewMap(const Path& file, Projection kind, bool withStarterArt) {
    const QString source =
        QString(withStarterArt ? ":/starter/" : ":/templates/") + (kind == Projection::Oblique ? "2d" : "3d");
    std::map<Path, std::string> files = filesMissingFrom(file.folder() / "starter", source);
    files[file] = shippedBytes(source + ".tarn");
    return writeTogether(file, files);
}

std::vector<Path> exampleMaps() {
    std::vector<Path> maps;
    const QDir examples(shippedPath("share/tarn/examples", "examples"));
    for (const QFileInfo& folder : examples.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QFileInfo map(folder.filePath() + '/' + folder.fileName() + ".tarn"); map.exists()) {
            maps.push_back(toPath(map.canonicalFilePath()));
        }
    }
    return maps;
}

Result<Path> copyOfExample(const Path& file) {
    Path copy = examplesFolder() / file.stem() / file.fileName();
    if (!locateFile(copy).empty()) {
        return copy;
    }
    return writeTogether(copy, filesMissingFrom(copy.folder(), toQt(file.folder()))).map([&] {
        return Path(copy);
    });
}

} // namespace tarn
