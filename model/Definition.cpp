#include "model/Definition.h"

#include "model/Text.h"

#include <unordered_set>

namespace tarn {

std::string_view kindName(const Node& node) {
    constexpr std::array<std::string_view, 3> names{"mesh", "sprite", "light"};
    return names[node.content.index()];
}

std::span<const Frame> framesShownBy(const Sprite& sprite) {
    const auto shown = std::ranges::find(sprite.animations, sprite.animation, &Animation::name);
    return shown == sprite.animations.end() ? std::span<const Frame>() : shown->frames;
}

std::vector<int> nodeDepths(const std::vector<Node>& nodes) {
    std::vector<int> depths;
    for (const Node& node : nodes) {
        depths.push_back(0);
        for (const int below : nodeDepths(node.children)) {
            depths.push_back(below + 1);
        }
    }
    return depths;
}

std::string unusedNodeName(const MeshTree& tree, const std::string& wish) {
    std::unordered_set<std::string> names;
    forEachNode(tree.nodes, [&](const Node& node) { names.insert(node.name); });
    return unusedName(wish, [&](const std::string& name) { return names.contains(name); });
}

} // namespace tarn
