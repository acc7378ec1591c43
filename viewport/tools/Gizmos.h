#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// The handles that move, rotate or scale the selection, about the middle of its origins.
std::vector<Handle> transformHandles(const ToolContext& context, ToolKind kind);

/// Moves along the ground so that a point of the world follows the pointer, and snaps that point.
ObjectDrag::Rule slideRule(const ToolContext& context, const Pointer& press, vec3 anchor);

/// The sum, without the stray digits that adding floats leaves.
vec3 moved(vec3 position, vec3 by);

/// The middle of the selection's origins.
vec3 selectionCentre(const Document& document);

} // namespace tarn
