#pragma once

#include "model/Edit.h"
#include "model/LayerTree.h"
#include "model/Prefetch.h"
#include "model/scene/Prefab.h"
#include "model/scene/RoomShell.h"
#include "model/scene/Sight.h"
#include "model/scene/SpatialIndex.h"
#include "model/scene/TileArts.h"

#include <unordered_set>

namespace tarn {

struct SceneObject;

struct SceneLight {
    vec3 position{0};
    vec3 color{0}; ///< Times its intensity.
    float range = 0;
    const SceneObject* owner = nullptr;
    bool shadows = true;
    /// Differs between any two states of the light and the meshes in its range, in this scene or another.
    mutable std::uint64_t surroundings = 0;

    Box bounds() const { return Box::around(position, range); }
};

/// A light as one entity takes it.
struct LightShare {
    const SceneLight* light = nullptr;
    vec3 color{0}; ///< Times its intensity and its falloff at the entity's origin.
};

struct LightReach {
    const SceneLight* light = nullptr;
    float distance = 0;
    float falloff = 0;
};

enum class Shading { Unlit, Origin, Surface };

/// An object with its definition, overrides and lights worked out.
struct SceneObject {
    std::shared_ptr<const Prefab> prefab;
    mat4 world{1}; ///< With its layer's offset.
    LayerId layer = 0;
    std::int64_t order = 0;
    Shading shading = Shading::Unlit;
    bool reflective = false;
    bool refractive = false;
    bool transparent = false;
    bool reflected = true;
    bool castsShadow = true;
    bool blocksLight = false;
    bool shown = false; ///< Neither it nor its layer is hidden.
    /// The sum of the lights that it takes, without the ambient. Only for Shading::Origin.
    vec3 spriteLight{0};
    int lightsInReach = 0;
    std::vector<LightShare> lightShares; ///< For its meshes.
    std::vector<SceneLight> lights;      ///< Those that it gives.
    Box bounds;                          ///< Holds its origin, its lights and a marker's outline too.
    ObjectPtr source;
    std::unique_ptr<const RoomShell> shell;        ///< For a room.
    std::vector<SceneObject*>* siblings = nullptr; ///< The instances of its definition.
    size_t instanceSlot = 0;                       ///< Its place among them.

    vec3 origin() const { return world[3]; }
};

/// A map as the renderer, the validators and the tools see it. It follows changes at the cost of what changed.
class Scene {
public:
    /// Both must outlive the scene.
    Scene(const Map& map, const Assets& assets);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() = default;

    /// Catches up with a change to the map. Returns the objects that may look different, removed ones included.
    std::vector<ObjectId> update(const Change& change);

    const Map& map() const { return map_; }
    const Assets& assets() const { return assets_; }
    const SceneObject* object(const ObjectId& id) const;
    /// Calls visit(object) for those that it has. For many, that is faster than finding each.
    template <class Visitor>
    void forEachOf(std::span<const ObjectId> ids, const Visitor& visit) const {
        tarn::forEachOf(
            objects_, ids, [&](const std::unique_ptr<SceneObject>& found) { visit(std::as_const(*found)); },
            sourceOf);
    }
    /// All that its entities name, readable or not, in order.
    std::vector<Path> definitionsInUse() const;
    /// However their references spell it.
    std::vector<ObjectId> instancesOf(const Path& definition) const;
    /// Hidden ones too, in no order.
    std::vector<ObjectId> membersOf(const std::string& group) const;

    /// As Map::layerIndex, at once.
    int layerIndex(LayerId id) const { return layerIndices_[id]; }
    /// By a layer's index.
    const LayerLook& look(int layer) const { return looks_[layer]; }
    bool isLocked(const SceneObject& object) const {
        return object.source->locked || look(layerIndex(object.layer)).locked;
    }
    /// How far from where they are a view draws a layer's things.
    vec3 parallaxShift(int layer, const Sight& sight) const;
    /// Another one takes its place whenever a tile may look different.
    const std::shared_ptr<const TileArts>& tileArts() const { return tileArts_; }
    /// The ground that a tile layer's cells or an image layer's picture cover, with its offset.
    Box groundOfLayer(int layer) const;
    /// Whether a shown sprite has frames.
    bool hasMovingSprites() const { return movingObjects_ > 0; }

