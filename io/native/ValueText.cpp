#include "io/native/ValueText.h"

#include "model/Overloaded.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace tarn {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool valid = error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
    return valid ? std::optional(number) : std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators, bool keepEmpty) {
    std::vector<std::string_view> words;
    words.reserve(4);
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::ranges::find_first_of(text.substr(start), separators) - text.begin();
        if (keepEmpty || end > start) {
            words.push_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return words;
}

std::optional<Value> parseVector(const FieldInfo& field, std::string_view text) {
    // Commas part all of the numbers or none, so that a decimal comma, as in "1,5 2", is never misread.
    const bool commas = text.find(',') != std::string_view::npos;
    const std::vector<std::string_view> words = split(text, commas ? "," : " \t\r\n", commas);
    if (std::ssize(words) != numberCount(field.type)) {
        return std::nullopt;
    }
    vec4 numbers(0);
    for (int i = 0; i < std::ssize(words); ++i) {
        std::optional<float> number = parseWhole<float>(words[i]);
        if (!number && std::abs(parseNumber(words[i]).value_or(1)) < 1) { // Too small for a float.
            number = 0;
        }
        if (!number || *number < field.min || *number > field.max ||
            (takesWholeNumbers(field.type) && *number != std::floor(*number))) {
            return std::nullopt;
        }
        numbers[i] = *number + 0.0F;
    }
    return valueOfNumbers(field.type, numbers);
}

/// Pairs are parted by commas, so that a decimal comma is never misread.
std::optional<Value> parsePoints(std::string_view text) {
    Points points;
    for (const std::string_view pair : split(trimmed(text), ",", false)) {
        const auto point = parseVector({.type = FieldType::Vec2}, pair);
        if (!point || points.size() == limits::points) {
            return std::nullopt;
        }
        points.push_back(std::get<vec2>(*point));
    }
    return points;
}

std::optional<bool> parseBool(std::string_view text) {
    const std::string word = lowerAscii(trimmed(text));
    if (word == "true" || word == "1" || word == "false" || word == "0") {
        return word == "true" || word == "1";
    }
    return std::nullopt;
}

std::optional<int> parseChoice(const FieldInfo& field, std::string_view text) {
    const auto found = std::ranges::find(field.choices, lowerAscii(trimmed(text)));
    return found == field.choices.end() ? std::nullopt : std::optional<int>(found - field.choices.begin());
}

Flags parseFlags(std::string_view text) {
    Flags flags;
    for (const std::string_view word : split(text, "|, \t\r\n", false)) {
        const auto* const known = std::ranges::find(flagTable(), lowerAscii(word), &FlagInfo::name);
        if (known != flagTable().end()) {
            flags = flags.with(known->flag);
        } else {
            flags.unknown.emplace_back(word);
        }
    }
    return flags;
}

std::string formatFlags(const Flags& flags) {
    std::vector<std::string_view> words;
    for (const FlagInfo& info : flagTable()) {
        if (flags.has(info.flag)) {
            words.push_back(info.name);
        }
    }
    words.insert(words.end(), flags.unknown.begin(), flags.unknown.end());
    return fmt::format("{}", fmt::join(words, "|"));
}

Path parsePath(std::string_view text, const Path& folder) {
    return trimmed(text).empty() ? Path() : folder / trimmed(text);
}

template <class T>
std::optional<Value> asValue(const std::optional<T>& parsed) {
    return parsed ? std::optional<Value>(*parsed) : std::nullopt;
}

std::optional<Value> tryParse(const FieldInfo& field, std::string_view text, const Path& folder) {
    switch (field.type) {
    case FieldType::Bool:
        return asValue(parseBool(text));
    case FieldType::Color:
        return asValue(parseColor(text));
    case FieldType::Choice:
        return asValue(parseChoice(field, text));
    case FieldType::Text:
        return std::string(text);
    case FieldType::File:
        return parsePath(text, folder);
    case FieldType::PointList:
        return parsePoints(text);
    case FieldType::Flags:
        return parseFlags(text);
    default:
        return parseVector(field, text);
    }
}

constexpr std::string_view colourForm = "a colour as #rrggbb or #rrggbbaa";
constexpr std::string_view boolForm = "true or false";

std::string whatItTakes(const FieldInfo& field) {
    if (field.type == FieldType::Bool || field.type == FieldType::Color) {
        return std::string(field.type == FieldType::Bool ? boolForm : colourForm);
    }
    if (field.type == FieldType::PointList) {
        return fmt::format("pairs of numbers, as in 0 0, 4 0, 4 2, up to the limit of {}", limits::points);
    }
    if (field.type == FieldType::Choice) {
        return fmt::format("one of {}", fmt::join(field.choices, ", "));
    }
    const int count = numberCount(field.type);
    const std::string_view whole = takesWholeNumbers(field.type) ? "whole " : "";
    return fmt::format("{} from {} to {}",
                       count == 1 ? fmt::format("a {}number", whole)
                                  : fmt::format("{} {}numbers", count, whole),
                       formatNumber(field.min), formatNumber(field.max));
}

tl::unexpected<Error> refusal(std::string_view name, std::string_view takes, std::string_view text) {
    size_t shown = std::min<size_t>(text.size(), 60);
    while (shown < text.size() && (text[shown] & 0xc0) == 0x80) { // Not in the middle of a character.
        ++shown;
    }
    return failure(fmt::format("{} takes {}, not \"{}{}\"", name, takes, text.substr(0, shown),
                               shown < text.size() ? "..." : ""));
}

template <class... Numbers>
std::string joined(float first, Numbers... rest) {
    std::string text = formatNumber(first);
    ((text += ' ', text += formatNumber(rest)), ...);
    return text;
}

std::string formatPoints(const Points& points) {
    std::string text;
    for (const vec2 point : points) {
        text += (text.empty() ? "" : ", ") + joined(point.x, point.y);
    }
    return text;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    return parseWhole<double>(text);
}

std::optional<std::vector<float>> parseNumbers(std::string_view text) {
    const bool commas = text.find(',') != std::string_view::npos;
    std::vector<float> numbers;
    for (const std::string_view word : split(text, commas ? "," : " \t\r\n", commas)) {
        const std::optional<float> number = parseWhole<float>(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::string formatNumber(float number) {
    std::array<char, 64> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0F, std::chars_format::fixed)
                .ptr};
}

std::string formatPath(const Path& path, const Path& folder) {
    // Reading drops the spaces around a path, so those that belong to a name must not stand at its ends.
    const std::string text = path.relativeTo(folder);
    const auto isSpace = [](char letter) { return trimmed({&letter, 1}).empty(); };
    return text.empty() ? text : (isSpace(text.front()) ? "./" : "") + text + (isSpace(text.back()) ? "/" : "");
}

std::optional<Color> parseColor(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (size_t i = 0; i < text.size() / 2; ++i) {
        const char* digits = &text[1 + 2 * i];
        if (std::from_chars(digits, digits + 2, channels[i], 16).ptr != digits + 2) {
            return std::nullopt;
        }
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string formatColor(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}{}", color.r, color.g, color.b,
                       color.a == 255 ? "" : fmt::format("{:02x}", color.a));
}

Result<Value> parseValue(const FieldInfo& field, std::string_view text, const Path& folder) {
    if (std::optional<Value> value = tryParse(field, text, folder)) {
        return std::move(*value);
    }
    return refusal(field.name, whatItTakes(field), text);
}

std::string formatValue(const FieldInfo& field, const Value& value, const Path& folder) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string(); },
                          [](bool on) { return std::string(on ? "true" : "false"); },
                          [&](int number) {
                              return field.type == FieldType::Choice ? std::string(field.choices[number])
                                                                     : std::to_string(number);
                          },
                          [](float number) { return formatNumber(number); },
                          [](vec2 v) { return joined(v.x, v.y); },
                          [](vec3 v) { return joined(v.x, v.y, v.z); },
                          [](vec4 v) { return joined(v.x, v.y, v.z, v.w); },
                          [](ivec2 v) { return fmt::format("{} {}", v.x, v.y); },
                          [](const Points& points) { return formatPoints(points); },
                          [](const PixelRect& rect) {
                              return fmt::format("{} {} {} {}", rect.x, rect.y, rect.width, rect.height);
                          },
                          [](Color color) { return formatColor(color); },
                          [](const std::string& text) { return text; },
                          [&](const Path& path) { return formatPath(path, folder); },
                          [](const Flags& flags) { return formatFlags(flags); },
                      },
                      value);
}

