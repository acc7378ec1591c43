#include "tests/support/TempFolder.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "tests/support/Must.h"

#include <QDirIterator>
#include <QImage>

#include <fstream>

namespace tarn::test {

Path TempFolder::path(std::string_view name) const {
    return realPath(toPath(folder_.path())) / name;
}

Path TempFolder::write(std::string_view name, std::string_view bytes) const {
    const Path file = path(name);
    std::filesystem::create_directories(file.folder().native());
    std::ofstream(file.native(), std::ios::binary) << bytes;
    return file;
}

Path TempFolder::write(std::string_view name, const Image& image) const {
    const Path file = write(name, "");
    QImage(&image.pixels.front().r, image.size.x, image.size.y, QImage::Format_RGBA8888).save(toQt(file));
    return file;
}

std::string TempFolder::read(std::string_view name) const {
    return must(readFile(path(name)));
}

QStringList TempFolder::files() const {
    QStringList names;
    QDirIterator entries(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        names.append(QDir(folder_.path()).relativeFilePath(entries.next()));
    }
    names.sort();
    return names;
}

} // namespace tarn::test
