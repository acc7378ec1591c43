#include "io/native/XmlDocument.h"

#include "model/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn {
namespace {

using namespace tinyxml2;

Result<> checkIsXml(std::string_view text) {
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        return failure("the file is empty", {}, 1);
    }
    if (const std::optional<Error> conflict = findGitConflict(text)) {
        return failure(*conflict);
    }
    if (const size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return failure(
            "the file is not XML in UTF-8, or in UTF-16 with a byte order mark: it holds a zero byte", {},
            lineAt(text, zero));
    }
    if (!content.starts_with('<')) {
        return failure("the file is not XML", {}, lineAt(text, content.data() - text.data()));
    }
    return {};
}

Error describeFailure(const XMLDocument& document, std::string_view text, std::string_view rootName,
                      int nesting) {
    const int line = std::max(document.ErrorLineNum(), 1);
    if (document.ErrorID() == XML_ELEMENT_DEPTH_EXCEEDED) {
        return tooDeep(nesting, line);
    }
    const bool otherRoot =
        text.find(fmt::format("<{}", rootName)) == std::string_view::npos && trimmed(text).ends_with('>');
    if (!otherRoot && text.rfind(fmt::format("</{}>", rootName)) == std::string_view::npos) {
        return {fmt::format("the file is cut short: it ends before </{}>", rootName),
                {},
                lineAt(text, text.find_last_not_of(" \t\r\n"))};
    }
    switch (document.ErrorID()) {
    case XML_ERROR_PARSING_ATTRIBUTE:
        return {"broken XML: an attribute is given twice, or lacks its = or its quotes", {}, line};
    case XML_ERROR_MISMATCHED_ELEMENT:
        return {"broken XML: this element is never closed, or is closed by another name", {}, line};
    case XML_ERROR_PARSING_COMMENT:
        return {"broken XML: this comment is never closed", {}, line};
    case XML_ERROR_PARSING_DECLARATION:
        return {"broken XML: <?...?> may stand only at the top of the file", {}, line};
    default:
        return {"broken XML: a tag or a quote here is not closed properly", {}, line};
    }
}

/// The first element that is more levels below it than there is room for, or null.
const XMLElement* findTooDeep(const XMLElement& element, int room) {
    for (const XMLElement* child = element.FirstChildElement(); child; child = child->NextSiblingElement()) {
        if (const XMLElement* found = room == 0 ? child : findTooDeep(*child, room - 1)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

char* XmlDocument::ParseDeep(char* text, StrPair* endTag, int* line) {
    char* const rest = XMLDocument::ParseDeep(text, endTag, line);
    if (rest && !trimmed(rest).empty()) {
        std::string comment = rest;
        std::erase(comment, '\r'); // Reading the comment again would change them.
        for (size_t at = 0; (at = comment.find("--", at)) != std::string::npos;) {
            comment.insert(++at, " ");
        }
        InsertEndChild(NewComment((comment + ' ').c_str()));
        unread = {"a closing tag too many ends the file here, and what follows it is kept only as a comment",
                  {},
                  *line};
    }
    return rest;
}

std::optional<Error> findGitConflict(std::string_view text) {
    const size_t marker = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (marker == std::string_view::npos) {
        return std::nullopt;
    }
    return Error{"the file has git conflict markers; finish the merge first", {}, lineAt(text, marker + 1)};
}

int lineAt(std::string_view text, size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

Error tooDeep(int nesting, int line) {
    return {fmt::format("elements are nested past the limit of {}", nesting), {}, line};
}

Result<const XMLElement*> parseXml(XmlDocument& document, std::string_view text, std::string_view rootName,
                                   int nesting) {
    text = withoutByteOrderMark(text);
    if (const Result<> checked = checkIsXml(text); !checked) {
        return failure(checked.error());
    }
    if (document.Parse(text.data(), text.size()) != XML_SUCCESS) {
        return failure(describeFailure(document, text, rootName, nesting));
    }
    // tinyxml2 accepts any number of roots, and text beside them.
    const XMLElement* root = document.RootElement();
    if (!root) {
        return failure(fmt::format("the file is empty: it has no <{}> element", rootName), {}, 1);
    }
    if (const XMLElement* second = root->NextSiblingElement()) {
        return failure(fmt::format("the file has two root elements; <{}> is the second", second->Name()), {},
                       second->GetLineNum());
    }
    if (root->Name() != rootName) {
        return failure(
            fmt::format("the wrong root element: <{}>, where <{}> is expected", root->Name(), rootName), {},
            root->GetLineNum());
    }
    for (const XMLNode* node = document.FirstChild(); node; node = node->NextSibling()) {
        if (node->ToUnknown() && std::string_view(node->Value()).find('[') != std::string_view::npos) {
            return failure("a DOCTYPE with its own declarations is not supported", {}, node->GetLineNum());
        }
        if (node->ToText()) {
            return failure("broken XML: there is text outside the root element", {}, node->GetLineNum());
        }
    }
    if (const XMLElement* deep = findTooDeep(*root, nesting - 1)) {
        return failure(tooDeep(nesting, deep->GetLineNum()));
    }
    return root;
}

std::vector<XmlAttribute> attributesOf(const XMLElement& element) {
    std::vector<XmlAttribute> attributes;
    for (const XMLAttribute* one = element.FirstAttribute(); one; one = one->Next()) {
        attributes.push_back({one->Name(), one->Value()});
    }
    return attributes;
}

XmlNode copyOf(const XMLNode& node) {
    using enum XmlNode::Kind;
    const XMLElement* element = node.ToElement();
    const XmlNode::Kind kind = element                ? Element
                               : node.ToText()        ? Text
                               : node.ToComment()     ? Comment
                               : node.ToDeclaration() ? Instruction
                                                      : Doctype;
    XmlNode copy{.kind = kind, .text = node.Value(), .line = node.GetLineNum()};
    if (element) {
        copy.attributes = attributesOf(*element);
    }
    for (const XMLNode* child = node.FirstChild(); child; child = child->NextSibling()) {
        copy.children.push_back(copyOf(*child));
    }
    return copy;
}

} // namespace tarn
