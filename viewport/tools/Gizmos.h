#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// The handles that move, rotate or scale the selection, about the middle of its origins.
std::vector<Handle> transformHandles(const ToolContext& context, ToolKind kind);

/// Moves along the ground so that a point of the world follows the pointer, and snaps that point.
ObjectDrag::Rule slideRule(const ToolContext& context, const Pointer& press, vec3 anchor);

/// Has step(metres, context, pointer) say what it means that the pointer has gone so far along a line.
using AlongStep = std::function<std::optional<DragStep>(float, const ToolContext&, const Pointer&)>;
decltype(Handle::begin) alongLine(vec3 origin, vec3 direction, AlongStep step);

/// An arrow on a point of the world, unless that is out of sight or it would point at the eye.
std::optional<Handle> arrowAt(const Lens& lens, vec3 point, vec3 direction, QColor color, const QString& name);

/// Slides the one selected entity over the floors and walls that the pointer passes, and turns it to them.
ObjectDrag::Rule stickRule(const ToolContext& context, const Pointer& press, const SceneObject& object);

/// The sum, without the stray digits that adding floats leaves.
vec3 moved(vec3 position, vec3 by);

std::vector<Object> shiftedCopies(const std::vector<const Object*>& objects, vec3 by);

/// The middle of the selection's pivots.
vec3 selectionCentre(const Document& document);

} // namespace tarn
