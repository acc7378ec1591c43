#pragma once

#include "model/Result.h"

#include <tinyxml2.h>

#include <initializer_list>

namespace tarn {

// Counting ahead, so that a map that is past a limit is refused before the memory for it is taken.

Error tooManyObjects(int line);
Error tooManyTiles(int line);

/// In text that is not parsed yet, where each object is an element with one of these names.
Result<> checkObjectCount(std::string_view xml, std::initializer_list<std::string_view> names);

/// Of a .tarn file's root. It costs as much as reading the rows does.
Result<> checkTileCount(const tinyxml2::XMLElement& map);

} // namespace tarn
