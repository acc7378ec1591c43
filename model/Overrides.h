#pragma once

#include "model/Edit.h"

// How an instance departs from its definition: in a node's attributes, and in its properties for the game.
namespace tarn {

/// A node of a definition, without its children, as overrides can name it.
struct OverrideTarget {
    Node node;
    Edit naming; ///< Gives it that name, if it had none.
};

/// By its place in flattenedNodes.
OverrideTarget overrideTarget(const Assets& assets, const Path& definition, size_t index);

void setOverride(Entity& entity, const std::string& node, std::string_view attribute, Value value);
void clearOverride(Entity& entity, const std::string& node, std::string_view attribute);
bool hasOverride(const Entity& entity, const std::string& node, std::string_view attribute);

/// The names that lead to a property through the classes that hold it.
using PropertyPath = std::vector<std::string>;

/// Each property that holds a value, with its path.
std::vector<std::pair<PropertyPath, const Property*>>
flattenedProperties(const std::vector<Property>& properties);
const Property* findProperty(const std::vector<Property>& properties, const PropertyPath& path);
/// Adds it, and the classes that hold it, if they are not there.
void setProperty(std::vector<Property>& properties, const PropertyPath& path, PropertyType type,
                 std::string value);
/// Removes it, and any class that this leaves empty.
void removeProperty(std::vector<Property>& properties, const PropertyPath& path);

} // namespace tarn
