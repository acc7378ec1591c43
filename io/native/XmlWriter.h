#pragma once

#include "model/Foreign.h"

#include <string_view>

namespace tarn {

/// Writes indented XML, one element to a line. tinyxml2's printer is not used because it leaves line breaks in
/// attributes, which other parsers read as spaces.
class XmlWriter {
public:
    /// Spaces to a level.
    explicit XmlWriter(size_t indent = 2);

    /// Growing would hold a large text twice for a moment. Room that is never written takes no memory.
    void reserve(size_t bytes) { text_.reserve(bytes); }
    void open(std::string_view name);
    void attribute(std::string_view name, std::string_view value);
    void text(std::string_view text);
    /// Text that needs no escapes.
    void plainText(std::string_view text);
    void close();
    void write(const XmlNode& node);

    std::string finish();

private:
    void beginChild(bool isText);

    size_t indent_;
    std::string text_;
    std::vector<std::string> open_;
    bool inStartTag_ = false;
    bool afterText_ = false;
};

} // namespace tarn
