#pragma once

#include "io/tiled/Scale.h"
#include "io/tiled/Tree.h"
#include "model/Fields.h"

#include <set>
#include <unordered_map>

namespace tarn::tiled {

/// Takes values from the elements of one file. It keeps the first error, so that its callers need no check at
/// each step.
class Reader {
public:
    explicit Reader(const Path& path) : file(path), folder(path.folder()) {}

    void fail(std::string cause, int line);
    /// Each cause is given once, at its first line.
    void warn(std::string cause, int line);
    void checkVersion(const XmlNode& root);

    /// Stays in the element, if Tarn's number cannot give all of its digits back. One that is past the least or
    /// the most is moved there, with a warning.
    float number(XmlNode& node, std::string_view name, float otherwise, Scale scale = {},
                 double least = -limits::magnitude, double most = limits::magnitude);
    /// Leaves it in the element.
    std::int64_t peekWhole(const XmlNode& node, std::string_view name, std::int64_t otherwise,
                           std::int64_t least, std::int64_t most);
    int whole(XmlNode& node, std::string_view name, int otherwise, int least, int most);
    /// As whole(), but one that is past the least or the most is moved there, with a warning.
    int clampedWhole(XmlNode& node, std::string_view name, int least, int most);
    bool flag(XmlNode& node, std::string_view name, bool otherwise);
    /// Its place among the choices, of which the first is the default.
    int choice(XmlNode& node, std::string_view name, std::vector<std::string_view> choices);
    std::optional<Color> color(XmlNode& node, std::string_view name);
    /// Stays in the element, if Tarn would spell it otherwise.
    Path path(XmlNode& node, std::string_view name) const;
    /// Of an object or a tile. Tiled 1.9 alone writes "class", and the others "type".
    static std::string className(XmlNode& node);

    std::optional<Value> value(const FieldInfo& field, std::string_view text, int line);

    Path file;
    Path folder;
    std::optional<Error> error;
    std::vector<Error> warnings;
    /// Tarn's ids for those of Tiled's objects that were made in Tarn.
    std::unordered_map<std::string, ObjectId> objectIds;

private:
    std::optional<double> numberWithin(const XmlNode& node, std::string_view name, double least, double most,
                                       bool isWhole);
    double clamped(const XmlNode& node, std::string_view name, double number, double least, double most);

    std::set<std::string> warned_;
};

/// Tiled puts the alpha first, and may leave out the #. It also reads #rgb and names.
std::optional<Color> parseTiledColor(std::string_view text);

} // namespace tarn::tiled
