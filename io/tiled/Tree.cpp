#include "io/tiled/Tree.h"

#include "io/QtDecoders.h"
#include "io/assets/Files.h"
#include "io/native/ElementWriter.h"
#include "io/native/MapLimits.h"
#include "io/native/XmlDocument.h"
#include "io/tiled/Json.h"
#include "model/Text.h"

#include <QCryptographicHash>

#include <utility>

namespace tarn::tiled {
namespace {

constexpr std::string_view keptName = "tiled";

bool isNamedAsJson(const Path& file) {
    const std::string extension = file.extension();
    return extension == ".tmj" || extension == ".tsj" || extension == ".tj" || extension == ".json";
}

/// tinyxml2 drops an element's text if it is all white space, unless that is marked as data.
void markBlankBodies(std::string& xml, const std::string& tag) {
    const std::string closing = "</" + tag + '>';
    for (size_t end = xml.find(closing, 1); end != std::string::npos; end = xml.find(closing, end + 1)) {
        const size_t body = xml.find_last_not_of(" \t\r\n", end - 1) + 1;
        const size_t start = xml.rfind('<', end - 1);
        if (start < body && body < end && xml[body - 1] == '>' && xml[body - 2] != '/' &&
            xml.compare(start + 1, tag.size(), tag) == 0) {
            xml.replace(body, end - body, "<![CDATA[" + xml.substr(body, end - body) + "]]>");
        }
    }
}

Result<Tree> parseXmlTree(std::string text, std::string_view rootName) {
    if (const Result<> counted = checkObjectCount(text, {"object"}); !counted) {
        return failure(counted.error());
    }
    if (text.find("<![CDATA[") == std::string::npos) { // Marks do not nest.
        markBlankBodies(text, "text");
        markBlankBodies(text, "property");
    }
    XmlDocument document;
    const Result<const tinyxml2::XMLElement*> root = parseXml(document, text, rootName, deepestNesting);
    std::string().swap(text); // The document has its own copy, and tile data is large.
    if (!root) {
        return failure(root.error());
    }
    if (document.unread) {
        return failure("the file has two roots, or text after its root", {}, document.unread->line);
    }
    Tree tree{copyOf(**root)};
    ForeignXml around;
    std::int64_t roots = 0;
    for (const tinyxml2::XMLNode* node = document.FirstChild(); node; node = node->NextSibling()) {
        roots += node == *root ? 1 : 0;
        if (node->ToComment()) {
            around.children.emplace_back(copyOf(*node)).position = roots;
        }
    }
    if (!around.children.empty()) {
        tree.around.foreign = std::make_shared<const ForeignXml>(std::move(around));
    }
    return tree;
}

Result<> checkNesting(const XmlNode& node, int room) {
    Result<> checked = room == 0 && node.kind == XmlNode::Kind::Element
                           ? failure(tooDeep(deepestNesting, node.line))
                           : Result<>();
    for (auto child = node.children.begin(); checked && child != node.children.end(); ++child) {
        checked = checkNesting(*child, room - 1);
    }
    return checked;
}

/// Leaves a zero byte for each block of tile data, which is most of a map and needs no escapes.
void writeOutline(XmlWriter& xml, XmlNode& node, std::vector<std::string>& blocks) {
    if (node.kind != XmlNode::Kind::Element) {
        node.kind == XmlNode::Kind::Text ? xml.text(node.text) : xml.write(node);
        return;
    }
    xml.open(node.text);
    for (const XmlAttribute& attribute : node.attributes) {
        xml.attribute(attribute.name, attribute.value);
    }
    for (XmlNode& child : node.children) {
        // Text that was read, rather than made, has a line.
        if ((node.text == "data" || node.text == "chunk") && child.kind == XmlNode::Kind::Text &&
            child.line == 0) {
            xml.plainText({"\0", 1});
            blocks.push_back(std::move(child.text));
        } else {
            writeOutline(xml, child, blocks);
        }
    }
    xml.close();
}

std::string filledIn(std::string_view outline, std::vector<std::string> blocks) {
    size_t size = outline.size();
    for (const std::string& block : blocks) {
        size += block.size();
    }
    std::string text;
    text.reserve(size);
    for (std::string& block : blocks) {
        const size_t gap = outline.find('\0');
        text.append(outline.substr(0, gap)).append(std::exchange(block, {}));
        outline.remove_prefix(gap + 1);
    }
    text += outline;
    return text;
}

/// Elements that only hold others, or whose attributes are read along with their parent's.
bool isEmptyPart(const XmlNode& node) {
    constexpr std::array<std::string_view, 11> parts{"properties", "image",       "data",     "animation",
                                                     "tileoffset", "objectgroup", "wangsets", "ellipse",
                                                     "point",      "polygon",     "polyline"};
    return node.kind == XmlNode::Kind::Element && node.attributes.empty() && node.children.empty() &&
           std::ranges::find(parts, node.text) != parts.end();
}

void removeEmptyParts(XmlNode& node) {
    std::ranges::for_each(node.children, removeEmptyParts);
    std::erase_if(node.children, isEmptyPart);
}

} // namespace

Result<Tree> parseTree(std::string text, const Path& file, std::string_view rootName) {
    const std::string_view content = trimmed(withoutByteOrderMark(text));
    const bool isJson = content.starts_with('{') || (isNamedAsJson(file) && !content.starts_with('<'));
    const auto parseJsonTree = [&]() -> Result<Tree> {
        Result<Json> json = parseJson(text);
        std::string().swap(text);
        return std::move(json)
            .and_then([&](Json&& parsed) { return treeOfJson(std::move(parsed), rootName); })
            .and_then([](XmlNode&& root) {
                return checkNesting(root, deepestNesting).map([&] { return Tree{std::move(root)}; });
            });
    };
    return (isJson ? parseJsonTree() : parseXmlTree(std::move(text), rootName))
        .map_error([&](const Error& error) { return Error{error.cause, file.text(), error.line}; });
}

Result<Tree> readTree(const Path& file, std::string_view rootName) {
    Result<std::string> text = readFile(file).and_then(decodeText);
    if (!text) {
        return failure(text.error().cause, file.text(), text.error().line);
    }
    return parseTree(std::move(*text), file, rootName);
}

std::string formatTree(Tree tree, const Path& file, std::vector<Error>& warnings) {
    if (isNamedAsJson(file)) {
        std::set<std::string> losses;
        const Json json = jsonOfTree(std::move(tree.root), losses);
        if (tree.around.foreign) {
            losses.insert("comments");
        }
        for (const std::string& loss : losses) {
            warnings.push_back({"Tiled's JSON cannot hold " + loss, file.text()});
        }
        return formatJson(json);
    }
    XmlWriter xml(1); // As Tiled indents, so that a diff shows only what changed.
    Children around(xml, tree.around);
    around.next();
    std::vector<std::string> blocks;
    writeOutline(xml, tree.root, blocks);
    around.finish();
    return filledIn(xml.finish(), std::move(blocks));
}

XmlNode element(std::string_view name, std::vector<XmlAttribute> attributes, int line) {
    return {.text = std::string(name), .attributes = std::move(attributes), .line = line};
}

bool isElement(const XmlNode& node, std::string_view name) {
    return node.kind == XmlNode::Kind::Element && node.text == name;
}

const std::string* lookUp(const XmlNode& node, std::string_view name) {
    const auto found = std::ranges::find(node.attributes, name, &XmlAttribute::name);
    return found == node.attributes.end() ? nullptr : &found->value;
}

std::string valueOr(const XmlNode& node, std::string_view name, std::string_view otherwise) {
    const std::string* value = lookUp(node, name);
    return value ? *value : std::string(otherwise);
}

void put(XmlNode& node, std::string_view name, std::string value) {
    const auto found = std::ranges::find(node.attributes, name, &XmlAttribute::name);
    (found == node.attributes.end() ? node.attributes.emplace_back(XmlAttribute{std::string(name)}) : *found)
        .value = std::move(value);
}

std::optional<std::string> take(XmlNode& node, std::string_view name) {
    const auto found = std::ranges::find(node.attributes, name, &XmlAttribute::name);
    if (found == node.attributes.end()) {
        return std::nullopt;
    }
    std::string value = std::move(found->value);
    node.attributes.erase(found);
    return value;
}

const XmlNode* childOf(const XmlNode& node, std::string_view name) {
    const auto found =
        std::ranges::find_if(node.children, [&](const XmlNode& one) { return isElement(one, name); });
    return found == node.children.end() ? nullptr : &*found;
}

XmlNode* childOf(XmlNode& node, std::string_view name) {
    return const_cast<XmlNode*>(childOf(std::as_const(node), name));
}

std::vector<XmlNode> takeChildren(XmlNode& node, std::initializer_list<std::string_view> names) {
    std::vector<XmlNode> taken;
    for (XmlNode& child : std::exchange(node.children, {})) {
        const bool isWanted = child.kind == XmlNode::Kind::Element && std::ranges::count(names, child.text) > 0;
        (isWanted ? taken : node.children).push_back(std::move(child));
    }
    return taken;
}

std::string takeText(XmlNode& node) {
    std::string text;
    for (XmlNode& child : node.children) {
        if (child.kind == XmlNode::Kind::Text && text.empty()) {
            text = std::move(child.text);
        } else if (child.kind == XmlNode::Kind::Text) {
            text += child.text;
        }
    }
    std::erase_if(node.children, [](const XmlNode& child) { return child.kind == XmlNode::Kind::Text; });
    return text;
}

void addText(XmlNode& node, std::string text, int line) {
    node.children.push_back({.kind = XmlNode::Kind::Text, .text = std::move(text), .line = line});
}

Source keep(XmlNode rest) {
    removeEmptyParts(rest);
    Source source{rest.line};
    if (!rest.attributes.empty() || !rest.children.empty()) {
        rest.text = keptName;
        rest.position = 0;
        ForeignXml foreign;
        foreign.children.push_back(std::move(rest));
        source.foreign = std::make_shared<const ForeignXml>(std::move(foreign));
    }
    return source;
}

const XmlNode& keptIn(const Source& source) {
    static const XmlNode nothing;
    if (source.foreign) {
        for (const XmlNode& child : source.foreign->children) {
            if (isElement(child, keptName)) {
                return child;
            }
        }
    }
    return nothing;
}

std::string fingerprint(std::string_view text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Md5).first(4).toHex().toStdString();
}

bool isAddress(std::string_view reference) {
    return reference.find("://") != std::string_view::npos || reference.starts_with("ext:") ||
           reference.starts_with("qrc:") || reference.starts_with(":/");
}

} // namespace tarn::tiled
