#include "io/SaveTransaction.h"

#include "io/QtText.h"
#include "io/assets/Files.h"

#include <QFileInfo>
#include <QSaveFile>

#include <sstream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tarn {
namespace {

namespace fs = std::filesystem;

Path sibling(const Path& file, std::string_view suffix) {
    return Path(
        file.native().replace_filename(Path::fromUtf8("." + file.fileName() + std::string(suffix)).native()));
}

Path journalOf(const Path& file) {
    return sibling(file, ".tarn-journal");
}

/// The journal names only targets, so one that came with a downloaded map can move nothing but these.
Path stagedCopyOf(const Path& file) {
    return sibling(file, ".tarn-new");
}

/// Writes and syncs a file. Errors name the file that the user knows.
Result<> writeAfresh(const Path& path, const std::string& bytes, const Path& known) {
    // With whatever a save that was cut off left of it.
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(path.folder().native(), ignored)) {
        if (const Path left(entry.path()); left == path || left.stem() == path.fileName()) {
            fs::remove(entry.path(), ignored);
        }
    }
    return writeWhole(path, bytes).map_error([&](const Error& error) {
        return Error{error.cause, known.text()};
    });
}

Result<> stage(const Path& target, const std::string& bytes) {
    const QFileInfo existing(toQt(target));
    if (existing.exists() && (!existing.isFile() || !existing.isWritable())) {
        return failure(existing.isFile() ? "cannot write the file: it is read-only"
                                         : "cannot write there: it is not a file",
                       target.text());
    }

    Result<> written = writeAfresh(stagedCopyOf(target), bytes, target);
    if (written && existing.exists()) {
        QFile::setPermissions(toQt(stagedCopyOf(target)), existing.permissions());
    }
    return written;
}

bool holds(const Path& path, std::string_view bytes) {
    constexpr qint64 piece = 1 << 18; // A map may be too large to hold twice.
    QFile file(toQt(path));
    bool isSame =
        QFileInfo(file).isFile() && file.size() == std::ssize(bytes) && file.open(QIODevice::ReadOnly);
    for (size_t start = 0; isSame && start < bytes.size(); start += piece) {
        const QByteArray read = file.read(piece);
        isSame = bytes.substr(start, piece) == std::string_view(read.data(), read.size());
    }
    return isSame;
}

} // namespace

Result<> writeInPieces(const Path& file, const std::function<Result<>(const ByteSink&)>& produce) {
    std::error_code ignored; // A folder that cannot be made shows when the file is opened.
    fs::create_directories(file.folder().native(), ignored);
    // Unbuffered, since a flush that fails, as on a full disk, loses its cause.
    QSaveFile saved(toQt(file));
    bool isSound = saved.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    const ByteSink sink = [&](std::string_view bytes) {
        // A write that falls short has no error of its own. The next one has.
        while (isSound && !bytes.empty()) {
            const qint64 written = saved.write(bytes.data(), bytes.size());
            isSound = written > 0;
            bytes.remove_prefix(isSound ? written : 0);
        }
        return isSound;
    };
    if (Result<> produced = isSound ? produce(sink) : Result<>(); isSound && !produced) {
        return produced;
    }

#ifdef Q_OS_UNIX
    // commit() does not report a sync that fails, which is where a network drive says that it is full.
    if (isSound && fsync(saved.handle()) != 0 && errno != EINVAL) {
        return failure("cannot write the file: " + std::generic_category().message(errno), file.text());
    }
#endif
    if (!isSound || !saved.commit()) {
        return failure("cannot write the file: " + saved.errorString().toStdString(), file.text());
    }
    return {};
}

Result<> writeWhole(const Path& file, std::string_view bytes) {
    return writeInPieces(file, [&](const ByteSink& sink) {
        sink(bytes);
        return Result<>();
    });
}

Result<> writeTogether(const Path& mainFile, const std::map<Path, std::string>& files) {
    Result<> result = finishInterruptedSave(mainFile);
    const Path main = realPath(mainFile);
    std::vector<Path> staged;
    std::string journal;
    for (const auto& [path, bytes] : files) {
        const Path target = realPath(path); // So that a link stays a link.
        if (result && !holds(target, bytes)) {
            result = stage(target, bytes);
            staged.push_back(target);
            journal += target.relativeTo(main.folder()) + '\0';
        }
    }
    if (result && !staged.empty()) {
        result = writeAfresh(journalOf(main), journal, main);
    }
    if (result) {
        return finishInterruptedSave(main);
    }
    for (const Path& target : staged) {
        QFile::remove(toQt(stagedCopyOf(target)));
    }
    return result;
}

Result<> finishInterruptedSave(const Path& mainFile) {
    const Path main = realPath(mainFile);
    const Result<std::string> journal = readFile(journalOf(main));
    if (!journal) {
        return {};
    }
    std::istringstream entries(*journal);
    std::error_code error;
    for (std::string entry; std::getline(entries, entry, '\0');) {
        const Path target(main.folder().native() / Path::fromUtf8(entry).native());
        fs::rename(stagedCopyOf(target).native(), target.native(), error);
        if (error && error != std::errc::no_such_file_or_directory) { // Then it was renamed before the cut.
            return failure("cannot finish saving: " + error.message(), target.text());
        }
    }
    fs::remove(journalOf(main).native(), error);
    return {};
}

} // namespace tarn
