#include "io/native/GameValues.h"

#include "io/native/ValueText.h"

#include <charconv>

namespace tarn {

GameValue gameValueOf(const Property& property) {
    const std::string& text = property.value;
    switch (property.type) {
    case PropertyType::Bool:
        return text == "true";
    case PropertyType::Int: {
        std::int64_t number = 0;
        std::from_chars(text.data(), text.data() + text.size(), number);
        return number;
    }
    case PropertyType::Float:
        return parseNumber(text).value_or(0);
    case PropertyType::Color:
        return parseColor(text).value_or(Color{0, 0, 0, 0}).rgba();
    default:
        return text;
    }
}

std::vector<std::string> namesOf(const Flags& flags) {
    std::vector<std::string> names;
    for (const FlagInfo& info : flagTable()) {
        if (flags.has(info.flag)) {
            names.emplace_back(info.name);
        }
    }
    names.insert(names.end(), flags.unknown.begin(), flags.unknown.end());
    return names;
}

} // namespace tarn
