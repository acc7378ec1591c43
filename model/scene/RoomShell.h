#pragma once

#include "model/Footprint.h"
#include "model/Room.h"

namespace tarn {

/// Portals and hatches cut what is this close to them, in metres.
constexpr float cutReach = 1e-3F;

/// A hole in one wall of a room. It runs as the wall does, so the room is on its left.
struct Opening : Portal {
    size_t wall = 0;
};

/// A hole in a floor or a ceiling.
struct LevelOpening {
    Points outline;
    int side = floorSide;
    bool isWhole = false; ///< None of the outline is outside the room.
};

/// A room as the portals and hatches around it leave it, in its own space.
struct RoomShell {
    Points footprint;       ///< Tidied.
    std::vector<int> sides; ///< For each wall of that, which of the room's own it is.
    float floor = 0;
    float top = 0;
    bool isSound = false; ///< Whether it has an inside at all.
    /// A side that is left out is one of these.
    std::vector<Opening> openings;
    std::vector<LevelOpening> levelOpenings;

    RoomShell(const Room& room, const std::vector<Portal>& portals, const std::vector<Hatch>& hatches);

    vec2 endOf(size_t wall) const { return footprint[(wall + 1) % footprint.size()]; }
    float heightOf(int side) const { return side == floorSide ? floor : top; }
    bool holds(vec3 point) const {
        return point.y >= floor && point.y <= top && encloses(footprint, groundOf(point));
    }
    /// Of the footprint, which must not be empty.
    size_t nearestWall(vec2 point) const;
    /// The side that a point of its surface is on.
    int sideAt(vec3 point) const;
};

/// The stretch of a wall that a portal opens, running as the wall does.
std::optional<Portal> cutIn(vec2 start, vec2 end, const Portal& portal);
bool cutsLevel(const Hatch& hatch, const Points& footprint, float height);

// These are in another space, which must have the same vertical. What was on a portal's left still is.
Portal transformed(Portal portal, const mat4& matrix);
Hatch transformed(Hatch hatch, const mat4& matrix);

} // namespace tarn
