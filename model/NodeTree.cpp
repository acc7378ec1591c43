#include "model/NodeTree.h"

#include "model/Limits.h"
#include "model/Overrides.h"
#include "model/Text.h"

namespace tarn {
namespace {

/// Leaves room for the elements above the nodes and below them, so that the file can be read again.
constexpr int deepestNode = limits::nesting - 8;

bool isNearly(const mat3& first, const mat3& second) {
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
        return glm::distance(first[axis], second[axis]) <= 1e-4F * glm::length(first[axis]);
    });
}

/// To six digits, which hides the noise of multiplying matrices.
float withoutNoise(float number) {
    return number == 0 ? 0 : roundTo(number, std::pow(10.0F, std::floor(std::log10(std::abs(number))) - 5));
}

void placeAll(const std::vector<Node>& nodes, std::optional<size_t> parent, std::vector<PlacedNode>& placed) {
    const mat4 frame = parent ? placed[*parent].matrix() : mat4(1);
    for (size_t row = 0; row < nodes.size(); ++row) {
        placed.push_back({&nodes[row], {parent, row}, frame});
        placeAll(nodes[row].children, placed.size() - 1, placed);
    }
}

bool isAtOrUnder(const std::vector<PlacedNode>& placed, std::optional<size_t> node, const NodeIndices& tops) {
    return node &&
           (std::ranges::count(tops, *node) > 0 || isAtOrUnder(placed, placed[*node].place.parent, tops));
}

/// From the entity's space to a node's. Nothing can be undone of a scale of zero, so that is passed over.
mat4 intoNode(const std::vector<PlacedNode>& placed, std::optional<size_t> node) {
    const mat4 matrix = node ? placed[*node].matrix() : mat4(1);
    return glm::determinant(matrix) == 0 ? mat4(1) : glm::inverse(matrix);
}

/// A tree taken apart, in which nodes keep their numbers while they are rearranged.
class LooseTree {
public:
    explicit LooseTree(const MeshTree& tree) {
        forEachNode(tree.nodes, [&](const Node& node) { names_.insert(node.name); });
        for (const Node& node : tree.nodes) {
            top_.push_back(take(node));
        }
    }

    Node& node(size_t number) { return nodes_[number]; }

    /// Gives its number. It is not yet anywhere in the tree.
    size_t add(Node node) {
        std::vector<Node> added{std::move(node)};
        forEachNode(added, [&](Node& one) {
            one.name = unusedName(one.name.empty() ? std::string(kindName(one)) : one.name,
                                  [&](const std::string& name) { return names_.contains(name); });
            one.source.line = 0;
            names_.insert(one.name);
        });
        return take(added.front());
    }

    void insert(const NodeIndices& numbers, NodePlace at) {
        NodeIndices& rows = under(at.parent);
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(std::min(at.row, rows.size())), numbers.begin(),
                    numbers.end());
    }

    void detach(size_t number, std::optional<size_t> parent) { std::erase(under(parent), number); }

    NodeEdit finish(const Assets& assets, const Path& path, const NodeIndices& meant) const {
        NodeIndices order;
        const std::vector<Node> nodes = join(top_, order);
        if (std::ranges::any_of(nodeDepths(nodes), [](int depth) { return depth > deepestNode; })) {
            return {};
        }
        NodeEdit result{changeDefinition(assets, path, [&](Definition& whole) { whole.tree.nodes = nodes; })};
        for (const size_t number : meant) {
            result.nodes.push_back(std::ranges::find(order, number) - order.begin());
        }
        return result;
    }

private:
    NodeIndices& under(std::optional<size_t> parent) { return parent ? children_[*parent] : top_; }

    size_t take(const Node& node) {
        const size_t number = nodes_.size();
        nodes_.push_back({node.name, node.content, node.transform, {}, node.source});
        children_.emplace_back();
        for (const Node& child : node.children) {
            const size_t taken = take(child);
            children_[number].push_back(taken);
        }
        return number;
    }

    std::vector<Node> join(const NodeIndices& numbers, NodeIndices& order) const {
        std::vector<Node> joined;
        for (const size_t number : numbers) {
            order.push_back(number);
            joined.push_back(nodes_[number]);
            joined.back().children = join(children_[number], order);
        }
        return joined;
    }

    std::vector<Node> nodes_;
    std::vector<NodeIndices> children_;
    NodeIndices top_;
    std::unordered_set<std::string> names_;
};

