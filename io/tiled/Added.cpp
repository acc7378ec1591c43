#include "io/tiled/Added.h"

#include "io/native/ValueText.h"

namespace tarn::tiled {
namespace {

std::string addedName(std::string_view name) {
    return "tarn:" + std::string(name);
}

PropertyType propertyTypeOf(FieldType type) {
    switch (type) {
    case FieldType::Bool:
        return PropertyType::Bool;
    case FieldType::Int:
        return PropertyType::Int;
    case FieldType::Float:
        return PropertyType::Float;
    case FieldType::Color:
        return PropertyType::Color;
    case FieldType::File:
        return PropertyType::File;
    default:
        return PropertyType::String;
    }
}

std::string prefixOfSide(int side) {
    return side == floorSide     ? "floor:"
           : side == ceilingSide ? "ceiling:"
                                 : "wall-" + std::to_string(side) + ":";
}

} // namespace

bool isAdded(const Property& property) {
    return property.name.starts_with(addedName(""));
}

void addValue(Properties& properties, std::string_view name, const FieldInfo& field, const Value& value) {
    properties.push_back({addedName(name), propertyTypeOf(field.type), formatValue(field, value, {})});
}

std::optional<Value> addedValue(Reader& reader, const Property& property, const FieldInfo& field) {
    const bool isUnset = property.value.empty() && field.type != FieldType::Flags &&
                         field.type != FieldType::Text &&
                         std::holds_alternative<std::monostate>(field.defaultValue);
    return isUnset ? Value() : reader.value(field, property.value, property.source.line);
}

std::optional<Value> takeAdded(Reader& reader, Properties& properties, std::string_view name,
                               const FieldInfo& field) {
    const auto found = std::ranges::find(properties, addedName(name), &Property::name);
    if (found == properties.end()) {
        return std::nullopt;
    }
    std::optional<Value> value = addedValue(reader, *found, field);
    properties.erase(found);
    return value;
}

Properties takeAddedUnder(Properties& properties, std::string_view prefix) {
    const std::string start = addedName(prefix);
    const auto matches = [&](const Property& property) { return property.name.starts_with(start); };
    Properties taken;
    std::ranges::copy_if(properties, std::back_inserter(taken), matches);
    std::erase_if(properties, matches);
    for (Property& property : taken) {
        property.name.erase(0, start.size());
    }
    return taken;
}

void addFaces(Properties& properties, const Room& room) {
    for (const Face& face : room.faces) {
        addFields(properties, face, {"index"}, prefixOfSide(face.side));
    }
}

void readFaces(Reader& reader, Properties& properties, Room& room) {
    for (int side = ceilingSide; side < std::ssize(room.points); ++side) {
        const size_t before = properties.size();
        Face face{side};
        readAdded(reader, properties, face, prefixOfSide(side));
        if (properties.size() < before) {
            room.faces.push_back(std::move(face));
        }
    }
}

} // namespace tarn::tiled
