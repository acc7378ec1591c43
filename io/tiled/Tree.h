#pragma once

#include "model/Foreign.h"
#include "model/Path.h"
#include "model/Result.h"

#include <algorithm>
#include <optional>

// A Tiled file in the shape of TMX, whichever way it is written. Reading takes from the tree what Tarn
// understands, and whatever is left is kept for writing.
namespace tarn::tiled {

struct Tree {
    XmlNode root;
    Source around; ///< The comments before and after the root.
};

/// From XML or JSON in UTF-8. The root is a map, a tileset or a template.
Result<Tree> parseTree(std::string text, const Path& file, std::string_view rootName);
Result<Tree> readTree(const Path& file, std::string_view rootName);
/// In the form that the file's name asks for. Adds a warning for whatever that cannot hold.
std::string formatTree(Tree tree, const Path& file, std::vector<Error>& warnings);

XmlNode element(std::string_view name, std::vector<XmlAttribute> attributes = {}, int line = 0);
bool isElement(const XmlNode& node, std::string_view name);

/// Null if there is no such attribute.
const std::string* lookUp(const XmlNode& node, std::string_view name);
std::string valueOr(const XmlNode& node, std::string_view name, std::string_view otherwise = {});
void put(XmlNode& node, std::string_view name, std::string value);
std::optional<std::string> take(XmlNode& node, std::string_view name);

/// The first of that name, or null.
XmlNode* childOf(XmlNode& node, std::string_view name);
const XmlNode* childOf(const XmlNode& node, std::string_view name);
std::vector<XmlNode> takeChildren(XmlNode& node, std::initializer_list<std::string_view> names);
/// All the text directly in it.
std::string takeText(XmlNode& node);
void addText(XmlNode& node, std::string text, int line = 0);

/// What is left of an element, as one <tiled> element that Tarn's own files keep.
Source keep(XmlNode rest);
/// What keep() kept, or an empty element.
const XmlNode& keptIn(const Source& source);

/// A few characters by which a kept note can tell later that a text is still the same.
std::string fingerprint(std::string_view text);

// Kept attributes of a map or a tileset whose file had a form that Tarn reads, but does not write.
constexpr std::string_view oldJsonNote = "old-json";
constexpr std::string_view oldTerrainsNote = "old-terrains";

/// Whether it names something other than a file, such as a web page or one of Tiled's own resources.
bool isAddress(std::string_view reference);

} // namespace tarn::tiled
