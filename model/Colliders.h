#pragma once

#include "model/Marker.h"

// Reshaping collision shapes. Points are in the space that a collider's position is in.
namespace tarn {

/// A polygon or a polyline.
bool hasVertices(const Collider& collider);

/// Where it can be taken hold of: its vertices, or the corners and then the sides of its box.
Points handlesOf(const Collider& collider);
Collider withHandleAt(Collider collider, size_t handle, vec2 point);

/// The middle of the side that follows each vertex.
Points sideMiddlesOf(const Collider& collider);
void insertVertex(Collider& collider, size_t index, vec2 point);
/// Does nothing if too few would be left.
void removeVertex(Collider& collider, size_t index);

/// A box that the matrix skews becomes a polygon.
Collider transformed(Collider collider, const glm::mat2& matrix, vec2 shift);

} // namespace tarn
