#pragma once

#include "model/Edit.h"

namespace tarn {

/// About how many bytes an undo step keeps alive that the map does not hold too.
size_t bytesHeldBy(const Edit& undo, const Map& map);

} // namespace tarn
