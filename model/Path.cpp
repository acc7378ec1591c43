#include "model/Path.h"

#include "model/Text.h"

#include <algorithm>

namespace tarn {
namespace {

std::filesystem::path toNative(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace

Path::Path(const std::filesystem::path& path) {
    const std::filesystem::path normal = path.lexically_normal();
    if (std::string text = toUtf8(normal.has_filename() ? normal : normal.parent_path()); !text.empty()) {
        const size_t hash = std::hash<std::string>()(text);
        name_ = std::make_shared<const Name>(Name{std::move(text), hash});
    }
}

const std::string& Path::none() {
    static const std::string text;
    return text;
}

Path Path::fromUtf8(std::string_view text) {
    return Path(toNative(text));
}

std::filesystem::path Path::native() const {
    return toNative(text());
}

Path Path::folder() const {
    return Path(native().parent_path());
}

std::string Path::fileName() const {
    return text().substr(text().rfind('/') + 1);
}

std::string Path::stem() const {
    return toUtf8(native().stem());
}

std::string Path::extension() const {
    return lowerAscii(toUtf8(native().extension()));
}

bool Path::isInside(const Path& folder) const {
    return !folder.empty() &&
           text().starts_with(folder.text().ends_with('/') ? folder.text() : folder.text() + '/');
}

Path Path::folderHolding(const Path& file) const {
    return file.isInside(*this) || folder() == *this ? *this : folder().folderHolding(file);
}

Path Path::operator/(std::string_view reference) const {
    std::string slashed(reference);
    std::ranges::replace(slashed, '\\', '/');
    // A drive letter is absolute wherever the file is read, so that saving it leaves the reference alone.
    const bool hasDrive = slashed.size() > 2 && slashed.compare(1, 2, ":/") == 0;
    return hasDrive ? fromUtf8(slashed) : Path(native() / toNative(slashed));
}

std::string Path::relativeTo(const Path& folder) const {
    const std::filesystem::path relative = native().lexically_relative(folder.native());
    return folder.empty() || relative.empty() ? text() : toUtf8(relative);
}

} // namespace tarn
