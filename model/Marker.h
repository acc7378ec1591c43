#pragma once

#include "model/Property.h"

namespace tarn {

/// Files call the last two polygon and polyline.
enum class MarkerShape { Point, Rectangle, Ellipse, Area, Line };

inline bool hasPoints(MarkerShape shape) {
    return shape == MarkerShape::Area || shape == MarkerShape::Line;
}

/// How many it takes to draw one.
inline size_t leastPoints(MarkerShape shape) {
    return shape == MarkerShape::Area ? 3 : shape == MarkerShape::Point ? 1 : 2;
}

/// A shape for the game, which only the editor draws. As an object it lies on the ground, in metres.
struct Marker {
    MarkerShape shape = MarkerShape::Point;
    vec2 size{0};  ///< Of a rectangle or an ellipse, whose corner is at the origin.
    Points points; ///< Of a polygon or a polyline.
};

/// A collision shape, in art pixels with y down: from a tile's top left, or from a definition's origin.
struct Collider {
    std::string name;
    std::string className;
    Marker marker;
    vec2 position{0};
    float rotation = 0; ///< Degrees clockwise about its position.
    Properties properties;
    Source source;
};

/// The line that draws it. One that is closed ends where it starts.
Points outlineOf(const Marker& marker);
Points outlineOf(const Collider& collider);

} // namespace tarn