Property numberProperty(std::string name, float number) {
    return {std::move(name), PropertyType::Float,
            parsePropertyValue(PropertyType::Float, formatNumber(number), {}).value_or("0")};
}

Result<std::string> parsePropertyValue(PropertyType type, std::string_view text, const Path& folder) {
    const auto checked = [&](bool valid, std::string clean, std::string_view takes) -> Result<std::string> {
        if (trimmed(text).empty()) {
            return {};
        }
        return valid ? Result<std::string>(std::move(clean)) : refusal("value", takes, text);
    };
    switch (type) {
    case PropertyType::Int: {
        const std::optional<double> number = parseNumber(text);
        const bool valid = number && *number == std::floor(*number) && std::abs(*number) < 9.2e18;
        const auto exact = parseWhole<std::int64_t>(text);
        return checked(valid || exact, std::to_string(exact.value_or(valid ? *number : 0)), "a whole number");
    }
    case PropertyType::Float:
        return checked(parseNumber(text).has_value(), fmt::format("{}", parseNumber(text).value_or(0)),
                       "a number");
    case PropertyType::Bool:
        return checked(parseBool(text).has_value(), parseBool(text).value_or(false) ? "true" : "false",
                       boolForm);
    case PropertyType::Color:
        return checked(parseColor(text).has_value(), formatColor(parseColor(text).value_or(Color{})),
                       colourForm);
    case PropertyType::File:
        return parsePath(text, folder).text();
    default:
        return std::string(text);
    }
}

} // namespace tarn
