#pragma once

#include "io/QtText.h"
#include "io/assets/Files.h"

#include <QMimeData>
#include <QUrl>

namespace tarn {

/// The local files of a drag that pass a test. One that is itself a link keeps its own name.
template <class Test>
std::vector<Path> droppedFiles(const QMimeData& data, const Test& isWanted) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (const Path file = toPath(url.toLocalFile()); url.isLocalFile() && isWanted(file)) {
            files.push_back(realPath(file.folder()) / file.fileName());
        }
    }
    return files;
}

} // namespace tarn
