#pragma once

#include "io/tiled/Scale.h"
#include "io/tiled/Tree.h"
#include "model/Map.h"

#include <set>

namespace tarn::tiled {

/// An element that is being written. What was kept of it from reading fills in whatever is not set.
class Draft {
public:
    Draft(std::string_view name, XmlNode kept) : node_(element(name)), kept_(std::move(kept)) {}

    /// A child that is written along with it, such as its <image>.
    Draft part(std::string_view name);
    XmlNode& kept() { return kept_; }

    void set(std::string_view name, std::string value);
    void set(std::string_view name, std::int64_t value) { set(name, std::to_string(value)); }
    /// Leaves it out if it is the default.
    void setUnless(std::string_view name, std::string value, std::string_view usual = {});
    void setKeptOr(std::string_view name, std::string_view otherwise) {
        set(name, valueOr(kept_, name, otherwise));
    }
    /// With the digits that it was read with, if they still give that number.
    std::string digits(std::string_view name, float number, Scale scale = {}) const;
    void setNumber(std::string_view name, float number, Scale scale, std::string_view usual) {
        setUnless(name, digits(name, number, scale), usual);
    }
    /// As it was spelled, if that still names the file.
    std::string reference(std::string_view name, const Path& file, const Path& folder) const;
    void setPath(std::string_view name, const Path& file, const Path& folder) {
        setUnless(name, reference(name, file, folder));
    }
    /// Of an object or a tile.
    void setClassName(const std::string& name);

    void add(XmlNode child) { node_.children.push_back(std::move(child)); }
    /// Unless there is nothing in it.
    void addPart(Draft part);
    XmlNode finish();

private:
    XmlNode node_;
    XmlNode kept_;
};

/// What the elements of one file share while it is written.
class Writer {
public:
    explicit Writer(const Path& path) : file(path), folder(path.folder()) {}

    /// Each cause is given once.
    void warn(std::string cause);
    /// Warns of whatever a .tarn file kept there that Tarn does not know, and of old forms that are upgraded.
    Draft draft(std::string_view name, const Source& source);
    void warnOfUnknown(const Source& source);
    std::string format(Tree tree) { return formatTree(std::move(tree), file, warnings); }

    Path file;
    Path folder;
    std::vector<Error> warnings;
    std::unordered_map<ObjectId, int> objectNumbers;

private:
    std::set<std::string> warned_;
};

/// The version of Tiled's formats that a new file claims.
constexpr std::string_view newVersion = "1.10";

/// With the alpha first, if it is asked for or not full.
std::string formatTiledColor(Color color, bool withAlpha = false);
/// An id or a count as Tiled writes it, or nothing.
std::optional<int> plainNumber(std::string_view text);

} // namespace tarn::tiled
