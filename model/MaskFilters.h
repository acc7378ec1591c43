#pragma once

#include "model/Map.h"

#include <functional>

namespace tarn {

// Changes to the whole of a mask.

/// Told how much of some long work is done, from 0 to 1. False gives it up, and its result is then of no use.
using KeepGoing = std::function<bool(float)>;

Mask inverted(const Mask& mask);

/// Blurs it, so that a sharp edge fades over that many texels each way.
Mask feathered(const Mask& mask, ivec2 reach, const KeepGoing& keepGoing);

/// A part of it, in its own texels, at a new size. Past its edges it is 0.
Mask resampled(const Mask& mask, vec2 from, vec2 to, ivec2 size, const KeepGoing& keepGoing);

/// The greater of the two at each texel. They must be of one size.
Mask united(Mask mask, const Mask& other);

} // namespace tarn
