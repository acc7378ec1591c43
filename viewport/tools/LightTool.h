#pragma once

#include "viewport/tools/Handle.h"

namespace tarn {

/// A click places a light, and dragging on from there sets its range.
std::unique_ptr<Tool> makeLightTool();

/// A new light that stands over a floor, or a little way off a wall or a ceiling.
Object lightAt(const Spot& spot);

/// A knob on the ring of each light that the selection gives, which drags its range.
std::vector<Handle> rangeHandles(const ToolContext& context);

/// The ring where a light ends: on the ground or, if it does not get there, at its own height.
struct RangeRing {
    vec3 centre;
    float radius;
};

RangeRing rangeRingOf(const SceneLight& light, float ground);

} // namespace tarn
