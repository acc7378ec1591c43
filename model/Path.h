#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace tarn {

/// A file's name in UTF-8 with forward slashes. In memory it is absolute, so that it means the same in every
/// map; only files hold relative paths.
class Path {
public:
    Path() = default;
    explicit Path(const std::filesystem::path& path);
    static Path fromUtf8(std::string_view text);

    const std::string& text() const { return name_ ? name_->text : none(); }
    size_t hash() const { return name_ ? name_->hash : 0; }
    std::filesystem::path native() const;
    bool empty() const { return !name_; }

    Path folder() const;
    std::string fileName() const;
    /// The file name less its last extension.
    std::string stem() const;
    /// In lower case, with its dot.
    std::string extension() const;
    bool isInside(const Path& folder) const;
    /// The nearest folder, from this one up, that holds the file.
    Path folderHolding(const Path& file) const;

    /// What a reference means when it is read in this folder. Backslashes count as slashes.
    Path operator/(std::string_view reference) const;
    /// The reference to this file from a folder. With no folder it is the whole path.
    std::string relativeTo(const Path& folder) const;

    bool operator==(const Path& other) const { return name_ == other.name_ || text() == other.text(); }
    auto operator<=>(const Path& other) const { return text() <=> other.text(); }

private:
    struct Name {
        std::string text;
        size_t hash;
    };
    static const std::string& none();
    /// Copies share it, since most of a large map's objects name the same few files. Null if it is empty.
    std::shared_ptr<const Name> name_;
};

} // namespace tarn

template <>
struct std::hash<tarn::Path> {
    size_t operator()(const tarn::Path& path) const { return path.hash(); }
};
