#include "io/native/XmlWriter.h"

namespace tarn {
namespace {

void appendEscaped(std::string& out, std::string_view text, bool inAttribute) {
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>') {
            out += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        } else if (c == '"' && inAttribute) {
            out += "&quot;";
        } else if (c == '\r' || ((c == '\n' || c == '\t') && inAttribute)) {
            out += "&#" + std::to_string(c) + ";";
        } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') {
            out += "\xef\xbf\xbd"; // XML 1.0 has no way to hold other control characters.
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
    beginChild(node.kind == XmlNode::Kind::Text);
    if (node.kind == XmlNode::Kind::Text) {
        appendEscaped(text_, node.text, false);
    } else if (node.kind == XmlNode::Kind::Comment) {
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
