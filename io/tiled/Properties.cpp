#include "io/tiled/Properties.h"

#include "io/native/ValueText.h"
#include "io/tiled/Added.h"
#include "io/tiled/Tiled.h"
#include "model/Text.h"

#include <fmt/format.h>

// A type that Tarn lacks is read as its nearest, and its own name is kept: a list is a class whose members are
// numbered, and a web address or a value that does not fit its type is a string.
namespace tarn::tiled {
namespace {

const std::vector<std::string_view>& typeNames() {
    return findField(Property(), "type")->choices;
}

Result<std::string> cleanValue(const Reader& reader, const Property& property, std::string text) {
    if (property.type == PropertyType::Object) {
        const auto renamed = reader.objectIds.find(text);
        return renamed != reader.objectIds.end() ? renamed->second : text == "0" ? "" : text;
    }
    if (const auto color = property.type == PropertyType::Color ? parseTiledColor(text) : std::nullopt) {
        text = formatColor(*color);
    }
    return parsePropertyValue(property.type, property.type == PropertyType::Class ? "" : text, reader.folder);
}

Property readProperty(Reader& reader, XmlNode node) {
    Property property{.name = take(node, "name").value_or(""),
                      .typeName = take(node, "propertytype").value_or("")};
    const std::string type = lowerAscii(valueOr(node, "type", "string"));
    const std::string inner = takeText(node);
    const std::string text = take(node, "value").value_or(inner);
    const auto known = std::ranges::find(typeNames(), type);
    if (type == "list") {
        property.type = PropertyType::Class;
        for (XmlNode& item : takeChildren(node, {"item"})) {
            put(item, "name", std::to_string(property.members.size() + 1));
            property.members.push_back(readProperty(reader, std::move(item)));
        }
    } else if (known != typeNames().end() && type != "enum" && (type != "file" || !isAddress(text))) {
        property.type = static_cast<PropertyType>(known - typeNames().begin());
        property.members = readProperties(reader, node);
        take(node, "type");
    }
    const Result<std::string> clean = cleanValue(reader, property, text);
    property.value = clean.value_or(text);
    if (!clean) {
        reader.warn(fmt::format("property \"{}\" is kept as text: {}", property.name, clean.error().cause),
                    node.line);
        property.type = PropertyType::String;
        put(node, "type", type);
    } else if (property.type == PropertyType::File) {
        put(node, "value", text);
        property.value = reader.path(node, "value").text();
    }
    property.source = keep(std::move(node));
    return property;
}

std::string valueText(Writer& writer, const Draft& draft, const Property& property) {
    if (property.type == PropertyType::Object) {
        const auto number = writer.objectNumbers.find(property.value);
        if (number != writer.objectNumbers.end()) {
            return std::to_string(number->second);
        }
        if (!property.value.empty() && !plainNumber(property.value)) {
            writer.warn(
                fmt::format("property \"{}\" names no object, so it is written as none", property.name));
        }
        return std::to_string(plainNumber(property.value).value_or(0));
    }
    if (const std::optional<Color> color = parseColor(property.value);
        color && property.type == PropertyType::Color) {
        return formatTiledColor(*color, true);
    }
    return property.type == PropertyType::File
               ? draft.reference("value", Path::fromUtf8(property.value), writer.folder)
               : property.value;
}

XmlNode propertyElement(Writer& writer, const Property& property, std::string_view tag) {
    Draft draft = writer.draft(tag, property.source);
    const std::string keptType = valueOr(draft.kept(), "type");
    const bool keepsType =
        !keptType.empty() && property.type == (keptType == "list" ? PropertyType::Class : PropertyType::String);
    const PropertyType plainType = property.type == PropertyType::Enum ? PropertyType::String : property.type;
    if (tag == "property") {
        draft.set("name", property.name);
    }
    draft.setUnless("type", keepsType ? keptType : std::string(typeNames()[static_cast<size_t>(plainType)]),
                    "string");
    draft.setUnless("propertytype", property.typeName);
    if (property.type != PropertyType::Class) {
        draft.set("value", valueText(writer, draft, property));
        return draft.finish();
    }
    take(draft.kept(), "value");
    if (keepsType) {
        for (const Property& item : property.members) {
            draft.add(propertyElement(writer, item, "item"));
        }
    } else {
        writeProperties(writer, draft, property.members);
    }
    return draft.finish();
}

void gatherUntypedFiles(const Properties& properties, std::set<std::string>& names) {
    for (const Property& property : properties) {
        for (const Property& member : property.members) {
            const std::string extension = Path::fromUtf8(member.value).extension();
            if (member.type == PropertyType::String && extension.size() > 1 && extension[1] >= 'a' &&
                extension[1] <= 'z') {
                names.insert(member.name);
            }
        }
        gatherUntypedFiles(property.members, names);
    }
}

} // namespace

Properties readProperties(Reader& reader, XmlNode& owner) {
    Properties properties;
    for (XmlNode& holder : owner.children) {
        if (isElement(holder, "properties")) {
            for (XmlNode& node : takeChildren(holder, {"property"})) {
                properties.push_back(readProperty(reader, std::move(node)));
            }
        }
    }
    // Those that Tarn added to say more of another, such as its range.
    Properties added;
    std::ranges::copy_if(properties, std::back_inserter(added), isAdded);
    std::erase_if(properties, isAdded);
    for (Property& property : properties) {
        readAdded(reader, added, property, property.name + ':');
    }
    std::ranges::move(added, std::back_inserter(properties));
    return properties;
}

void writeProperties(Writer& writer, Draft& owner, const Properties& properties) {
    Draft holder = owner.part("properties");
    for (const Property& property : properties) {
        holder.add(propertyElement(writer, property, "property"));
        Properties added;
        addFields(added, property,
                  {"name", "type-name", "value", property.type == PropertyType::Enum ? "" : "type"},
                  property.name + ':');
        for (const Property& more : added) {
            holder.add(propertyElement(writer, more, "property"));
        }
    }
    owner.addPart(std::move(holder));
}

Path takeFileProperty(Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) {
        return {};
    }
    Path file = Path::fromUtf8(found->value);
    properties.erase(found);
    return file;
}

std::vector<Error> untypedFileWarnings(const Map& map, const Path& from, const Path& to) {
    if (!tiled::isMapName(from) || from.extension() == ".tmx" || from.folder() == to.folder()) {
        return {};
    }
    std::set<std::string> names;
    gatherUntypedFiles(map.settings.properties, names);
    for (const Layer& layer : map.layers) {
        gatherUntypedFiles(layer.properties, names);
    }
    for (const auto& [id, object] : map.objects) {
        gatherUntypedFiles(object->properties, names);
    }
    std::vector<Error> warnings;
    warnings.reserve(names.size());
    for (const std::string& name : names) {
        warnings.push_back({fmt::format("JSON does not say whether the class member \"{}\" is a file, so its "
                                        "path is not changed for the new folder",
                                        name),
                            to.text()});
    }
    return warnings;
}

} // namespace tarn::tiled
