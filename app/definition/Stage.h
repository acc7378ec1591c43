#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// One instance of a definition, lit and standing on a ground, among things for its glass to show.
class Stage {
public:
    /// The assets must outlive it.
    explicit Stage(const Assets& assets) : scene_(map_, assets) {}

    /// With the settings of the map that it is meant for. An empty path clears the stage.
    void show(const Path& definition, const MapSettings& settings, bool hasKeyLight);
    /// Catches up with the definition, and leaves all else where it is.
    void followDrag();

    const Scene& scene() const { return scene_; }
    /// Null while the stage is clear.
    const SceneObject* entity() const;
    /// Of the entity, and never too small to look at.
    Box bounds() const;

private:
    void put(Object object, Change& change);
    void addScenery(bool hasKeyLight, Change& change);

    Map map_{.layers = {Layer{.id = 0}, Layer{.id = 1}}};
    Scene scene_;
};

} // namespace tarn
