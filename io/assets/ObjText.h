#pragma once

#include "model/Result.h"

#include <optional>
#include <string_view>

namespace tarn {

/// The text of an .obj or an .mtl file, with what assimp would refuse or silently skip in a form that it reads.
/// That is a byte order mark, indentation, a comment after numbers, and numbers such as -.5 or 5.
Result<std::string> tidyObjText(std::string_view text);
/// In text that is tidy: the first face that names a vertex which is not there. assimp does not tell the line.
std::optional<Error> findStrayCorner(std::string_view text);

} // namespace tarn