/// A node as it was, and what its transform has been multiplied by.
using Reframing = std::pair<const Node*, mat4>;

Edit followReframings(const Map& map, const std::vector<ObjectId>& instances,
                      const std::vector<Reframing>& reframings) {
    Edit edit;
    for (const ObjectId& id : instances) {
        Object object = *map.object(id);
        auto& entity = std::get<Entity>(object.content);
        bool differs = false;
        for (const auto& [node, by] : reframings) {
            const Transform plain = reframed(node->transform, by);
            const Transform own = reframed(withOverrides(*node, entity.overrides).transform, by);
            for (const Field<Transform>& field : fieldsOf<Transform>()) {
                if (hasOverride(entity, node->name, field.name) || field.get(own) != field.get(plain)) {
                    setOverride(entity, node->name, field.name, field.get(own));
                    differs = true;
                }
            }
        }
        if (differs) {
            edit.put(std::move(object));
        }
    }
    return edit;
}

std::vector<ObjectId> overridersOf(const Scene& scene, const Path& path, const std::string& node) {
    std::vector<ObjectId> ids = scene.instancesOf(path);
    std::erase_if(ids, [&](const ObjectId& id) {
        return std::ranges::count(scene.map().object(id)->entity()->overrides, node, &Override::node) == 0;
    });
    return ids;
}

} // namespace

std::vector<PlacedNode> placedNodes(const MeshTree& tree) {
    std::vector<PlacedNode> placed;
    placeAll(tree.nodes, std::nullopt, placed);
    return placed;
}

NodeIndices topmost(const MeshTree& tree, const NodeIndices& nodes) {
    const std::vector<PlacedNode> placed = placedNodes(tree);
    NodeIndices tops = nodes;
    std::erase_if(tops, [&](size_t node) { return isAtOrUnder(placed, placed[node].place.parent, nodes); });
    std::ranges::sort(tops);
    return tops;
}

Transform reframed(const Transform& transform, const mat4& by) {
    if (by == mat4(1)) {
        return transform;
    }
    Transform result = transform;
    result.position = roundTo(transformPoint(by, transform.position), 1e-5F);
    mat3 axes = mat3(by) * rotationMatrix(transform.rotation);
    if (isNearly(mat3(by), mat3(1)) || glm::determinant(axes) == 0) {
        return result;
    }
    const vec3 stretch(std::copysign(glm::length(axes[0]), glm::determinant(axes)), glm::length(axes[1]),
                       glm::length(axes[2]));
    for (int axis = 0; axis < 3; ++axis) {
        result.scale[axis] = withoutNoise(transform.scale[axis] * stretch[axis]);
        axes[axis] /= stretch[axis];
    }
    axes[2] = glm::normalize(glm::cross(axes[0], axes[1]));
    axes[0] = glm::cross(axes[1], axes[2]);
    if (!isNearly(axes, rotationMatrix(transform.rotation))) {
        result.rotation = rotationAngles(axes);
    }
    return result;
}

NodeEdit addNodes(const Assets& assets, const Path& path, const std::vector<Node>& nodes, NodePlace place) {
    const DefinitionPtr definition = assets.findDefinition(path);
    const mat4 inwards = intoNode(placedNodes(definition->tree), place.parent);
    LooseTree loose(definition->tree);
    NodeIndices added;
    for (Node node : nodes) {
        node.transform = reframed(node.transform, inwards);
        added.push_back(loose.add(std::move(node)));
    }
    loose.insert(added, place);
    return added.empty() ? NodeEdit() : loose.finish(assets, path, added);
}

std::vector<Node> copiesOfNodes(const MeshTree& tree, const NodeIndices& nodes) {
    const std::vector<PlacedNode> placed = placedNodes(tree);
    std::vector<Node> copies;
    for (const size_t top : topmost(tree, nodes)) {
        Node& copy = copies.emplace_back(*placed[top].node);
        copy.transform = reframed(copy.transform, placed[top].frame);
    }
    return copies;
}

