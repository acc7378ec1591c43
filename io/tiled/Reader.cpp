#include "io/tiled/Reader.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/native/ValueText.h"
#include "model/Text.h"

#include <QColor>

#include <fmt/format.h>

namespace tarn::tiled {

void Reader::fail(std::string cause, int line) {
    if (!error) {
        error = {std::move(cause), file.text(), line};
    }
}

void Reader::warn(std::string cause, int line) {
    if (warned_.insert(cause).second) {
        warnings.push_back({std::move(cause), file.text(), line});
    }
}

void Reader::checkVersion(const XmlNode& root) {
    if (const std::string version = valueOr(root, "version"); parseNumber(version).value_or(1) >= 2) {
        fail(fmt::format("a newer Tiled wrote this file: it is version {}, and this Tarn reads 1.x", version),
             root.line);
    }
}

std::optional<double> Reader::numberWithin(const XmlNode& node, std::string_view name, double least,
                                           double most, bool isWhole) {
    const std::string* text = lookUp(node, name);
    if (!text || text->empty()) {
        return std::nullopt;
    }
    const std::optional<double> number = parseNumber(*text);
    if (number && *number >= least && *number <= most && (!isWhole || *number == std::floor(*number))) {
        return number;
    }
    fail(fmt::format("{} takes a {}number from {} to {}{}, not \"{:.60}\"", name, isWhole ? "whole " : "",
                     decimal(least), decimal(most), number > most ? ", which is the limit" : "", *text),
         node.line);
    return std::nullopt;
}

double Reader::clamped(const XmlNode& node, std::string_view name, double number, double least, double most) {
    const double within = std::clamp(number, least, most);
    if (within != number) {
        warn(fmt::format("{} takes a number from {} to {}, so {} is read as {}", name, decimal(least),
                         decimal(most), decimal(number), decimal(within)),
             node.line);
    }
    return within;
}

float Reader::number(XmlNode& node, std::string_view name, float otherwise, Scale scale, double least,
                     double most) {
    std::optional<double> written = numberWithin(node, name, -limits::magnitude, limits::magnitude, false);
    if (written && !scale.holds(*written)) {
        fail(fmt::format("{} is past the limit of {} at this map's scale", name, decimal(limits::magnitude)),
             node.line);
        written.reset();
    } else if (written) {
        written = clamped(node, name, *written, least, most);
    }
    const float number = written ? scale.toTarn(*written) : otherwise;
    if (written && scale.toTiled(number) != decimal(*written)) {
        put(node, name, decimal(*written));
    } else {
        take(node, name);
    }
    return number;
}

std::int64_t Reader::peekWhole(const XmlNode& node, std::string_view name, std::int64_t otherwise,
                               std::int64_t least, std::int64_t most) {
    return static_cast<std::int64_t>(numberWithin(node, name, least, most, true).value_or(otherwise));
}

int Reader::whole(XmlNode& node, std::string_view name, int otherwise, int least, int most) {
    const auto number = static_cast<int>(peekWhole(node, name, otherwise, least, most));
    take(node, name);
    return number;
}

int Reader::clampedWhole(XmlNode& node, std::string_view name, int least, int most) {
    const int number = whole(node, name, 0, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    return static_cast<int>(clamped(node, name, number, least, most));
}

std::optional<Value> Reader::value(const FieldInfo& field, std::string_view text, int line) {
    Result<Value> parsed = parseValue(field, text, folder);
    if (!parsed) {
        fail(parsed.error().cause, line);
        return std::nullopt;
    }
    return std::move(*parsed);
}

bool Reader::flag(XmlNode& node, std::string_view name, bool otherwise) {
    const std::string text = take(node, name).value_or("");
    return text.empty()
               ? otherwise
               : std::get<bool>(
                     value({.name = name, .type = FieldType::Bool}, text, node.line).value_or(otherwise));
}

int Reader::choice(XmlNode& node, std::string_view name, std::vector<std::string_view> choices) {
    const std::string text = take(node, name).value_or("");
    const FieldInfo field{.name = name, .choices = std::move(choices), .type = FieldType::Choice};
    return text.empty() ? 0 : std::get<int>(value(field, text, node.line).value_or(0));
}

std::optional<Color> Reader::color(XmlNode& node, std::string_view name) {
    const std::string text = take(node, name).value_or("");
    const std::optional<Color> parsed = parseTiledColor(text);
    if (!parsed && !text.empty()) {
        fail(fmt::format("{} takes a colour as #rrggbb or #aarrggbb, not \"{:.60}\"", name, text), node.line);
    }
    return parsed;
}

Path Reader::path(XmlNode& node, std::string_view name) const {
    std::string text = take(node, name).value_or("");
    if (trimmed(text) != text && (trimmed(text).empty() || locateFile(folder / text).empty())) {
        text = std::string(trimmed(text)); // Unless a file has them in its name, the spaces are a slip.
    }
    Path named = text.empty() ? Path() : folder / text;
    if (isAddress(text) || named.relativeTo(folder) != text) {
        put(node, name, text);
    }
    return named;
}

std::string Reader::className(XmlNode& node) {
    std::string name = take(node, "class").value_or("");
    if (name.empty()) {
        return take(node, "type").value_or("");
    }
    put(node, "class", ""); // So that it is written the same way.
    return name;
}

std::optional<Color> parseTiledColor(std::string_view text) {
    text = trimmed(text);
    if (const QColor known(toQt(std::string(text))); known.isValid()) {
        return Color{static_cast<std::uint8_t>(known.red()), static_cast<std::uint8_t>(known.green()),
                     static_cast<std::uint8_t>(known.blue()), static_cast<std::uint8_t>(known.alpha())};
    }
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const size_t alpha = text.size() == 8 ? 2 : 0;
    return parseColor(fmt::format("#{}{}", text.substr(alpha), text.substr(0, alpha)));
}

} // namespace tarn::tiled
