#pragma once

#include "model/check/Problem.h"
#include "model/scene/Scene.h"
#include "model/scene/Sight.h"

namespace tarn {

/// Runs the validators over a scene, and keeps their findings until what they are about changes.
class Checker {
public:
    explicit Checker(const Scene& scene);

    /// Takes what Scene::update returned.
    void invalidate(const std::vector<ObjectId>& objects);

    /// The map's problems by line, then those of each definition. A view is checked like the map's cameras.
    Problems problems(const std::optional<Sight>& view = std::nullopt);

private:
    void recheck(const std::vector<ObjectId>& ids);
    void check(const SceneObject& object);

    const Scene& scene_;
    IdSet stale_;
    std::optional<bool> wasDark_; ///< When every object was last checked.
    std::unordered_map<ObjectId, Problems> objectProblems_;
};

} // namespace tarn
