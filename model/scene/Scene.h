#pragma once

#include "model/Edit.h"
#include "model/scene/Prefab.h"
#include "model/scene/SpatialIndex.h"

#include <unordered_set>

namespace tarn {

struct SceneObject;

struct SceneLight {
    vec3 position{0};
    vec3 color{0}; ///< Times its intensity.
    float range = 0;
    const SceneObject* owner = nullptr;
    bool shadows = true;

    Box bounds() const { return Box::around(position, range); }
};

/// A light as one entity takes it.
struct LightShare {
    vec3 position{0};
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
    mat4 world{1};
    LayerId layer = 0;
    std::int64_t order = 0;
    Shading shading = Shading::Unlit;
    bool reflective = false;
    bool transparent = false;
    bool reflected = true;
    bool castsShadow = true;
    bool shown = false; ///< Neither it nor its layer is hidden.
    /// The sum of the lights that it takes, without the ambient. Only for Shading::Origin.
    vec3 spriteLight{0};
    int lightsInReach = 0;
    std::vector<LightShare> lightShares; ///< For its meshes.
    std::vector<SceneLight> lights;      ///< Those that it gives.
    Box bounds;                          ///< Holds its origin and its lights too.
    ObjectPtr source;
    size_t instanceSlot = 0; ///< Its place among the instances of its definition.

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
    /// All that its entities name, readable or not, in order.
    std::vector<Path> definitionsInUse() const;
    /// However their references spell it.
    std::vector<ObjectId> instancesOf(const Path& definition) const;
    /// As Map::layerIndex, at once.
    int layerIndex(LayerId id) const { return layerIndices_[id]; }
    /// Orders objects as the file does.
    std::pair<int, std::int64_t> placeInFile(const SceneObject& object) const {
        return {layerIndex(object.layer), object.order};
    }

    // Of these, none holds what is hidden.
    const SpatialIndex<SceneObject>& objects() const { return objectIndex_; }
    const SpatialIndex<const SceneLight>& lights() const { return lightIndex_; }
    const std::unordered_set<const SceneObject*>& mirrors() const { return mirrors_; }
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
    struct Instances {
        std::shared_ptr<const Prefab> prefab; ///< Shared by those that override nothing.
        std::vector<SceneObject*> objects;
    };

    std::vector<ObjectId> objectsTouchedBy(const Change& change);
    bool followLayers(std::vector<ObjectId>& touched);
    void resolve(SceneObject& object);
    SceneObject& add(const ObjectPtr& object, std::vector<Box>& relit);
    void remove(const ObjectId& id, std::vector<Box>& relit);
    void light(SceneObject& object) const;

    const Map& map_;
    const Assets& assets_;
    MapSettings settings_;
    std::vector<std::pair<LayerId, bool>> layerVisibility_;
    std::vector<int> layerIndices_;
    std::unordered_map<ObjectId, SceneObject> objects_;
    std::unordered_map<Path, Instances> instances_;
    SpatialIndex<SceneObject> objectIndex_;
    SpatialIndex<const SceneLight> lightIndex_;
    std::unordered_set<const SceneObject*> mirrors_;
    std::uint64_t lightsRevision_ = 0;
};

float falloff(float distance, float range);

} // namespace tarn
