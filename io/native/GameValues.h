#pragma once

#include "model/Property.h"
#include "model/Value.h"

namespace tarn {

// What a game is handed, whether by the runtime or in an export.

/// A colour is RGBA from 0 to 1.
using GameValue = std::variant<bool, std::int64_t, double, vec4, std::string>;

/// By its type. One with no value is false, zero, clear or empty.
GameValue gameValueOf(const Property& property);

/// Unknown ones too.
std::vector<std::string> namesOf(const Flags& flags);

} // namespace tarn
