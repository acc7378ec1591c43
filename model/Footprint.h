#pragma once

#include "model/Math.h"

namespace tarn {

// Polygons on the ground.

/// Positive if the inside is on the left of each side.
double signedArea(const Points& points);

/// Without repeated corners, and turned so that the inside is on the left of each side: towards (-dz, dx).
Points tidiedFootprint(Points points);

/// Whether a tidied one has an inside, and no two of its sides cross or touch.
bool isSimple(const Points& points);

bool encloses(const Points& points, vec2 point);

/// Three indices for each triangle, in a tidied polygon's winding. Every corner is used, even one in a straight
/// side, so that the triangles meet the walls without cracks. One that is not simple gets what can be made of
/// it.
std::vector<std::uint32_t> triangulated(const Points& points);

/// The point of a stretch that is nearest to another.
vec2 nearestOn(vec2 from, vec2 to, vec2 point);

/// What is left of a tidied polygon once holes are cut in it, in convex pieces. Each cut runs right across, so
/// that no piece has a corner in the side of another, where a crack would show.
std::vector<Points> withoutHoles(const Points& outline, const std::vector<Points>& holes);
/// Where those cuts meet one side of the outline.
Points cutsAcross(vec2 from, vec2 to, const std::vector<Points>& holes);

} // namespace tarn
