#include "model/scene/Scene.h"

#include "model/Overloaded.h"
#include "model/scene/RoomMesh.h"

#include <atomic>

namespace tarn {
namespace {

std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

bool isSameFile(const Assets& assets, const Path& a, const Path& b) {
    return a == b || (!assets.locate(a).empty() && assets.locate(a) == assets.locate(b));
}

/// Null stands for no definition.
void moveAmong(std::vector<SceneObject*>* siblings, SceneObject& object) {
    std::vector<SceneObject*>* former = std::exchange(object.siblings, siblings);
    if (former && former != siblings) {
        former->back()->instanceSlot = object.instanceSlot;
        (*former)[object.instanceSlot] = former->back();
        former->pop_back();
    }
    if (siblings && former != siblings) {
        object.instanceSlot = siblings->size();
        siblings->push_back(&object);
    }
}

/// Whether objects that took their parts and their light under one would take the same under the other.
bool resolveAlike(const MapSettings& a, const MapSettings& b) {
    return a.pixelsPerUnit == b.pixelsPerUnit && a.filter == b.filter && a.entityLights == b.entityLights;
}

} // namespace

float falloff(float distance, float range) {
    return distance < range ? std::sqrt(1 - (distance / range) * (distance / range)) : 0;
}

Polygon cornersOf(const Object& object) {
    Polygon corners;
    const auto add = [&](const Points& points, std::initializer_list<float> heights) {
        for (const float height : heights) {
            std::ranges::transform(points, std::back_inserter(corners),
                                   [&](vec2 point) { return onLevel(point, height); });
        }
    };
    std::visit(
        Overloaded{[&](const Marker& marker) { add(outlineOf(marker), {0}); },
                   [&](const Room& room) { add(room.points, {room.floor, room.floor + room.height}); },
                   [&](const Portal& portal) { add({portal.from, portal.to}, {portal.bottom, portal.top}); },
                   [&](const Hatch& hatch) { add(hatch.points, {hatch.bottom, hatch.top}); },
                   [](const auto&) {}},
        object.content);
    return corners;
}

vec3 pivotOf(const Object& object) {
    Box bounds;
    for (const vec3 corner : object.room() || object.cuts() ? cornersOf(object) : Polygon()) {
        bounds.add(transformPoint(object.transform.matrix(), corner));
    }
    return bounds.empty() ? object.transform.position : onLevel(groundOf(bounds.centre()), bounds.min.y);
}

Scene::Scene(const Map& map, const Assets& assets)
    : map_(map), assets_(assets), lightsRevision_(nextRevision()) {
    objects_.reserve(map.objects.size());
    update({.layers = true, .files = true});
}

const SceneObject* Scene::object(const ObjectId& id) const {
    const auto found = objects_.find(id);
    return found == objects_.end() ? nullptr : found->second.get();
}

std::vector<ObjectId> Scene::update(const Change& change) {
    if (touchesTiles(change)) {
        tileArts_ = std::make_shared<const TileArts>(map_, assets_);
    }
    std::vector<ObjectId> touched = objectsTouchedBy(change);
    Wake wake;
    const std::vector<SceneObject*> added = replace(touched, wake);
    for (const Box& area : added.size() == objects_.size() ? std::span<Box>() : wake.meshes) {
        lightIndex_.forEachMeeting(area, [](const SceneLight& light) { light.surroundings = nextRevision(); });
    }
    if (!lightIndex_.empty()) {
        forEachFetched(added, [this](SceneObject* object) { light(*object); });
    }
    if (wake.lights.empty()) {
        return touched;
    }
    lightsRevision_ = nextRevision();
    if (added.size() == objects_.size()) {
        return touched;
    }
    std::unordered_set<SceneObject*> done(added.begin(), added.end());
    for (const Box& area : wake.lights) {
        objectIndex_.forEachMeeting(area, [&](SceneObject& object) {
            if (object.shading != Shading::Unlit && object.source->entity() && done.insert(&object).second) {
                light(object);
                touched.push_back(object.source->id);
            }
        });
    }
    return touched;
}

/// Rooms go last, since portals cut them. It adds the rooms and portals that those beside them affect to the
/// list.
std::vector<SceneObject*> Scene::replace(std::vector<ObjectId>& touched, Wake& wake) {
    retire(touched, wake);
    for (const ObjectId& id : objects_.empty() ? std::span<ObjectId>() : touched) {
        if (const auto gone = map_.objects.contains(id) ? objects_.end() : objects_.find(id);
            gone != objects_.end()) {
            moveAmong(nullptr, *gone->second);
            objects_.erase(gone);
        }
    }

    std::vector<SceneObject*> added;
    const auto addOnce = [&](const ObjectPtr& object) {
        std::unique_ptr<SceneObject>& slot = objects_[object->id];
        if (!slot) {
            slot = std::make_unique<SceneObject>();
        }
        if (!slot->source) {
            add(*added.emplace_back(slot.get()), object, wake);
        }
    };
    const auto touchAll = [&](const SpatialIndex<SceneObject>& index, const std::vector<Box>& areas) {
        const size_t first = touched.size();
        for (const Box& area : areas) {
            index.forEachMeeting(area.grown(0.01F),
                                 [&](const SceneObject& object) { touched.push_back(object.source->id); });
        }
        return std::span(touched).subspan(first);
    };

    std::vector<ObjectPtr> rooms;
    tarn::forEachOf(map_.objects, touched, [&](const ObjectPtr& object) {
        object->room() ? rooms.push_back(object) : addOnce(object);
    });
    const std::span<const ObjectId> recut = touchAll(roomIndex_, wake.portals);
    retire(recut, wake);
    std::ranges::for_each(rooms, addOnce);
    tarn::forEachOf(map_.objects, recut, addOnce);
    if (added.size() < objects_.size()) {
        touchAll(portalIndex_, wake.rooms);
        touchAll(roomIndex_, wake.rooms);
    }
    return added;
}

std::vector<ObjectId> Scene::objectsTouchedBy(const Change& change) {
    std::vector<ObjectId> touched = change.objects;
    const bool reordered = change.layers && followLayers(touched);
    const bool everything = change.files || reordered || !resolveAlike(settings_, map_.settings);
    settings_ = map_.settings;
    if (everything) {
        for (auto& [path, instances] : instances_) {
            instances.prefab = nullptr;
        }
        touched.reserve(touched.size() + map_.objects.size());
        for (const auto& [id, object] : map_.objects) {
            touched.push_back(id);
        }
        return touched;
    }
    for (const Path& changed : change.shared) {
        for (auto& [path, instances] : instances_) {
            instances.prefab = isSameFile(assets_, path, changed) ? nullptr : instances.prefab;
        }
        std::ranges::copy(instancesOf(changed), std::back_inserter(touched));
    }
    return touched;
}

bool Scene::touchesTiles(const Change& change) const {
    const auto isInUse = [&](const Path& file) {
        return std::ranges::any_of(
            map_.tileRanges, [&](const TileRange& range) { return isSameFile(assets_, range.src, file); });
    };
    return change.files || change.tileRanges || settings_.filter != map_.settings.filter ||
           std::ranges::any_of(change.shared, isInUse);
}

vec3 Scene::parallaxShift(int layer, const Sight& sight) const {
    const std::optional<vec2>& centre = sight.parallaxCentre();
    return centre ? onLevel((*centre - map_.settings.parallaxOrigin) * (1.0F - look(layer).parallax)) : vec3(0);
}

Box Scene::groundOfLayer(int layer) const {
    const Layer& own = map_.layers[layer];
    const bool isImage = own.kind == LayerKind::Image && !own.image.empty();
    const PixelRect rect =
        isImage ? assets_.image(own.image).value_or(placeholderImage())->rect() : own.tiles.bounds();
    const vec2 unit = (isImage ? vec2(1) : vec2(own.cellSize)) / map_.settings.pixelsPerUnit;
    return rect.empty() ? Box()
                        : Box{onLevel(vec2(rect.start()) * unit), onLevel(vec2(rect.end()) * unit)}.movedBy(
                              look(layer).shift);
}

std::vector<Path> Scene::definitionsInUse() const {
    std::vector<Path> paths;
    for (const auto& [path, instances] : instances_) {
        if (!instances.objects.empty()) {
            paths.push_back(path);
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<ObjectId> Scene::instancesOf(const Path& definition) const {
    std::vector<ObjectId> ids;
    for (const auto& [path, instances] : instances_) {
        if (isSameFile(assets_, path, definition)) {
            for (const SceneObject* object : instances.objects) {
                ids.push_back(object->source->id);
            }
        }
    }
    return ids;
}

std::vector<ObjectId> Scene::membersOf(const std::string& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? std::vector<ObjectId>()
                                  : std::vector(found->second.begin(), found->second.end());
}

/// Adds the objects of layers that were shown, hidden or moved. Returns whether layers changed places, which
/// can settle a tie between lights the other way.
bool Scene::followLayers(std::vector<ObjectId>& touched) {
    bool reordered = false;
    int lastIndex = -1;
    std::unordered_set<LayerId> toggled;
    const std::vector<LayerLook> oldLooks = std::exchange(looks_, looksOf(map_.layers));
    for (size_t old = 0; old < layerIds_.size(); ++old) {
        if (const int index = map_.layerIndex(layerIds_[old]); index >= 0) {
            reordered = reordered || index < lastIndex;
            lastIndex = index;
            if (looks_[index].shown != oldLooks[old].shown || looks_[index].shift != oldLooks[old].shift) {
                toggled.insert(layerIds_[old]);
            }
        }
    }
    layerIds_.clear();
    parallaxLeaders_.clear();
    for (int index = 0; const Layer& layer : map_.layers) {
        layerIndices_.resize(std::max<size_t>(layerIndices_.size(), layer.id + 1));
        layerIndices_[layer.id] = index;
        layerIds_.push_back(layer.id);
        if (std::ranges::none_of(parallaxLeaders_, [&](int leader) {
                return looks_[leader].parallax == looks_[index].parallax;
            })) {
            parallaxLeaders_.push_back(index);
        }
        ++index;
    }
    if (!toggled.empty()) {
        for (const auto& [id, object] : objects_) {
            if (toggled.contains(object->layer)) {
                touched.push_back(id);
            }
        }
    }
    return reordered;
}

void Scene::resolveRoom(SceneObject& object) const {
    const Room& room = *object.source->room();
    Box reach;
    for (const vec3 corner : cornersOf(*object.source)) {
        reach.add(corner);
    }
    std::vector<Portal> portals;
    std::vector<Hatch> hatches;
    if (!reach.empty()) {
        portalIndex_.forEachMeeting(reach.transformed(object.world).grown(0.01F),
                                    [&](const SceneObject& cutter) {
                                        const mat4 toRoom = glm::inverse(object.world) * cutter.world;
                                        if (const Portal* portal = cutter.source->portal()) {
                                            portals.push_back(transformed(*portal, toRoom));
                                        } else {
                                            hatches.push_back(transformed(*cutter.source->hatch(), toRoom));
                                        }
                                    });
    }
    object.shell = std::make_unique<const RoomShell>(room, portals, hatches);
    object.prefab = std::make_shared<const Prefab>(prefabOf(room, *object.shell, settings_, assets_));
}

void Scene::resolve(SceneObject& object) {
    const Entity* entity = object.source->entity();
    Instances* instances = entity ? &instances_[entity->def] : nullptr;
    moveAmong(entity ? &instances->objects : nullptr, object);
    if (object.source->room()) {
        resolveRoom(object);
        return;
    }
    const auto build = [&] {
        return std::make_shared<const Prefab>(flatten(*object.source, settings_, assets_));
    };
    if (!entity || !entity->overrides.empty()) {
        object.prefab = build();
        return;
    }
    if (!instances->prefab) {
        instances->prefab = build();
    }
    object.prefab = instances->prefab;
}

void Scene::add(SceneObject& added, const ObjectPtr& object, Wake& wake) {
    added.source = object;

    const LayerLook& layer = look(layerIndex(object->layer));
    added.world = object->transform.matrix();
    added.world[3] += vec4(layer.shift, 0);
    resolve(added);
    added.layer = object->layer;
    added.order = object->order;
    added.shown = !object->hidden && layer.shown;

    const Prefab& prefab = *added.prefab;
    const Entity* entity = object->entity();
    const Flags& flags = entity && entity->flags ? *entity->flags : prefab.flags;
    added.reflective = flags.has(Flag::Reflective) && !prefab.surfaces.empty();
    added.refractive = flags.has(Flag::Refractive) && !added.reflective;
    added.transparent = flags.has(Flag::Transparent) && !added.reflective;
    added.castsShadow = !flags.has(Flag::NoShadow);
    added.blocksLight =
        added.castsShadow && !added.transparent && !flags.has(Flag::Refractive) && !prefab.surfaces.empty();
    added.reflected = !entity || entity->reflected;
    if (!flags.has(Flag::Unlit) && !prefab.drawsNothing()) {
        added.shading = prefab.lighting == Lighting::Surface ? Shading::Surface : Shading::Origin;
    }

    added.bounds = boundsOf(prefab, added.world);
    for (const vec3 corner : cornersOf(*object)) {
        added.bounds.add(transformPoint(added.world, corner));
    }
    if (added.bounds.empty() ||
        !(object->room() || object->cuts())) { // Their points may be far from their origins.
        added.bounds.add(added.origin());
    }
    if (!object->group.empty()) {
        groups_[object->group].insert(object->id);
    }
    for (const LightPart& part : prefab.lights) {
        added.lights.push_back({transformPoint(added.world, part.position),
                                part.light.color.rgb() * part.light.intensity, part.light.range, &added,
                                part.light.shadows, nextRevision()});
        added.bounds.add(added.lights.back().position);
    }
    enlist(added, true, wake);
}

void Scene::enlist(SceneObject& object, bool joins, Wake& wake) {
    const auto list = [&](auto& index, auto* item, const Box& bounds) {
        joins ? index.insert(item, bounds) : index.remove(item, bounds);
    };
    if (!object.shown) {
        if (object.shell || object.source->cuts()) {
            list(hiddenStructure_, &object, object.bounds);
        }
        return;
    }
    list(objectIndex_, &object, object.bounds);
    for (const SceneLight& given : object.lights) {
        list(lightIndex_, &given, wake.lights.emplace_back(given.bounds()));
    }
    if (object.shell) {
        list(roomIndex_, &object, wake.rooms.emplace_back(object.bounds));
    } else if (object.source->cuts()) {
        list(portalIndex_, &object, wake.portals.emplace_back(object.bounds));
    }
    if (!object.prefab->surfaces.empty()) {
        wake.meshes.push_back(object.bounds);
    }
    if (object.reflective && joins) {
        mirrors_.insert(&object);
    } else if (object.reflective) {
        mirrors_.erase(&object);
    }
    movingObjects_ += !object.prefab->moves() ? 0 : joins ? 1 : -1;
}

void Scene::retire(std::span<const ObjectId> ids, Wake& wake) {
    tarn::forEachOf(
        objects_, ids,
        [&](const std::unique_ptr<SceneObject>& object) {
            if (!object->source) {
                return;
            }
            if (!object->source->group.empty()) {
                groups_[object->source->group].erase(object->source->id);
            }
            enlist(*object, false, wake);
            *object = {.siblings = object->siblings, .instanceSlot = object->instanceSlot};
        },
        sourceOf);
}

std::vector<LightReach> Scene::lightsReaching(vec3 point) const {
    std::vector<LightReach> result;
    lightIndex_.forEachMeeting({point, point}, [&](const SceneLight& light) {
        if (const float distance = glm::distance(light.position, point); distance < light.range) {
            result.push_back({&light, distance, falloff(distance, light.range)});
        }
    });
    // One owner's lights lie side by side in file order, so their addresses settle the last tie.
    std::ranges::sort(result, [&](const LightReach& a, const LightReach& b) {
        return a.distance != b.distance ? a.distance < b.distance
                                        : std::pair(placeInFile(*a.light->owner), a.light) <
                                              std::pair(placeInFile(*b.light->owner), b.light);
    });
    return result;
}

void Scene::light(SceneObject& object) const {
    if (object.shading != Shading::Origin || !object.shown) {
        return;
    }
    std::vector<LightReach> reaching = lightsReaching(object.origin());
    object.lightsInReach = static_cast<int>(reaching.size());
    reaching.resize(std::min(object.lightsInReach, settings_.entityLights));
    object.spriteLight = vec3(0);
    object.lightShares.clear();
    for (const LightReach& reach : reaching) {
        const vec3 share = reach.light->color * reach.falloff;
        object.spriteLight += share;
        if (!object.prefab->surfaces.empty()) {
            object.lightShares.push_back({reach.light, share});
        }
    }
}

Box Scene::bounds() const {
    Box drawn;
    Box all;
    objectIndex_.forEach([&](const SceneObject& object) {
        drawn.add(boundsOf(*object.prefab, object.world));
        all.add(object.bounds);
    });
    for (int layer = 0; layer < std::ssize(looks_); ++layer) {
        drawn.add(looks_[layer].shown ? groundOfLayer(layer) : Box());
    }
    return drawn.empty() ? all : drawn;
}

} // namespace tarn
