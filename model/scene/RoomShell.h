#pragma once

#include "model/Footprint.h"
#include "model/scene/Prefab.h"

namespace tarn {

/// A hole in one wall of a room. It runs as the wall does, so the room is on its left.
struct Opening : Portal {
    size_t wall = 0;
};

/// A room as the portals around it leave it, in its own space.
struct RoomShell {
    Points footprint; ///< Tidied.
    float floor = 0;
    float top = 0;
    bool isSound = false; ///< Whether it has an inside at all.
    bool hasCeiling = true;
    std::vector<Opening> openings;

    RoomShell(const Room& room, const std::vector<Portal>& portals);

    bool holds(vec3 point) const {
        return point.y >= floor && point.y <= top && encloses(footprint, groundOf(point));
    }
};

/// The portal in another space, which must have the same vertical. What was on its left still is.
Portal transformed(const Portal& portal, const mat4& matrix);

Prefab prefabOf(const Room& room, const RoomShell& shell, const MapSettings& settings, const Assets& assets);

} // namespace tarn
