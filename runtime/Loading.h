#pragma once

#include "model/References.h"

namespace tarn::runtime {

/// Why a file, or any that it names, cannot be used. A game gets an error where the editor shows a placeholder.
std::optional<Error> deepFaultOf(const Assets& assets, const Reference& file);

} // namespace tarn::runtime
