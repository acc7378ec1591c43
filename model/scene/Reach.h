#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// What the rooms around a view's eye leave in sight: the room that it is in, and each that is seen through a
/// portal, within that portal's rectangle of the picture. It rules out only what a wall hides.
class Reach {
public:
    struct Zone {
        const SceneObject* room; ///< Null for all that is outside the rooms.
        Sight sight;
    };

    /// Rooms hide nothing.
    explicit Reach(const Sight& sight) : zones_{{nullptr, sight}} {}

    static Reach fromEye(const Scene& scene, const Sight& sight);
    /// For the view in a mirror, which starts just in front of its glass.
    static Reach fromMirror(const Scene& scene, const Sight& sight, const SceneObject& mirror);
    /// For the view in a reflection layer that lies in this one.
    Reach throughWater(const Scene& scene, const Sight& sight, const Layer& water) const;

    bool isOpen() const { return zones_.size() == 1 && !zones_.front().room; }

    bool maySee(const Box& box) const;
    /// As Sight::cover.
    PixelRect cover(const Box& box, const mat4& world) const;
    /// Each once.
    std::vector<const SceneObject*> objects(const Scene& scene) const;

private:
    /// Rooms in layers before firstHiding are not drawn in the view, and so hide nothing.
    Reach(const Scene& scene, const Sight& sight, const std::vector<const SceneObject*>& starts,
          int firstHiding = 0);

    std::vector<Zone> zones_;
};

/// Null outside. Where rooms overlap, any of them.
const SceneObject* roomHolding(const Scene& scene, vec3 point);

} // namespace tarn
