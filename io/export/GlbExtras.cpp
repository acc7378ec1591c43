#include "io/export/GlbExtras.h"

#include "io/native/GameValues.h"
#include "io/native/ValueText.h"
#include "model/Overloaded.h"
#include "model/PropertyRules.h"

namespace tarn {
namespace {

using nlohmann::json;

json typedValue(const FieldInfo& field, const Value& value, const Path& folder) {
    const auto ofPoints = [](const Points& points) {
        json list = json::array();
        std::ranges::transform(points, std::back_inserter(list), listOf<2>);
        return list;
    };
    return std::visit(
        Overloaded{[](bool on) -> json { return on; }, [](float number) -> json { return number; },
                   [](vec2 numbers) { return listOf(numbers); }, [](vec3 numbers) { return listOf(numbers); },
                   ofPoints,
                   [&](const auto&) -> json {
                       return field.type == FieldType::Int ? json(std::get<int>(value))
                                                           : json(formatValue(field, value, folder));
                   }},
        value);
}

template <class Element>
json attributesOf(const Element& element, const Path& folder) {
    json attributes = json::object();
    for (const Field<Element>& field : fieldsOf<Element>()) {
        if (const Value value = field.get(element); value != field.defaultValue) {
            attributes[field.name] = typedValue(field, value, folder);
        }
    }
    return attributes;
}

json typedProperties(const Properties& properties, const Path& folder) {
    json typed = json::object();
    for (const Property& property : properties) {
        if (property.type == PropertyType::Class) {
            typed[property.name] = typedProperties(property.members, folder);
        } else if (property.type == PropertyType::File && !property.value.empty()) {
            typed[property.name] = Path::fromUtf8(property.value).relativeTo(folder);
        } else {
            typed[property.name] = std::visit(Overloaded{[](vec4 color) { return listOf(color); },
                                                         [](const auto& plain) { return json(plain); }},
                                              gameValueOf(property));
        }
    }
    return typed;
}

template <class Element>
json withProperties(const Element& element, const Properties& properties, const Path& folder) {
    json extras = attributesOf(element, folder);
    if (!properties.empty()) {
        extras["properties"] = typedProperties(properties, folder);
    }
    return extras;
}

} // namespace

json extrasOf(const MapSettings& settings, const Path& folder) {
    return withProperties(settings, settings.properties, folder);
}

json extrasOf(const Layer& layer, const Path& folder) {
    return withProperties(layer, layer.properties, folder);
}

json extrasOf(const Light& light) {
    return attributesOf(light, {});
}

json extrasOf(const Object& object, const Assets& assets, const Path& folder) {
    const DefinitionPtr definition = object.entity() ? assets.findDefinition(object.entity()->def) : nullptr;
    json extras = withProperties(
        object, definition ? propertiesInForce(definition->properties, object.properties) : object.properties,
        folder);
    extras["kind"] = kindName(object);
    extras.update(
        std::visit([&](const auto& content) { return attributesOf(content, folder); }, object.content));
    if (!definition) {
        return extras;
    }
    extras.update(attributesOf(definition->tree, folder));
    extras.erase("flags");
    if (const std::vector<std::string> flags = namesOf(object.entity()->flags.value_or(definition->tree.flags));
        !flags.empty()) {
        extras["flags"] = flags;
    }
    extras["physics"] =
        findField(definition->physics, "type")->choices[static_cast<size_t>(definition->physics.type)];
    for (const Collider& collider : definition->colliders) {
        extras["collision"].push_back(withProperties(collider, collider.properties, folder));
        extras["collision"].back().update(attributesOf(collider.marker, folder));
    }
    return extras;
}

} // namespace tarn
