#include "model/check/Validators.h"

#include <fmt/core.h>

namespace tarn {
namespace {

void checkOverrides(const Scene& scene, const SceneObject& object, Problems& problems) {
    const Entity* entity = object.source->entity();
    const DefinitionPtr definition =
        entity && !entity->overrides.empty() ? scene.assets().findDefinition(entity->def) : nullptr;
    if (!definition) {
        return;
    }
    const auto nodes = flattenedNodes(definition->tree);
    for (const Override& override : entity->overrides) {
        if (std::ranges::count(nodes, override.node, &Node::name) > 0) {
            continue;
        }
        const auto drop = [id = object.source->id, node = override.node](const Map& map, const Assets&) {
            return changeObjects(map, {id}, [&](Object& changed) {
                std::erase_if(std::get<Entity>(changed.content).overrides,
                              [&](const Override& other) { return other.node == node; });
            });
        };
        problems.push_back(
            {Severity::Warning,
             fmt::format("{} has no node named \"{}\" to override", entity->def.fileName(), override.node),
             override.source.line, Fix{"Remove the override", drop}});
    }
}

constexpr const char* zeroScaleFix = "Set it to 1";

bool hasZeroScale(const Transform& transform) {
    return glm::any(glm::equal(transform.scale, vec3(0)));
}

void restoreScale(Transform& transform) {
    transform.scale = glm::mix(transform.scale, vec3(1), glm::equal(transform.scale, vec3(0)));
}

void checkScale(const Scene& /*scene*/, const SceneObject& object, Problems& problems) {
    if (!hasZeroScale(object.source->transform)) {
        return;
    }
    const auto restore = [id = object.source->id](const Map& map, const Assets&) {
        return changeObjects(map, {id}, [&](Object& changed) { restoreScale(changed.transform); });
    };
    problems.push_back({.message = "a scale of zero flattens this object", .fix = Fix{zeroScaleFix, restore}});
}

void checkNodeScales(const Scene& /*scene*/, const Path& path, const Definition& definition,
                     Problems& problems) {
    const auto restore = [path](const Map&, const Assets& assets) {
        return changeDefinition(assets, path, [&](Definition& changed) {
            forEachNode(changed.tree.nodes, [](Node& node) { restoreScale(node.transform); });
        });
    };
    forEachNode(definition.tree.nodes, [&](const Node& node) {
        if (hasZeroScale(node.transform)) {
            problems.push_back({Severity::Warning, "a scale of zero flattens this node", node.source.line,
                                Fix{zeroScaleFix, restore}});
        }
    });
}

void checkComposites(const Scene& scene, Problems& problems) {
    const std::vector<Layer>& layers = scene.map().layers;
    for (int index = 0; index < std::ssize(layers); ++index) {
        const int group = scene.look(index).sortedIn;
        if (const Layer& layer = layers[index];
            !layer.composite.empty() && !layer.isFlat() && group >= 0 && group != index) {
            const auto moveUp = [from = layer.id, to = layers[group].id](const Map& map, const Assets&) {
                Edit edit = changeLayer(map, from, [](Layer& changed) { changed.composite = {}; });
                Layer holder = *map.layer(to);
                holder.composite = map.layer(from)->composite;
                std::ranges::copy(map.layer(from)->uniforms, std::back_inserter(holder.uniforms));
                edit.put(map, std::move(holder));
                return edit;
            };
            problems.push_back(
                {.message = "a composite shader does nothing inside a group that sorts its layers together",
                 .line = layer.source.line,
                 .fix = layers[group].composite.empty() ? std::optional(Fix{"Move it to the group", moveUp})
                                                        : std::nullopt,
                 .layer = layer.id});
        }
    }
}

void checkRepairs(const Scene& scene, Problems& problems) {
    for (const Error& repair : scene.map().repaired) {
        // The map is mended already. As an edit, that gets saved.
        problems.push_back({Severity::Warning, repair.cause, repair.line,
                            Fix{"Accept", [repair](const Map& map, const Assets&) {
                                    Edit edit{.repaired = map.repaired};
                                    std::erase_if(*edit.repaired, [&](const Error& other) {
                                        return other.cause == repair.cause;
                                    });
                                    return edit;
                                }}});
    }
}

} // namespace

Fix removing(const Object& object) {
    return {fmt::format("Remove the {}", kindName(object)),
            [id = object.id](const Map&, const Assets&) { return Edit{.objects = {{id, nullptr}}}; }};
}

const Validator strayOverrides{.object = checkOverrides};
const Validator zeroScale{checkScale, checkNodeScales};
const Validator idleComposites{.map = checkComposites};
const Validator repairs{.map = checkRepairs};

} // namespace tarn
