#pragma once

#include "model/Value.h"

namespace tarn {

/// A floor, walls and a ceiling, all facing inward.
struct Room {
    Points points; ///< Its footprint, as x and z.
    float floor = 0;
    float height = 3;
    bool hasCeiling = true;
    Color floorColor;
    Color wallColor;
    Color ceilingColor;
    Path floorTexture;
    Path wallTexture;
    Path ceilingTexture;
    float textureSize = 1; ///< Metres to a repeat.
};

/// An opening in every wall along a stretch of the ground.
struct Portal {
    vec2 from{0};
    vec2 to{0};
    float bottom = 0;
    float top = 2.4F;

    std::array<vec3, 4> corners() const {
        return {onLevel(from, bottom), onLevel(to, bottom), onLevel(to, top), onLevel(from, top)};
    }
};

} // namespace tarn