NodeEdit duplicateNodes(const Assets& assets, const Path& path, const NodeIndices& nodes) {
    const DefinitionPtr definition = assets.findDefinition(path);
    const std::vector<PlacedNode> placed = placedNodes(definition->tree);
    LooseTree loose(definition->tree);
    NodeIndices copies;
    // From the last, so that the rows of the others stay.
    for (NodeIndices tops = topmost(definition->tree, nodes); !tops.empty(); tops.pop_back()) {
        const PlacedNode& original = placed[tops.back()];
        copies.push_back(loose.add(*original.node));
        loose.insert({copies.back()}, {original.place.parent, original.place.row + 1});
    }
    return copies.empty() ? NodeEdit() : loose.finish(assets, path, copies);
}

NodeEdit removeNodes(const Assets& assets, const Path& path, const NodeIndices& nodes) {
    const DefinitionPtr definition = assets.findDefinition(path);
    const std::vector<PlacedNode> placed = placedNodes(definition->tree);
    LooseTree loose(definition->tree);
    for (const size_t node : nodes) {
        loose.detach(node, placed[node].place.parent);
    }
    return nodes.empty() ? NodeEdit() : loose.finish(assets, path, {});
}

NodeEdit moveNodes(const Scene& scene, const Path& path, const NodeIndices& nodes, NodePlace place) {
    const DefinitionPtr definition = scene.assets().findDefinition(path);
    const std::vector<PlacedNode> placed = placedNodes(definition->tree);
    const NodeIndices tops = topmost(definition->tree, nodes);
    if (tops.empty() || isAtOrUnder(placed, place.parent, tops)) {
        return {};
    }
    LooseTree loose(definition->tree);
    std::vector<Reframing> reframings;
    std::vector<ObjectId> overriders;
    NodePlace after = place;
    bool bent = false;
    for (const size_t top : tops) {
        const PlacedNode& from = placed[top];
        loose.detach(top, from.place.parent);
        if (from.place.parent == place.parent) {
            after.row -= from.place.row < place.row ? 1 : 0;
            continue;
        }
        const mat4 by = intoNode(placed, place.parent) * from.frame;
        const Transform& moved = loose.node(top).transform = reframed(from.node->transform, by);
        const bool hasShape =
            !std::holds_alternative<Light>(from.node->content) || !from.node->children.empty();
        bent = bent || (hasShape && !isNearly(mat3(moved.matrix()), mat3(by * from.node->transform.matrix())));
        reframings.emplace_back(from.node, by);
        std::ranges::move(overridersOf(scene, path, from.node->name), std::back_inserter(overriders));
    }
    loose.insert(tops, after);
    NodeEdit result = loose.finish(scene.assets(), path, tops);
    if (result.edit.empty() || (reframings.empty() && result.nodes == tops)) {
        return {};
    }
    result.edit.fillFrom(followReframings(scene.map(), overriders, reframings));
    result.bent = bent;
    return result;
}

Edit renameNode(const Scene& scene, const Path& path, size_t node, const std::string& wish) {
    std::string before;
    std::string after;
    Edit edit = changeDefinition(scene.assets(), path, [&](Definition& definition) {
        Node& named = *flattenedNodes(definition.tree).at(node);
        before = std::exchange(named.name, {});
        after = named.name =
            unusedNodeName(definition.tree, wish.empty() ? std::string(kindName(named)) : wish);
    });
    edit.fillFrom(changeObjects(scene.map(), overridersOf(scene, path, before), [&](Object& object) {
        for (Override& override : std::get<Entity>(object.content).overrides) {
            override.node = override.node == before ? after : override.node;
        }
    }));
    return edit;
}

Edit transformTree(const Map& map, const Assets& assets, const Path& path, const Definition& definition,
                   const mat4& by) {
    Definition moved = definition;
    std::vector<Reframing> reframings;
    for (const Node& node : definition.tree.nodes) {
        moved.tree.nodes[reframings.size()].transform = reframed(node.transform, by);
        reframings.emplace_back(&node, by);
    }
    Edit edit;
    edit.put(path, std::move(moved));
    std::vector<ObjectId> overriders;
    for (const auto& [id, object] : map.objects) {
        if (const Entity* entity = object->entity();
            entity && !entity->overrides.empty() && assets.locate(entity->def) == assets.locate(path)) {
            overriders.push_back(id);
        }
    }
    edit.fillFrom(followReframings(map, overriders, reframings));
    return edit;
}

} // namespace tarn
