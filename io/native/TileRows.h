#pragma once

#include "model/Fields.h"
#include "model/Result.h"

#include <tinyxml2.h>

namespace tarn {

// A tile layer's cells as text: numbers, each followed by the letters of its flips, as in "7 7x 0 12dy".

const FieldInfo& rowStartField();

/// Appends them.
Result<> parseCellsIn(const tinyxml2::XMLElement& row, std::vector<Cell>& cells);

/// Gives each stretch of each row that has tiles, in reading order. Only a long gap ends a stretch.
void forEachRowText(const TileGrid& tiles,
                    const std::function<void(ivec2 start, std::string_view text)>& visit);

} // namespace tarn
