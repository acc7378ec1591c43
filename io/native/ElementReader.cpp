#include "io/native/ElementReader.h"

#include "io/native/NativeFormat.h"
#include "io/native/ValueText.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn {

void ElementReader::fail(std::string cause, int line) {
    if (!error_) {
        error_ = {std::move(cause), file_.text(), line};
    }
}

void ElementReader::checkVersion(const XMLElement& root) {
    const char* text = root.Attribute("version");
    const std::optional<double> version = text ? parseNumber(text) : 1;
    if (!version || *version < 1) {
        fail(fmt::format("version takes a whole number from 1, not \"{}\"", text), root.GetLineNum());
    } else if (*version > formatVersion) {
        fail(fmt::format("a newer Tarn wrote this file: it is version {}, and this Tarn reads up to {}",
                         *version, formatVersion),
             root.GetLineNum());
    }
}

std::optional<Value> ElementReader::readValue(const FieldInfo& field, const XMLAttribute& attribute) {
    // Most of a large map's paths are the same few, and resolving one is slow.
    const bool isFile = field.type == FieldType::File;
    if (const auto known = isFile ? paths_.find(attribute.Value()) : paths_.end(); known != paths_.end()) {
        return known->second;
    }
    Result<Value> value = parseValue(field, attribute.Value(), folder_);
    if (!value) {
        fail(value.error().cause, attribute.GetLineNum());
        return std::nullopt;
    }
    if (isFile) {
        paths_.emplace(attribute.Value(), *value);
    }
    return std::move(*value);
}

std::optional<Value> ElementReader::readRequired(const XMLElement& element, const FieldInfo& field) {
    const XMLAttribute* attribute = element.FindAttribute(std::string(field.name).c_str());
    if (!attribute) {
        fail(fmt::format("<{}> needs the attribute {}", element.Name(), field.name), element.GetLineNum());
        return std::nullopt;
    }
    return readValue(field, *attribute);
}

std::vector<XmlAttribute> ElementReader::without(std::vector<XmlAttribute> attributes,
                                                 std::initializer_list<std::string_view> names) {
    std::erase_if(attributes,
                  [&](const XmlAttribute& attribute) { return std::ranges::count(names, attribute.name) > 0; });
    return attributes;
}

bool ElementReader::holdsMore(const XMLElement& element) {
    bool any = element.FirstAttribute() && element.FirstAttribute()->Next();
    for (const XMLNode* child = element.FirstChild(); child; child = child->NextSibling()) {
        any = any || !child->ToText();
    }
    return any;
}

void ElementReader::keepRestOf(const XMLElement& element, std::string_view valuesAttribute) {
    XmlNode rest{.text = element.Name(), .attributes = without(attributesOf(element), {valuesAttribute})};
    for (const XMLNode* child = element.FirstChild(); child; child = child->NextSibling()) {
        if (!child->ToText() || !valuesAttribute.empty()) {
            (child->ToComment() || child->ToText() ? rest_ : rest.children).push_back(copyOf(*child));
        }
    }
    if (rest.attributes.size() > 1 || !rest.children.empty()) {
        rest_.push_back(std::move(rest));
    }
}

bool ElementReader::takeProperty(const XMLElement& element, std::string_view name, Properties& properties) {
    if (name != "property") {
        return false;
    }
    Property& property = properties.emplace_back();
    readElement(element, property,
                [&](const XMLElement& child, auto tag) { return takeProperty(child, tag, property.members); });
    if (const Result<std::string> value = parsePropertyValue(property.type, property.value, folder_)) {
        property.value = *value;
    } else {
        fail(fmt::format("property \"{}\": {}", property.name, value.error().cause), element.GetLineNum());
    }
    return true;
}

bool ElementReader::takeCollider(const XMLElement& element, std::string_view name,
                                 std::vector<Collider>& colliders) {
    if (name == "collision") {
        readWithProperties(element, colliders.emplace_back());
    }
    return name == "collision";
}

} // namespace tarn
