#pragma once

#include "io/tiled/Reader.h"

// What Tarn adds to a Tiled file: any attribute of its own that Tiled has no place for is a property, called
// "tarn:" and the attribute's name.
namespace tarn::tiled {

bool isAdded(const Property& property);
void addValue(Properties& properties, std::string_view name, const FieldInfo& field, const Value& value);

/// Removes the property, and gives its value.
std::optional<Value> takeAdded(Reader& reader, Properties& properties, std::string_view name,
                               const FieldInfo& field);
/// Removes all whose names start so, and gives them under the rest of their names.
Properties takeAddedUnder(Properties& properties, std::string_view prefix);
std::optional<Value> addedValue(Reader& reader, const Property& property, const FieldInfo& field);

/// Under names such as tarn:wall-2:texture.
void addFaces(Properties& properties, const Room& room);
void readFaces(Reader& reader, Properties& properties, Room& room);

template <class Element>
void addField(Properties& properties, const Element& element, std::string_view name) {
    addValue(properties, name, *findField(element, name), attribute(element, name));
}

/// Adds each attribute that is not at its default, except those that Tiled carries itself.
template <class Element>
void addFields(Properties& properties, const Element& element, std::initializer_list<std::string_view> carried,
               const std::string& prefix = {}) {
    forEachField(element, [&](const auto& field, const auto& owner) {
        if (std::ranges::find(carried, field.name) == carried.end()) {
            if (const Value value = field.get(owner); field.alwaysWritten || value != field.defaultValue) {
                addValue(properties, prefix + std::string(field.name), field, value);
            }
        }
    });
}

/// Moves values from the properties to the element's attributes.
template <class Element>
void readAdded(Reader& reader, Properties& properties, Element& element, const std::string& prefix = {}) {
    if (std::ranges::any_of(properties, isAdded)) {
        forEachField(element, [&](const auto& field, auto& owner) {
            if (const auto value = takeAdded(reader, properties, prefix + std::string(field.name), field)) {
                field.set(owner, *value);
            }
        });
    }
}

} // namespace tarn::tiled
