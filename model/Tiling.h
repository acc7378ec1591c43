#pragma once

#include "model/Definition.h"
#include "model/Model.h"

namespace tarn {

/// How a texture repeats across a face.
struct Tiling {
    vec2 size{1}; ///< In metres. A side that is zero takes the other's length.
    vec2 offset{0};
    float rotation = 0;

    /// Of a mesh or a room's face.
    template <class Owner>
    static Tiling of(const Owner& owner) {
        return {owner.textureSize, owner.textureOffset, owner.textureRotation};
    }

    /// The texture's coordinates at a place that acrossFace gives.
    vec2 at(vec2 metres) const;
};

/// Where a point is on a flat face, in metres to the right and down as its front is seen.
vec2 acrossFace(vec3 point, vec3 normal);

/// A shape or, with Shape::None, a model, with coordinates that repeat a texture once it is scaled. They count
/// from its corner, so the texture stays on it as it moves. Those that are alike share one, and so one draw.
std::shared_ptr<const Geometry> withTiling(const std::shared_ptr<const Geometry>& geometry, Shape shape,
                                           vec3 scale, const Tiling& tiling);

} // namespace tarn
