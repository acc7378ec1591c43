#pragma once

#include "model/Marker.h"

#include <memory>
#include <optional>
#include <span>

namespace tarn {

enum class Shape { None, Box, Quad, Sphere, Cylinder, Ramp, Stairs };

struct Mesh {
    Path src;
    Shape shape = Shape::None;
    int steps = 0; ///< Of stairs. With zero their height decides.
    Path texture;
    Color color;
    vec2 textureSize{0}; ///< Metres to a repeat. With zero the image covers each face once.
    vec2 textureOffset{0};
    float textureRotation = 0;
    std::string part; ///< Of the model, by name. Empty for all of it.
};

struct Frame {
    Path src; ///< Empty for the sprite's own image.
    std::optional<PixelRect> rect;
    std::optional<vec2> pivot; ///< Unset for the sprite's own.
    int milliseconds = 100;
    Source source;
};

/// It loops.
struct Animation {
    std::string name;
    std::vector<Frame> frames;
    Source source;
};

struct Sprite {
    Path src;
    std::optional<PixelRect> rect;
    std::optional<vec2> pivot;
    Color color;
    bool billboard = true;
    std::optional<Color> colorKey;
    std::string animation; ///< Which of its animations takes the place of the rect.
    std::vector<Animation> animations;
};

/// Of the animation that it names. With none it is still.
std::span<const Frame> framesShownBy(const Sprite& sprite);

/// The bottom centre of a sprite's rect.
inline vec2 defaultPivot(const PixelRect& rect) {
    return vec2(rect.size()) * vec2(0.5F, 1);
}

struct Light {
    Color color;
    float intensity = 1;
    float range = 5;
    bool shadows = true;
};

struct Node {
    std::string name;
    std::variant<Mesh, Sprite, Light> content;
    Transform transform;
    std::vector<Node> children;
    Source source;
};

enum class Lighting { Origin, Surface };

struct MeshTree {
    Flags flags;
    Lighting lighting = Lighting::Origin;
    float refraction = 1.5F; ///< The index, if it is refractive.
    std::vector<Node> nodes;
    Source source;
};

enum class PhysicsType { Normal, Static, Disabled };

struct Physics {
    PhysicsType type = PhysicsType::Normal;
    Source source;
};

struct Definition {
    MeshTree tree;
    Physics physics;
    Properties properties;
    std::vector<Collider> colliders;
    /// The tile that it was made from, so that other editors' formats can name that again.
    Path tileset;
    std::optional<ivec2> tile;
    Source source;
    Source document; ///< What stands before and after the root element.
};

using DefinitionPtr = std::shared_ptr<const Definition>;

/// The name of the node's element: "mesh", "sprite" or "light".
std::string_view kindName(const Node& node);

/// Visits a const or mutable list of nodes and all below them, parents first.
template <class Nodes, class Visitor>
void forEachNode(Nodes& nodes, const Visitor& visit) {
    for (auto& node : nodes) {
        visit(node);
        forEachNode(node.children, visit);
    }
}

/// The nodes in the order of forEachNode. A place in this list identifies a node, named or not.
template <class Tree>
auto flattenedNodes(Tree& tree) {
    std::vector<decltype(tree.nodes.data())> result;
    forEachNode(tree.nodes, [&](auto& node) { result.push_back(&node); });
    return result;
}

/// How many nodes are above each of flattenedNodes.
std::vector<int> nodeDepths(const std::vector<Node>& nodes);

/// A name, based on the wish, that no node of the tree has.
std::string unusedNodeName(const MeshTree& tree, const std::string& wish);

} // namespace tarn
