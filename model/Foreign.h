#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tarn {

struct XmlAttribute {
    std::string name;
    std::string value;
};

struct XmlNode {
    enum class Kind { Element, Text, Comment, Instruction, Doctype };

    Kind kind = Kind::Element;
    std::string text; ///< An element's name, or any other node's content.
    std::vector<XmlAttribute> attributes;
    std::vector<XmlNode> children;
    /// Among the children of a known element: how many known children came before it.
    std::int64_t position = 0;
    int line = 0;
};

/// The part of an element that Tarn does not know, kept so that saving loses nothing.
struct ForeignXml {
    std::vector<XmlAttribute> attributes;
    std::vector<XmlNode> children;
};

/// Where a value came from.
struct Source {
    int line = 0; ///< Zero for what the editor made.
    std::shared_ptr<const ForeignXml> foreign;
};

} // namespace tarn
