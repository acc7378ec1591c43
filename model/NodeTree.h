#pragma once

#include "model/scene/Scene.h"

// Edits to the shape of a definition's tree. Nodes go by their places in flattenedNodes.
namespace tarn {

using NodeIndices = std::vector<size_t>;

/// A row among the children of a node or, with no parent, at the top of the tree.
struct NodePlace {
    std::optional<size_t> parent;
    size_t row = std::numeric_limits<size_t>::max(); ///< Any that is past the end is the end.
};

struct PlacedNode {
    const Node* node = nullptr;
    NodePlace place;
    mat4 frame{1}; ///< From its parent's space to the entity's.

    mat4 matrix() const { return frame * node->transform.matrix(); }
};

/// In the order of flattenedNodes.
std::vector<PlacedNode> placedNodes(const MeshTree& tree);
/// Those that are under none of the others, in order.
NodeIndices topmost(const MeshTree& tree, const NodeIndices& nodes);
/// What a matrix makes of a transform, keeping the numbers that need not change. A skew is left out.
Transform reframed(const Transform& transform, const mat4& by);

struct NodeEdit {
    Edit edit;         ///< Empty if it cannot be done.
    NodeIndices nodes; ///< Where those that it is about are afterwards.
    bool bent = false; ///< One changed its shape, since keeping that would have taken a skew.
};

/// They are given in the entity's space, and get names that are not in use.
NodeEdit addNodes(const Assets& assets, const Path& path, const std::vector<Node>& nodes, NodePlace place);
/// With all that is under them, in the entity's space.
std::vector<Node> copiesOfNodes(const MeshTree& tree, const NodeIndices& nodes);
NodeEdit duplicateNodes(const Assets& assets, const Path& path, const NodeIndices& nodes);
NodeEdit removeNodes(const Assets& assets, const Path& path, const NodeIndices& nodes);
/// They stay where they are in space, also in instances that override their transforms. The row counts from
/// before the move.
NodeEdit moveNodes(const Scene& scene, const Path& path, const NodeIndices& nodes, NodePlace place);
/// Instances' overrides follow the node to its new name.
Edit renameNode(const Scene& scene, const Path& path, size_t node, const std::string& wish);
/// Puts a definition in place with its whole tree moved and turned. The transforms that the map's instances
/// override go with it.
Edit transformTree(const Map& map, const Assets& assets, const Path& path, const Definition& definition,
                   const mat4& by);

} // namespace tarn
