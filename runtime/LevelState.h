#pragma once

#include "model/scene/Scene.h"

#include <tarn/Runtime.h>

namespace tarn::runtime {

inline tl::unexpected<std::string> refusal(std::string message) {
    return tl::unexpected(std::move(message));
}

struct Level::State {
    State(Path mapFolder, Map read, const std::shared_ptr<const AssetSource>& source);

    void apply(Edit edit);
    /// False if there is no such object.
    bool change(const Id& id, const std::function<void(tarn::Object&)>& how);
    Result<Id> add(tarn::Object object, const Transform& transform, std::string_view layer);
    tarn::Transform withinLayer(const Transform& transform, LayerId layer) const;
    void followColliders(const Id& id);

    Path folder;
    Map map;
    Assets assets;
    Scene scene{map, assets};
    std::uint64_t added = 0;
    /// The ground that each entity's collision shapes cover, which its own bounds need not hold.
    std::unordered_map<Id, Box> colliderBounds;
    SpatialIndex<const Id> colliders;
};

} // namespace tarn::runtime
