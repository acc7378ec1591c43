#pragma once

#include "model/Edit.h"

// How an instance departs from its definition: in a node's attributes.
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

} // namespace tarn
