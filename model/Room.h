#pragma once

#include "model/Foreign.h"
#include "model/Value.h"

namespace tarn {

// A room's sides are these two and, from 0 up, the wall that starts at each of its points.
constexpr int floorSide = -1;
constexpr int ceilingSide = -2;

/// How one side of a room differs from the rest.
struct Face {
    int side = floorSide;
    bool open = false; ///< It is left out.
    Path texture;
    std::optional<Color> color;
    vec2 textureSize{0}; ///< Zero for the room's.
    vec2 textureOffset{0};
    float textureRotation = 0;
    Source source;
};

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
    vec2 textureSize{1}; ///< Metres to a repeat.
    std::vector<Face> faces;

    /// With all that it takes from the room filled in.
    Face face(int side) const;
    /// Takes one as face() gives it, and keeps only what differs from the room.
    void setFace(Face face);

    /// Both halves look as the whole did.
    void splitWall(int wall, vec2 at);
    /// The wall before it takes the place of two.
    void removeCorner(int corner);
};

/// An opening in every wall along a stretch of the ground.
struct Portal {
    vec2 from{0};
    vec2 to{0};
    float bottom = 0;
    float top = 2.4F;
    float frameWidth = 0; ///< Zero for no frame.
    float frameDepth = 0.3F;
    bool hasSill = false;
    Color frameColor;
    Path frameTexture;

    std::array<vec3, 4> corners() const {
        return {onLevel(from, bottom), onLevel(to, bottom), onLevel(to, top), onLevel(from, top)};
    }
};

/// An opening in every floor and ceiling between two heights. A lining joins them.
struct Hatch {
    Points points;
    float bottom = 0;
    float top = 0;
    Color color;
};

} // namespace tarn
