#include "model/Overrides.h"

#include <algorithm>

namespace tarn {

OverrideTarget overrideTarget(const Assets& assets, const Path& definition, size_t index) {
    const MeshTree& tree = assets.findDefinition(definition)->tree;
    const Node& node = *flattenedNodes(tree).at(index);
    OverrideTarget target{{node.name, node.content, node.transform}};
    if (node.name.empty()) {
        target.node.name = unusedNodeName(tree, std::string(kindName(node)));
        target.naming = changeDefinition(assets, definition, [&](Definition& changed) {
            flattenedNodes(changed.tree)[index]->name = target.node.name;
        });
    }
    return target;
}

void setOverride(Entity& entity, const std::string& node, std::string_view attribute, Value value) {
    // Of several overrides of one node, the last wins.
    const auto namesNode = [&](const Override& one) { return one.node == node; };
    if (std::ranges::none_of(entity.overrides, namesNode)) {
        entity.overrides.push_back({node});
    }
    Override& override = *std::ranges::find_if(entity.overrides.rbegin(), entity.overrides.rend(), namesNode);
    override.values[std::string(attribute)] = std::move(value);
}

void clearOverride(Entity& entity, const std::string& node, std::string_view attribute) {
    for (Override& override : entity.overrides) {
        if (override.node == node) {
            override.values.erase(std::string(attribute));
        }
    }
    std::erase_if(entity.overrides,
                  [](const Override& override) { return override.values.empty() && !override.source.foreign; });
}

bool hasOverride(const Entity& entity, const std::string& node, std::string_view attribute) {
    return !node.empty() && std::ranges::any_of(entity.overrides, [&](const Override& override) {
        return override.node == node && override.values.contains(attribute);
    });
}

std::vector<std::pair<PropertyPath, const Property*>>
flattenedProperties(const std::vector<Property>& properties) {
    std::vector<std::pair<PropertyPath, const Property*>> result;
    for (const Property& property : properties) {
        if (property.type != PropertyType::Class) {
            result.emplace_back(PropertyPath{property.name}, &property);
        }
        for (auto& [path, member] : flattenedProperties(property.members)) {
            path.insert(path.begin(), property.name);
            result.emplace_back(std::move(path), member);
        }
    }
    return result;
}

const Property* findProperty(const std::vector<Property>& properties, const PropertyPath& path) {
    const auto found = std::ranges::find(properties, path.front(), &Property::name);
    if (found == properties.end()) {
        return nullptr;
    }
    return path.size() == 1 ? &*found : findProperty(found->members, {path.begin() + 1, path.end()});
}

void setProperty(std::vector<Property>& properties, const PropertyPath& path, PropertyType type,
                 std::string value) {
    const auto found = std::ranges::find(properties, path.front(), &Property::name);
    Property& property = found != properties.end()
                             ? *found
                             : properties.emplace_back(Property{path.front(), PropertyType::Class});
    if (path.size() > 1) {
        setProperty(property.members, {path.begin() + 1, path.end()}, type, std::move(value));
    } else {
        property.type = type;
        property.value = std::move(value);
    }
}

void removeProperty(std::vector<Property>& properties, const PropertyPath& path) {
    const auto found = std::ranges::find(properties, path.front(), &Property::name);
    if (found == properties.end()) {
        return;
    }
    if (path.size() > 1) {
        removeProperty(found->members, {path.begin() + 1, path.end()});
    }
    if (path.size() == 1 || found->members.empty()) {
        properties.erase(found);
    }
}

} // namespace tarn
