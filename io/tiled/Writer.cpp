#include "io/tiled/Writer.h"

#include "io/native/ValueText.h"

#include <fmt/format.h>

#include <charconv>

namespace tarn::tiled {

Draft Draft::part(std::string_view name) {
    std::vector<XmlNode> found = takeChildren(kept_, {name});
    return {name, found.empty() ? XmlNode() : std::move(found.front())};
}

void Draft::set(std::string_view name, std::string value) {
    take(kept_, name);
    put(node_, name, std::move(value));
}

void Draft::setUnless(std::string_view name, std::string value, std::string_view usual) {
    if (value == usual) {
        take(kept_, name);
    } else {
        set(name, std::move(value));
    }
}

std::string Draft::digits(std::string_view name, float number, Scale scale) const {
    const std::string* text = lookUp(kept_, name);
    const std::optional<double> read = text ? parseNumber(*text) : std::nullopt;
    return read && scale.toTarn(*read) == number ? *text : scale.toTiled(number);
}

std::string Draft::reference(std::string_view name, const Path& file, const Path& folder) const {
    std::string text = valueOr(kept_, name);
    if (!text.empty() &&
        (isAddress(text) ? file.text().ends_with(Path::fromUtf8(text).text()) : folder / text == file)) {
        return text;
    }
    const bool namesSameFolder =
        text.ends_with('/') && !file.empty() && (folder / text).fileName() == file.fileName();
    return file.relativeTo(folder) + (namesSameFolder ? "/" : "");
}

void Draft::setClassName(const std::string& name) {
    setUnless(lookUp(kept_, "class") ? "class" : "type", name);
}

void Draft::addPart(Draft part) {
    if (XmlNode child = part.finish(); !child.attributes.empty() || !child.children.empty()) {
        add(std::move(child));
    }
}

XmlNode Draft::finish() {
    std::ranges::move(kept_.attributes, std::back_inserter(node_.attributes));
    node_.children.insert(node_.children.begin(), kept_.children.begin(), kept_.children.end());
    return std::move(node_);
}

void Writer::warn(std::string cause) {
    if (warned_.insert(cause).second) {
        warnings.push_back({std::move(cause), file.text()});
    }
}

void Writer::warnOfUnknown(const Source& source) {
    if (!source.foreign) {
        return;
    }
    for (const XmlAttribute& attribute : source.foreign->attributes) {
        warn(fmt::format("the unknown attribute {} is left out", attribute.name));
    }
    for (const XmlNode& child : source.foreign->children) {
        if (&child != &keptIn(source)) {
            warn(child.kind == XmlNode::Kind::Element ? fmt::format("<{}> elements are left out", child.text)
                                                      : "comments from Tarn's own files are left out");
        }
    }
}

Draft Writer::draft(std::string_view name, const Source& source) {
    warnOfUnknown(source);
    Draft made(name, keptIn(source));
    if (take(made.kept(), oldJsonNote)) {
        warn("JSON from before Tiled 1.2 is written in today's form, which an old game may not read");
    }
    if (take(made.kept(), oldTerrainsNote)) {
        warn("terrains from before Tiled 1.5 are written as today's Wang sets, which an old game may not read");
    }
    return made;
}

std::string formatTiledColor(Color color, bool withAlpha) {
    return fmt::format("#{}{:02x}{:02x}{:02x}",
                       withAlpha || color.a != 255 ? fmt::format("{:02x}", color.a) : "", color.r, color.g,
                       color.b);
}

std::optional<int> plainNumber(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number >= 0 && std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

} // namespace tarn::tiled
