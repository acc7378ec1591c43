#include "model/Merging.h"

#include "model/Authoring.h"
#include "model/Colliders.h"
#include "model/Overloaded.h"
#include "model/PropertyRules.h"

#include <fmt/core.h>

namespace tarn {
namespace {

using Objects = std::vector<const Object*>;

/// A mirror keeps its plane. Anything else stands under the middle of its parts: on the ground, unless all hang
/// above it.
Transform sharedFrameOf(const Objects& objects, const Scene& scene) {
    Box origins;
    Box all;
    for (const Object* object : objects) {
        if (scene.object(object->id)->reflective) {
            return {object->transform.position, object->transform.rotation};
        }
        origins.add(object->transform.position);
        all.add(scene.object(object->id)->bounds);
    }
    const vec3 middle =
        objects.size() == 1 ? origins.min : roundTo(origins.centre(), 1 / scene.map().settings.pixelsPerUnit);
    return {{middle.x, roundTo(std::max(all.min.y, std::min(origins.min.y, 0.0F)), 1e-4F), middle.z}};
}

/// An entity becomes its nodes, as it overrides them, under a node that only places them.
Node nodeOf(const Object& object, const Transform& frame, const Assets& assets) {
    const auto groupOf = [&](const Entity& entity) {
        Node group{.children = assets.findDefinition(entity.def)->tree.nodes};
        forEachNode(group.children, [&](Node& node) { node = withOverrides(node, entity.overrides); });
        const bool needsNoGroup =
            group.children.size() == 1 && group.children.front().transform.matrix() == mat4(1);
        return needsNoGroup ? group.children.front() : group;
    };
    Node node = std::visit(Overloaded{groupOf, [](const Light& light) { return Node{.content = light}; },
                                      [](const Mesh& mesh) { return Node{.content = mesh}; },
                                      [](const auto&) { return Node(); }},
                           object.content);
    node.name = object.name.empty() && !node.name.empty() ? node.name : displayName(object);
    const mat3 unturn = glm::transpose(rotationMatrix(frame.rotation));
    node.transform = object.transform;
    node.transform.position = roundTo(unturn * (object.transform.position - frame.position), 1e-4F);
    if (frame.rotation != vec3(0)) {
        node.transform.rotation = rotationAngles(unturn * rotationMatrix(object.transform.rotation));
    }
    return node;
}

/// The first part's value. A part that has another is a loss.
template <class ValueOf>
auto agreed(const Objects& parts, const std::string& what, Merged& merged, const ValueOf& valueOf) {
    auto first = valueOf(*parts.front());
    if (!std::ranges::all_of(parts, [&](const Object* part) { return valueOf(*part) == first; })) {
        merged.losses.push_back(what);
    }
    return first;
}

void mergeFlags(const Objects& drawn, const Scene& scene, Merged& merged) {
    const auto flagsOf = [&](const Object& part) {
        return part.entity() ? part.entity()->flags.value_or(scene.object(part.id)->prefab->flags) : Flags{};
    };
    Flags& flags = merged.definition.tree.flags;
    flags.unknown =
        agreed(drawn, "unknown flags", merged, [&](const Object& part) { return flagsOf(part).unknown; });
    for (const FlagInfo& info : flagTable()) {
        const auto count =
            std::ranges::count_if(drawn, [&](const Object* part) { return flagsOf(*part).has(info.flag); });
        const bool isMirror = info.flag == Flag::Reflective; // The other parts become its frame.
        flags = flags.with(info.flag, isMirror ? count > 0 : count == std::ssize(drawn));
        if (isMirror ? count > 1 : count > 0 && count < std::ssize(drawn)) {
            merged.losses.push_back(isMirror ? "the mirrors' planes" : fmt::format("the flag {}", info.name));
        }
    }
}

/// The first part to have a property gives it.
void mergeProperties(const Properties& from, Properties& into, const std::string& outermost, Merged& merged) {
    const auto factsOf = [](const Property& one) {
        return std::tie(one.type, one.value, one.typeName, one.choices, one.min, one.max);
    };
    for (const Property& property : from) {
        const std::string& name = outermost.empty() ? property.name : outermost;
        const std::string loss = fmt::format("the property {}", name);
        if (Property* earlier = findProperty(into, {property.name}); !earlier) {
            into.push_back(property);
        } else if (factsOf(*earlier) == factsOf(property)) {
            mergeProperties(property.members, earlier->members, name, merged);
        } else if (std::ranges::count(merged.losses, loss) == 0) {
            merged.losses.push_back(loss);
        }
    }
}

/// Each stays where the 2D camera shows it on its part.
void mergeColliders(const Definition& part, const Transform& placement, float pixelsPerUnit, Merged& merged) {
    const mat4 matrix = placement.matrix();
    const auto onScreen = [](vec3 point) { return vec2(point.x, point.z - point.y); };
    for (const Collider& collider : part.colliders) {
        merged.definition.colliders.push_back(transformed(collider, {onScreen(matrix[0]), -onScreen(matrix[1])},
                                                          onScreen(matrix[3]) * pixelsPerUnit));
    }
}

} // namespace

Result<Merged> mergeObjects(const Objects& objects, const Scene& scene) {
    const Assets& assets = scene.assets();
    Merged merged{.instance = {.layer = objects.back()->layer, .transform = sharedFrameOf(objects, scene)}};
    Objects drawn;
    Objects entities;
    const Definition none;
    for (const Object* object : objects) {
        if (object->marker() || object->room() || object->cuts()) {
            return failure(fmt::format("a definition cannot hold a {}", kindName(*object)));
        }
        if (const Entity* entity = object->entity()) {
            if (const auto fault = assets.faultOf(AssetKind::Definition, entity->def)) {
                return failure(*fault);
            }
            entities.push_back(object);
        }
        if (!scene.object(object->id)->prefab->drawsNothing()) {
            drawn.push_back(object);
        }
        merged.definition.tree.nodes.push_back(nodeOf(*object, merged.instance.transform, assets));
        const Definition& part = object->entity() ? *assets.findDefinition(object->entity()->def) : none;
        mergeProperties(propertiesInForce(part.properties, object->properties), merged.definition.properties,
                        {}, merged);
        mergeColliders(part, merged.definition.tree.nodes.back().transform, scene.map().settings.pixelsPerUnit,
                       merged);
    }
    if (!drawn.empty()) {
        mergeFlags(drawn, scene, merged);
    }
    if (!entities.empty()) {
        const auto definitionOf = [&](const Object& part) { return assets.findDefinition(part.entity()->def); };
        merged.definition.physics.type = agreed(
            entities, "physics", merged, [&](const Object& part) { return definitionOf(part)->physics.type; });
        merged.definition.tree.lighting = definitionOf(*entities.front())->tree.lighting;
        merged.definition.tree.refraction = definitionOf(*entities.front())->tree.refraction;
        std::get<Entity>(merged.instance.content).reflected = agreed(
            entities, "being reflected", merged, [](const Object& part) { return part.entity()->reflected; });
    }
    merged.instance.className =
        agreed(objects, "class", merged, [](const Object& part) { return part.className; });
    merged.instance.hidden =
        agreed(objects, "being hidden", merged, [](const Object& part) { return part.hidden; });
    merged.instance.name = objects.size() == 1 ? objects.front()->name : std::string();
    merged.definition = finished(std::move(merged.definition), scene.map().settings, assets);
    return merged;
}

} // namespace tarn
