#include "model/NodeTree.h"
#include "model/Overrides.h"
#include "model/check/Glass.h"
#include "model/check/Validators.h"

namespace tarn {
namespace {

enum class GlassFault { None, OffPlane, Backwards, OpaqueMirror, OpaqueLens };

GlassFault glassFaultOf(const MeshTree& tree, const MapSettings& settings, const Assets& assets) {
    const bool isMirror = tree.flags.has(Flag::Reflective);
    if (!isMirror && !tree.flags.has(Flag::Refractive)) {
        return GlassFault::None;
    }
    const Glass glass(tree, settings, assets);
    if (!glass.isKnown()) {
        return GlassFault::None;
    }
    if (!glass.hasClearTexels()) {
        return isMirror ? GlassFault::OpaqueMirror : GlassFault::OpaqueLens;
    }
    const std::optional<mat4> alignment = isMirror ? glass.alignment() : std::nullopt;
    return !alignment                   ? GlassFault::None
           : (*alignment)[2].z < -0.99F ? GlassFault::Backwards
                                        : GlassFault::OffPlane;
}

Problem glassProblem(GlassFault fault, std::function<Edit(const Map&, const Assets&)> mend) {
    static const std::map<GlassFault, std::pair<std::string, std::string>> words{
        {GlassFault::OffPlane,
         {"the glass is not in the mirror's plane (XY), so its reflection is off", "Align the glass"}},
        {GlassFault::Backwards, {"the glass faces -Z, but a mirror's front is +Z", "Turn it round"}},
        {GlassFault::OpaqueMirror,
         {"it is reflective but has no clear texels, so no reflection shows", "Make it clear"}},
        {GlassFault::OpaqueLens,
         {"it is refractive but has no clear texels, so nothing shows through", "Make it clear"}}};
    const auto& [message, label] = words.at(fault);
    return {.message = message, .fix = Fix{label, std::move(mend)}};
}

/// The tree with clear glass, and what then lays that in the mirror's plane.
std::pair<MeshTree, mat4> mendedGlass(const MeshTree& tree, bool mayAddNodes, const Map& map,
                                      const Assets& assets) {
    const bool isMirror = tree.flags.has(Flag::Reflective);
    const Glass glass(tree, map.settings, assets);
    MeshTree clear = glass.hasClearTexels() ? tree : glass.cleared(mayAddNodes && isMirror);
    if (mayAddNodes && !Glass(clear, map.settings, assets).hasClearTexels()) {
        clear = glass.cleared(true);
    }
    return {clear, isMirror ? Glass(clear, map.settings, assets).alignment().value_or(mat4(1)) : mat4(1)};
}

Edit mendDefinitionsGlass(const Path& path, const Map& map, const Assets& assets) {
    const DefinitionPtr definition = assets.findDefinition(path);
    if (!definition) {
        return {};
    }
    Definition mended = *definition;
    mat4 alignment(1);
    std::tie(mended.tree, alignment) = mendedGlass(definition->tree, true, map, assets);
    return transformTree(map, assets, path, mended, alignment);
}

MeshTree treeInForce(MeshTree tree, const Entity& entity) {
    tree.flags = entity.flags.value_or(tree.flags);
    forEachNode(tree.nodes, [&](Node& node) { node = withOverrides(node, entity.overrides); });
    return tree;
}

/// By overrides, since other instances are as they should be.
Edit mendInstancesGlass(Object object, const Map& map, const Assets& assets) {
    auto& entity = std::get<Entity>(object.content);
    Definition named = *assets.findDefinition(entity.def);
    const MeshTree before = treeInForce(named.tree, entity);
    auto [after, alignment] = mendedGlass(before, false, map, assets);
    for (Node& node : after.nodes) {
        node.transform = reframed(node.transform, alignment);
    }
    Edit edit;
    const std::vector<const Node*> olds = flattenedNodes(before);
    const std::vector<Node*> news = flattenedNodes(after);
    for (size_t index = 0; Node * node : flattenedNodes(named.tree)) {
        forEachField(std::as_const(*news[index]), [&](const auto& field, const auto& owner) {
            if (field.get(owner) == attribute(*olds[index], field.name)) {
                return;
            }
            if (node->name.empty()) {
                node->name = unusedNodeName(named.tree, std::string(kindName(*node)));
                edit.put(entity.def, named);
            }
            if (field.get(owner) == attribute(*node, field.name)) {
                clearOverride(entity, node->name, field.name);
            } else {
                setOverride(entity, node->name, field.name, field.get(owner));
            }
        });
        ++index;
    }
    edit.put(std::move(object));
    return edit;
}

void checkDefinitionsGlass(const Scene& scene, const Path& path, const Definition& definition,
                           Problems& problems) {
    if (const GlassFault fault = glassFaultOf(definition.tree, scene.map().settings, scene.assets());
        fault != GlassFault::None) {
        problems.push_back(glassProblem(fault, [path](const Map& map, const Assets& assets) {
            return mendDefinitionsGlass(path, map, assets);
        }));
        problems.back().line = definition.tree.source.line;
    }
}

void checkInstancesGlass(const Scene& scene, const SceneObject& object, Problems& problems) {
    const Entity* entity = object.source->entity();
    if (!entity || (!entity->flags && entity->overrides.empty())) {
        return;
    }
    const Flags& flags = entity->flags ? *entity->flags : object.prefab->flags;
    const MapSettings& settings = scene.map().settings;
    const Assets& assets = scene.assets();
    const DefinitionPtr definition = flags.has(Flag::Reflective) || flags.has(Flag::Refractive)
                                         ? assets.findDefinition(entity->def)
                                         : nullptr;
    if (!definition) {
        return;
    }
    const MeshTree tree = treeInForce(definition->tree, *entity);
    const GlassFault fault = glassFaultOf(tree, settings, assets);
    // What it has from its definition is said once, there.
    if (fault == GlassFault::None || fault == glassFaultOf(definition->tree, settings, assets)) {
        return;
    }
    problems.push_back(glassProblem(fault, [id = object.source->id](const Map& map, const Assets& now) {
        return map.object(id) ? mendInstancesGlass(*map.object(id), map, now) : Edit();
    }));
    if (!Glass(mendedGlass(tree, false, scene.map(), assets).first, settings, assets).hasClearTexels()) {
        // It has no mesh that could be glass, and an instance cannot add one.
        const Flags plain = flags.with(Flag::Reflective, false).with(Flag::Refractive, false);
        problems.back().fix =
            Fix{"Untick the flag", [id = object.source->id, plain](const Map& map, const Assets&) {
                    return changeObjects(
                        map, {id}, [&](Object& changed) { std::get<Entity>(changed.content).flags = plain; });
                }};
    }
}

} // namespace

const Validator unsoundGlass{checkInstancesGlass, checkDefinitionsGlass};

} // namespace tarn
