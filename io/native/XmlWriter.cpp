#include "io/native/XmlWriter.h"

#include "model/Text.h"

#include <algorithm>

namespace tarn {
namespace {

constexpr std::string_view replacement = "\xef\xbf\xbd";

/// How many bytes at the start are for a code that is no character, such as half of a surrogate pair. tinyxml2
/// makes them of references such as &#xd800;, and a file that held them would not be valid UTF-8.
size_t sizeOfNonCharacter(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0xed) {
        return 0;
    }
    return text >= "\xf4\x90" ? 4 : text >= "\xed\xa0" && text < "\xee" ? 3 : 0;
}

void appendEscaped(std::string& out, std::string_view text, bool inAttribute) {
    const auto isPlain = [](char c) {
        return c >= ' ' && c <= '~' && c != '&' && c != '<' && c != '>' && c != '"';
    };
    const size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
    out += text.substr(0, plain);
    for (size_t i = plain; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '&' || c == '<' || c == '>') {
            out += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        } else if (c == '"' && inAttribute) {
            out += "&quot;";
        } else if (c == '\r' || ((c == '\n' || c == '\t') && inAttribute)) {
            out += "&#" + std::to_string(c) + ";";
        } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') {
            out += replacement; // XML 1.0 has no way to hold other control characters.
        } else if (const size_t size = sizeOfNonCharacter(text.substr(i))) {
            out += replacement;
            i += size - 1;
        } else {
            out += c;
        }
    }
}

} // namespace

XmlWriter::XmlWriter(size_t indent) : indent_(indent), text_(R"(<?xml version="1.0" encoding="UTF-8"?>)") {}

void XmlWriter::beginChild(bool isText) {
    if (inStartTag_) {
        text_ += '>';
    }
    // Space beside text would become part of it.
    if (!isText && !afterText_) {
        text_ += '\n';
        text_.append(indent_ * open_.size(), ' ');
    }
    inStartTag_ = false;
    afterText_ = isText;
}

void XmlWriter::open(std::string_view name) {
    beginChild(false);
    text_.append("<").append(name);
    open_.emplace_back(name);
    inStartTag_ = true;
}

void XmlWriter::attribute(std::string_view name, std::string_view value) {
    text_.append(" ").append(name).append("=\"");
    appendEscaped(text_, value, true);
    text_ += '"';
}

void XmlWriter::text(std::string_view text) {
    beginChild(true);
    appendEscaped(text_, text, false);
}

void XmlWriter::plainText(std::string_view text) {
    beginChild(true);
    text_ += text;
}

void XmlWriter::close() {
    const std::string name = std::move(open_.back());
    open_.pop_back();
    if (inStartTag_) {
        text_ += "/>";
        inStartTag_ = false;
    } else {
        beginChild(false);
        text_.append("</").append(name).append(">");
    }
}

void XmlWriter::write(const XmlNode& node) {
    if (node.kind == XmlNode::Kind::Element) {
        open(node.text);
        for (const XmlAttribute& one : node.attributes) {
            attribute(one.name, one.value);
        }
        for (const XmlNode& child : node.children) {
            write(child);
        }
        close();
        return;
    }
    if (node.kind == XmlNode::Kind::Text) {
        if (!trimmed(node.text).empty()) {
            text(node.text);
        } else { // Written plainly, it would be taken for indentation.
            std::ranges::for_each(node.text,
                                  [&](char space) { plainText("&#" + std::to_string(space) + ";"); });
        }
        return;
    }
    beginChild(false);
    if (node.kind == XmlNode::Kind::Comment) {
        text_.append("<!--").append(node.text).append("-->");
    } else if (node.kind == XmlNode::Kind::Instruction) {
        text_.append("<?").append(node.text).append("?>");
    } else {
        text_.append("<!").append(node.text).append(">");
    }
}

std::string XmlWriter::finish() {
    return std::move(text_ += '\n');
}

} // namespace tarn
