#pragma once

#include "model/Fields.h"

// The one place where values become text and text becomes values. Nothing here depends on the locale.
namespace tarn {

/// Files are read relative to the folder. The error names the attribute and says what it takes.
Result<Value> parseValue(const FieldInfo& field, std::string_view text, const Path& folder);

/// With the shortest digits that read back the same.
std::string formatValue(const FieldInfo& field, const Value& value, const Path& folder);

std::string formatPath(const Path& path, const Path& folder);

std::optional<Color> parseColor(std::string_view text);
std::string formatColor(Color color);
std::optional<double> parseNumber(std::string_view text);
/// Any count of them, parted by spaces or commas.
std::optional<std::vector<float>> parseNumbers(std::string_view text);
std::string formatNumber(float number);

/// The clean form of a game property's value, or an error that says what its type takes. A file becomes
/// absolute.
Result<std::string> parsePropertyValue(PropertyType type, std::string_view text, const Path& folder);
/// With its value in that form.
Property numberProperty(std::string name, float number);

} // namespace tarn
