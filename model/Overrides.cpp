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

} // namespace tarn
