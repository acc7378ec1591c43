#pragma once

#include "model/Foreign.h"
#include "model/Value.h"

#include <optional>

namespace tarn {

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Enum, Class };

/// Data for the game.
struct Property {
    std::string name;
    PropertyType type = PropertyType::String;
    std::string value; ///< As text, so that no digit is lost. A file is an absolute path, and an object its id.
    std::vector<Property> members;
    std::string typeName; ///< What the game calls the enum or the class.
    std::string choices;  ///< An enum's values, joined by "|".
    std::optional<float> min;
    std::optional<float> max;
    Source source;
};

using Properties = std::vector<Property>;

} // namespace tarn
