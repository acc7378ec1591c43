#pragma once

#include "model/Property.h"

// Finding, overriding and bounding properties for the game.
namespace tarn {

/// The names that lead to a property through the classes that hold it.
using PropertyPath = std::vector<std::string>;

/// Every property with its path, each class before its members.
std::vector<std::pair<PropertyPath, const Property*>> flattenedProperties(const Properties& properties);
const Property* findProperty(const Properties& properties, const PropertyPath& path);
Property* findProperty(Properties& properties, const PropertyPath& path);
/// The names, joined by dots.
std::string dottedName(const PropertyPath& path);

/// What an instance has in all. Its own values win, and the definition's types, choices and ranges.
Properties propertiesInForce(const Properties& inherited, const Properties& own);

/// The list's own property at that path. If it has none, it gets one like the model's, with the classes that
/// hold it. What is inherited leaves its choices and range to the definition.
Property& ownProperty(Properties& own, const PropertyPath& path, const Properties& model,
                      const Properties& inherited);
/// With it go the inherited classes in which nothing else is overridden.
void removeProperty(Properties& own, const PropertyPath& path, const Properties& inherited);

/// Empty unless it is an enum that lists them.
std::vector<std::string> choicesOf(const Property& property);
/// Its value if that is allowed, else the nearest number in its range or the first of its choices.
std::string allowedValue(const Property& property);
/// Such as "0 to 10" or "at least 1". Empty if it is no number, or has no range.
std::string rangeText(const Property& property);

/// Visits const or mutable properties that name an object, however deep.
template <class List, class Visitor>
void forEachObjectProperty(List& properties, const Visitor& visit) {
    for (auto& property : properties) {
        if (property.type == PropertyType::Object && !property.value.empty()) {
            visit(property);
        }
        forEachObjectProperty(property.members, visit);
    }
}

} // namespace tarn
