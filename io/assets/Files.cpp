#include "io/assets/Files.h"

#include "model/Limits.h"
#include "model/Text.h"

#include <fmt/core.h>

#include <fstream>

namespace tarn {
namespace {

namespace fs = std::filesystem;

Path locateEntry(const Path& path) {
    std::error_code error;
    if (path.empty() || fs::exists(path.native(), error)) {
        return path;
    }
    const Path folder = path.folder() == path ? Path() : locateEntry(path.folder());
    if (folder.empty()) {
        return {};
    }
    const std::string wanted = lowerAscii(path.fileName());
    Path found;
    for (fs::directory_iterator entry(folder.native(), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::u8string name = entry->path().filename().u8string();
        if (name.size() != wanted.size() || lowerAscii(std::string(name.begin(), name.end())) != wanted) {
            continue;
        }
        const Path candidate(entry->path());
        if (candidate.fileName() == path.fileName()) {
            return candidate;
        }
        found = found.empty() ? candidate : std::min(found, candidate);
    }
    return found;
}

} // namespace

Result<std::string> readFile(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path.native(), error);
    if (!fs::is_regular_file(status)) {
        const bool absent = status.type() == fs::file_type::not_found;
        return failure(absent  ? "the file is missing"
                       : error ? error.message()
                               : "it is not a file",
                       path.text());
    }
    const std::uintmax_t size = fs::file_size(path.native(), error);
    if (!error && size > limits::fileBytes) {
        return failure(fmt::format("the file is past the limit of {} MiB", limits::fileBytes >> 20U),
                       path.text());
    }
    std::ifstream stream(path.native(), std::ios::binary);
    std::string bytes(error ? 0 : size, '\0');
    if (!stream.read(bytes.data(), std::ssize(bytes))) {
        return failure("the file cannot be read: " + std::generic_category().message(errno), path.text());
    }
    if (bytes.starts_with("version https://git-lfs.")) {
        return failure("this is a Git LFS pointer, not the file itself; run git lfs pull", path.text(), 1);
    }
    return bytes;
}

Path locateFile(const Path& path) {
    std::error_code error;
    const Path found = locateEntry(path);
    return fs::is_directory(found.native(), error) ? Path() : found;
}

Path locateFolder(const Path& path) {
    std::error_code error;
    const Path found = locateEntry(path);
    return fs::is_directory(found.native(), error) ? found : Path();
}

Path followLink(const Path& path) {
    std::error_code error;
    return fs::is_symlink(path.native(), error) ? realPath(path) : path;
}

Path realPath(const Path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path.native(), error);
    const fs::path real = fs::weakly_canonical(absolute, error);
    return Path(error ? absolute : real);
}

} // namespace tarn
