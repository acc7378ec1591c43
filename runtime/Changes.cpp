#include "model/Authoring.h"
#include "model/Overrides.h"
#include "runtime/Copies.h"
#include "runtime/LevelState.h"
#include "runtime/Loading.h"

#include <ranges>

namespace tarn::runtime {
namespace {

bool isFinite(const Transform& transform) {
    return std::isfinite(glm::dot(transform.position + transform.rotation + transform.scale, vec3(1)));
}

bool isFinite(const Light& light) {
    return std::isfinite(glm::dot(light.color, vec3(1)) + light.intensity + light.range);
}

constexpr const char* notFinite = "a number is not finite";

} // namespace

Level::State::State(Path mapFolder, Map read, const std::shared_ptr<const AssetSource>& source)
    : folder(std::move(mapFolder)), map(std::move(read)), assets(source) {
    for (const Path& path : scene.definitionsInUse()) {
        if (const DefinitionPtr definition = assets.findDefinition(path);
            definition && !definition->colliders.empty()) {
            std::ranges::for_each(scene.instancesOf(path), [&](const Id& id) { followColliders(id); });
        }
    }
}

void Level::State::apply(Edit edit) {
    const Change done = edit.swapInto(map, assets);
    scene.update(done);
    std::ranges::for_each(done.objects, [&](const Id& id) { followColliders(id); });
}

bool Level::State::change(const Id& id, const std::function<void(tarn::Object&)>& how) {
    apply(changeObjects(map, {id}, how));
    return map.object(id) != nullptr;
}

tarn::Transform Level::State::withinLayer(const Transform& transform, LayerId layer) const {
    return {transform.position - scene.look(scene.layerIndex(layer)).shift, transform.rotation,
            transform.scale};
}

Result<Id> Level::State::add(tarn::Object object, const Transform& transform, std::string_view layer) {
    if (!isFinite(transform)) {
        return refusal(notFinite);
    }
    const auto takesIt = [&](const tarn::Layer& one) {
        return one.kind == LayerKind::Objects &&
               (layer.empty() ? scene.look(scene.layerIndex(one.id)).isOnTheGround() : one.name == layer);
    };
    if (layer.empty() && std::ranges::none_of(map.layers, takesIt)) {
        std::vector<tarn::Layer> layers = map.layers;
        layers.push_back(newLayer(map, LayerKind::Objects, "added"));
        apply({.layers = std::move(layers)});
    }
    const auto holder = std::ranges::find_if(std::views::reverse(map.layers), takesIt);
    if (holder == map.layers.rend()) {
        return refusal("there is no layer of objects named \"" + std::string(layer) + '"');
    }
    // None is given out twice, so a game that keeps the id of something removed never finds another by it.
    do {
        object.id = '#' + std::to_string(++added);
    } while (map.object(object.id));
    object.layer = holder->id;
    object.order = map.nextOrder;
    object.transform = withinLayer(transform, holder->id);
    Edit edit;
    edit.put(object);
    apply(std::move(edit));
    return object.id;
}

void Level::State::followColliders(const Id& id) {
    if (const auto old = colliderBounds.find(id); old != colliderBounds.end()) {
        colliders.remove(&old->first, old->second);
        colliderBounds.erase(old);
    }
    const SceneObject* object = scene.object(id);
    Box bounds;
    for (const PlacedCollider& placed :
         object && !object->source->hidden ? collidersOf(scene, *object) : std::vector<PlacedCollider>()) {
        bounds.add(groundUnder(copyOf(placed, id).outline));
    }
    if (!bounds.empty() &&
        assets.findDefinition(object->source->entity()->def)->physics.type != PhysicsType::Disabled) {
        colliders.insert(&colliderBounds.emplace(id, bounds).first->first, bounds);
    }
}

Result<Id> Level::addEntity(std::string_view definition, const Transform& transform, std::string_view layer) {
    const Path file = state_->folder / definition;
    if (const std::optional<Error> fault = deepFaultOf(state_->assets, {AssetKind::Definition, file})) {
        return refusal(fault->text());
    }
    return state_->add({.content = Entity{file}}, transform, layer);
}

Result<Id> Level::addLight(const Light& light, vec3 position, std::string_view layer) {
    return isFinite(light) ? state_->add({.content = inModel(light)}, {position}, layer) : refusal(notFinite);
}

bool Level::place(const Id& id, const Transform& transform) {
    return isFinite(transform) && state_->change(id, [&](tarn::Object& moved) {
        moved.transform = state_->withinLayer(transform, moved.layer);
    });
}

bool Level::setLight(const Id& id, const Light& light) {
    const tarn::Object* found = state_->map.object(id);
    return found && std::holds_alternative<tarn::Light>(found->content) && isFinite(light) &&
           state_->change(id, [&](tarn::Object& changed) { changed.content = inModel(light); });
}

bool Level::setHidden(const Id& id, bool hidden) {
    return state_->change(id, [&](tarn::Object& changed) { changed.hidden = hidden; });
}

bool Level::play(const Id& id, std::string_view animation) {
    const tarn::Object* found = state_->map.object(id);
    if (!found || !found->entity()) {
        return false;
    }
    const Path file = found->entity()->def;
    const DefinitionPtr definition = state_->assets.findDefinition(file);
    bool plays = false;
    for (size_t index = 0; const Node* node : flattenedNodes(definition->tree)) {
        if (const auto* sprite = std::get_if<Sprite>(&node->content);
            sprite && std::ranges::count(sprite->animations, animation, &Animation::name) > 0) {
            OverrideTarget target = overrideTarget(state_->assets, file, index);
            state_->apply(std::move(target.naming));
            plays = state_->change(id, [&](tarn::Object& changed) {
                setOverride(std::get<Entity>(changed.content), target.node.name, "animation",
                            std::string(animation));
            });
        }
        ++index;
    }
    return plays;
}

bool Level::remove(const Id& id) {
    const bool exists = state_->map.object(id) != nullptr;
    state_->apply({.objects = {{id, nullptr}}});
    return exists;
}

} // namespace tarn::runtime
