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
    text_ = toUtf8(normal.has_filename() ? normal : normal.parent_path());
}

Path Path::fromUtf8(std::string_view text) {
    return Path(toNative(text));
}

std::filesystem::path Path::native() const {
    return toNative(text_);
}

Path Path::folder() const {
    return Path(native().parent_path());
}

std::string Path::fileName() const {
    return text_.substr(text_.rfind('/') + 1);
}

std::string Path::stem() const {
    return toUtf8(native().stem());
}

std::string Path::extension() const {
    return lowerAscii(toUtf8(native().extension()));
}

bool Path::isInside(const Path& folder) const {
    return !folder.empty() &&
           text_.starts_with(folder.text_.ends_with('/') ? folder.text_ : folder.text_ + '/');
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
    return folder.empty() || relative.empty() ? text_ : toUtf8(relative);
}

} // namespace tarn