    /// Calls visit(object, shift) for each object whose bounds, shifted by parallax, pass a test.
    template <class Test, class Visitor>
    void forEachSeen(const Sight& sight, const Test& passes, const Visitor& visit) const {
        for (const int leader : parallaxLeaders_) {
            const vec3 shift = parallaxShift(leader, sight);
            objectIndex_.forEachPassing([&](const Box& bounds) { return passes(bounds.movedBy(shift)); },
                                        [&](const SceneObject& object) {
                                            if (look(layerIndex(object.layer)).parallax ==
                                                look(leader).parallax) {
                                                visit(object, shift);
                                            }
                                        });
        }
    }

    /// Orders objects as the file does.
    std::pair<int, std::int64_t> placeInFile(const SceneObject& object) const {
        return {layerIndex(object.layer), object.order};
    }

    // Of these, none holds what is hidden.
    const SpatialIndex<SceneObject>& objects() const { return objectIndex_; }
    const SpatialIndex<const SceneLight>& lights() const { return lightIndex_; }
    const SpatialIndex<SceneObject>& rooms() const { return roomIndex_; }
    /// And hatches.
    const SpatialIndex<SceneObject>& portals() const { return portalIndex_; }
    const std::unordered_set<const SceneObject*>& mirrors() const { return mirrors_; }

    /// The rooms, portals and hatches that those leave out. They must still fit when they are shown again.
    const SpatialIndex<SceneObject>& hiddenStructure() const { return hiddenStructure_; }
    /// Of all that is drawn or, if nothing is, of the lights.
    Box bounds() const;

    /// Differs between any two states of the lights, of this scene or another.
    std::uint64_t lightsRevision() const { return lightsRevision_; }
    /// Nearest first.
    std::vector<LightReach> lightsReaching(vec3 point) const;
    /// How many of them it takes, at most.
    int lightBudgetOf(const SceneObject& object) const {
        return object.shading == Shading::Surface ? std::numeric_limits<int>::max() : settings_.entityLights;
    }

private:
    static const Object* sourceOf(const std::unique_ptr<SceneObject>& object) { return object->source.get(); }

    struct Instances {
        std::shared_ptr<const Prefab> prefab; ///< Shared by those that override nothing.
        std::vector<SceneObject*> objects;
    };

    std::vector<ObjectId> objectsTouchedBy(const Change& change);
    bool followLayers(std::vector<ObjectId>& touched);
    bool touchesTiles(const Change& change) const;
    /// Where what was added or removed reaches.
    struct Wake {
        std::vector<Box> lights;
        std::vector<Box> meshes;
        std::vector<Box> portals;
        std::vector<Box> rooms;
    };

    std::vector<SceneObject*> replace(std::vector<ObjectId>& touched, Wake& wake);
    void resolve(SceneObject& object);
    void resolveRoom(SceneObject& object) const;
    void add(SceneObject& added, const ObjectPtr& object, Wake& wake);
    /// Leaves them in the table with no source, until they are added again or erased.
    void retire(std::span<const ObjectId> ids, Wake& wake);
    /// Puts it in the indices, or takes it out.
    void enlist(SceneObject& object, bool joins, Wake& wake);
    void light(SceneObject& object) const;

    const Map& map_;
    const Assets& assets_;
    MapSettings settings_;
    std::vector<LayerId> layerIds_;
    std::vector<LayerLook> looks_;
    std::vector<int> parallaxLeaders_; ///< One layer for each rate of scrolling.
    std::shared_ptr<const TileArts> tileArts_;
    int movingObjects_ = 0;
    std::vector<int> layerIndices_;
    IdMap<std::unique_ptr<SceneObject>> objects_;
    std::unordered_map<Path, Instances> instances_;
    std::unordered_map<std::string, std::unordered_set<ObjectId>> groups_;
    SpatialIndex<SceneObject> objectIndex_;
    SpatialIndex<SceneObject> roomIndex_;
    SpatialIndex<SceneObject> portalIndex_;
    SpatialIndex<SceneObject> hiddenStructure_;
    SpatialIndex<const SceneLight> lightIndex_;
    std::unordered_set<const SceneObject*> mirrors_;
    std::uint64_t lightsRevision_ = 0;
};

float falloff(float distance, float range);

/// Of an object that is made of points, in its own space. Its bounds hold them, whether it is drawn or not.
Polygon cornersOf(const Object& object);
/// Its position or, for what is made of points that may be far from that, the middle of its foot.
vec3 pivotOf(const Object& object);

} // namespace tarn
