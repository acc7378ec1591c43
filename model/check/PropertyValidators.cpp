#include "model/Overrides.h"
#include "model/PropertyRules.h"
#include "model/check/Validators.h"

#include <fmt/format.h>

namespace tarn {
namespace {

struct ValueFault {
    std::string message;
    std::string fixLabel;
    std::string mended;
};

using ValueRule = std::optional<ValueFault> (*)(const Property&, const Map&);
/// Makes the edit that changes one holder's list.
using ListChanger = std::function<Edit(const Map&, const Assets&, const std::function<void(Properties&)>&)>;

std::optional<ValueFault> keepsToItsValues(const Property& property, const Map& /*map*/) {
    const std::string allowed = allowedValue(property);
    if (property.value.empty() || allowed == property.value) {
        return std::nullopt;
    }
    return ValueFault{property.type == PropertyType::Enum
                          ? fmt::format("is \"{}\", but takes one of {}", property.value,
                                        fmt::join(choicesOf(property), ", "))
                          : fmt::format("is {}, but takes {}", property.value, rangeText(property)),
                      "Set it to " + allowed, allowed};
}

std::optional<ValueFault> namesAnObject(const Property& property, const Map& map) {
    if (property.type != PropertyType::Object || property.value.empty() || map.object(property.value)) {
        return std::nullopt;
    }
    return ValueFault{
        fmt::format("names the object \"{}\", which does not exist", property.value), "Clear it", {}};
}

void checkList(ValueRule rule, const Map& map, const Properties& own, const Properties& inherited,
               const ListChanger& change, Problems& problems) {
    const Properties inForce = propertiesInForce(inherited, own);
    for (const auto& entry : flattenedProperties(inForce)) {
        const PropertyPath& path = entry.first;
        const std::optional<ValueFault> fault = rule(*entry.second, map);
        if (!fault || !findProperty(own, path)) {
            continue;
        }
        const auto mend = [change, path, value = fault->mended](const Map& now, const Assets& assets) {
            return change(now, assets, [&](Properties& list) {
                if (Property* property = findProperty(list, path)) {
                    property->value = value;
                }
            });
        };
        problems.push_back({Severity::Warning,
                            fmt::format("the property {} {}", dottedName(path), fault->message),
                            entry.second->source.line, Fix{fault->fixLabel, mend}});
    }
}

template <ValueRule Rule>
void checkObjectValues(const Scene& scene, const SceneObject& placed, Problems& problems) {
    const Object& object = *placed.source;
    if (object.properties.empty()) {
        return;
    }
    const DefinitionPtr definition =
        object.entity() ? scene.assets().findDefinition(object.entity()->def) : nullptr;
    const ListChanger change = [id = object.id](const Map& map, const Assets&, const auto& how) {
        return changeObjects(map, {id}, [&](Object& changed) { how(changed.properties); });
    };
    checkList(Rule, scene.map(), object.properties, definition ? definition->properties : Properties(), change,
              problems);
}

void checkDefinitionValues(const Scene& scene, const Path& path, const Definition& definition,
                           Problems& problems) {
    const ListChanger change = [path](const Map&, const Assets& assets, const auto& how) {
        return changeDefinition(assets, path, [&](Definition& changed) { how(changed.properties); });
    };
    checkList(keepsToItsValues, scene.map(), definition.properties, {}, change, problems);
}

template <ValueRule Rule>
void checkMapValues(const Scene& scene, Problems& problems) {
    const ListChanger changeSettings = [](const Map& map, const Assets&, const auto& how) {
        Edit edit{.settings = map.settings};
        how(edit.settings->properties);
        return edit;
    };
    checkList(Rule, scene.map(), scene.map().settings.properties, {}, changeSettings, problems);
    for (const Layer& layer : scene.map().layers) {
        const ListChanger change = [id = layer.id](const Map& map, const Assets&, const auto& how) {
            return changeLayer(map, id, [&](Layer& changed) { how(changed.properties); });
        };
        const size_t first = problems.size();
        checkList(Rule, scene.map(), layer.properties, {}, change, problems);
        std::for_each(problems.begin() + first, problems.end(),
                      [&](Problem& problem) { problem.layer = layer.id; });
    }
}

/// Empty if the node is no sprite, or has the animation that it names.
std::string animationFault(const Node& node) {
    const auto* sprite = std::get_if<Sprite>(&node.content);
    return sprite && !sprite->animation.empty() &&
                   std::ranges::count(sprite->animations, sprite->animation, &Animation::name) == 0
               ? fmt::format("the sprite has no animation named \"{}\"", sprite->animation)
               : "";
}

void checkOverriddenAnimations(const Scene& scene, const SceneObject& object, Problems& problems) {
    const Entity* entity = object.source->entity();
    const DefinitionPtr definition =
        entity && !entity->overrides.empty() ? scene.assets().findDefinition(entity->def) : nullptr;
    if (!definition) {
        return;
    }
    forEachNode(definition->tree.nodes, [&](const Node& node) {
        const std::string fault = hasOverride(*entity, node.name, "animation")
                                      ? animationFault(withOverrides(node, entity->overrides))
                                      : "";
        const auto drop = [id = object.source->id, name = node.name](const Map& map, const Assets&) {
            return changeObjects(map, {id}, [&](Object& changed) {
                clearOverride(std::get<Entity>(changed.content), name, "animation");
            });
        };
        if (!fault.empty()) {
            problems.push_back({.message = fault, .fix = Fix{"Remove the override", drop}});
        }
    });
}

void checkOwnAnimations(const Scene& /*scene*/, const Path& path, const Definition& definition,
                        Problems& problems) {
    const auto nodes = flattenedNodes(definition.tree);
    for (size_t index = 0; index < nodes.size(); ++index) {
        const std::string fault = animationFault(*nodes[index]);
        if (fault.empty()) {
            continue;
        }
        const std::vector<Animation>& animations = std::get<Sprite>(nodes[index]->content).animations;
        const std::string first = animations.empty() ? "" : animations.front().name;
        const auto show = [=](const Map&, const Assets& assets) {
            return changeDefinition(assets, path, [&](Definition& changed) {
                if (const auto now = flattenedNodes(changed.tree); index < now.size()) {
                    setAttribute(*now[index], "animation", first);
                }
            });
        };
        problems.push_back({Severity::Warning, fault, nodes[index]->source.line,
                            Fix{first.empty() ? "Show the still picture" : "Show " + first, show}});
    }
}

} // namespace

const Validator forbiddenValues{checkObjectValues<keepsToItsValues>, checkDefinitionValues,
                                checkMapValues<keepsToItsValues>};
const Validator danglingReferences{.object = checkObjectValues<namesAnObject>,
                                   .map = checkMapValues<namesAnObject>};
const Validator unknownAnimations{checkOverriddenAnimations, checkOwnAnimations};

} // namespace tarn
