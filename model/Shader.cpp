#include "model/Shader.h"

#include "model/Text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace tarn {
namespace {

using Words = std::span<const std::string_view>;

bool isWordLetter(unsigned char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | 0x20U) >= 'a' && (letter | 0x20U) <= 'z') ||
           letter == '_' || letter == '.';
}

void blank(std::string& text, size_t from, size_t to) {
    const auto isNoBreak = [](char letter) { return letter != '\n'; };
    std::replace_if(text.begin() + from, text.begin() + std::min(to, text.size()), isNoBreak, ' ');
}

/// GLSL allows only ASCII, which a comment often is not.
std::string withoutComments(std::string_view source) {
    std::string text(source);
    for (size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? ' ' : '\n';
    }
    for (size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
        if (text[at + 1] == '/') {
            blank(text, at, text.find('\n', at));
        } else if (text[at + 1] == '*') {
            blank(text, at, std::min(text.find("*/", at + 2), text.size()) + 2);
        }
    }
    return text;
}

/// A number goes on past the sign of its exponent.
size_t endOfWord(std::string_view text, size_t start) {
    const auto endFrom = [&](size_t at) {
        return std::find_if_not(text.begin() + at, text.end(), isWordLetter) - text.begin();
    };
    const size_t end = endFrom(start);
    const bool hasExponent = end > start && end < text.size() && text[start] <= '9' &&
                             (text[end - 1] == 'e' || text[end - 1] == 'E') &&
                             (text[end] == '-' || text[end] == '+');
    return hasExponent ? endFrom(end + 1) : end;
}

/// Names, numbers and single signs. A line for the preprocessor is one word.
std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;
         at += words.back().size()) {
        const size_t end = text[at] == '#' ? text.find('\n', at) : endOfWord(text, at);
        words.push_back(text.substr(at, std::max<size_t>(end - at, 1)));
    }
    return words;
}

bool isDeclaredByTarn(std::string_view name) {
    static const std::set<std::string_view> names{"a_position", "a_tex_coord", "o_color",      "u_cam",
                                                  "u_color",    "u_model",     "u_tex0",       "u_tex1",
                                                  "u_time",     "u_uvwh",      "v_mask_coord", "v_tex_coord"};
    return names.contains(name);
}

bool declaresOnlyTarnsNames(Words words) {
    while (words.size() > 2 && isDeclaredByTarn(words.back()) && words[words.size() - 2] == ",") {
        words = words.first(words.size() - 2);
    }
    return words.size() > 1 && isDeclaredByTarn(words.back()) &&
           (isWordLetter(words[words.size() - 2].front()) || words[words.size() - 2] == "}");
}

/// Of a plain initialiser, such as "0.5", "true" or "vec3(1, -1, 0)".
vec4 initialValueOf(Words words) {
    std::vector<float> numbers;
    for (size_t i = 0; i < words.size(); ++i) {
        float number = words[i] == "true" ? 1 : 0;
        if (number != 0 ||
            std::from_chars(words[i].data(), words[i].data() + words[i].size(), number).ec == std::errc()) {
            number = std::isfinite(number) ? number : 0; // A name such as "infinity" reads as a number.
            numbers.push_back(i > 0 && words[i - 1] == "-" ? -number : number);
        }
    }
    numbers.resize(4, numbers.size() == 1 ? numbers.front() : 0);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// From "NAME" or "NAME = VALUE".
ShaderUniform uniformOf(FieldType type, Words words) {
    const std::string name = lowerAscii(words[0]);
    const bool isColor = numberCount(type) >= 3 &&
                         (name.find("colo") != std::string::npos || name.find("tint") != std::string::npos);
    return ShaderUniform{std::string(words[0]), isColor ? FieldType::Color : type, numberCount(type),
                         initialValueOf(words.subspan(1))};
}

/// Those that a statement declares. Arrays, and types that the inspector has no control for, are passed over.
void addUniforms(std::vector<ShaderUniform>& uniforms, Words words) {
    static const std::map<std::string_view, FieldType> types{
        {"bool", FieldType::Bool}, {"int", FieldType::Int},   {"float", FieldType::Float},
        {"vec2", FieldType::Vec2}, {"vec3", FieldType::Vec3}, {"vec4", FieldType::Vec4}};
    const size_t type =
        words.size() > 1 && words[1].ends_with('p') ? 2 : 1; // After a precision, such as highp.
    if (words.size() <= type || words.front() != "uniform" || !types.contains(words[type])) {
        return;
    }
    int depth = 0;
    for (size_t first = type + 1, at = first; at <= words.size(); ++at) {
        if (at < words.size() && (depth > 0 || words[at] != ",")) {
            depth += words[at] == "(" ? 1 : words[at] == ")" ? -1 : 0;
            continue;
        }
        const Words one = words.subspan(first, at - first);
        first = at + 1;
        if (one.size() == 1 || (one.size() > 1 && one[1] == "=")) {
            uniforms.push_back(uniformOf(types.at(words[type]), one));
        }
    }
}

} // namespace

Shader parseShader(std::string_view text) {
    const std::string plain = withoutComments(withoutByteOrderMark(text));
    const std::vector<std::string_view> words = wordsOf(plain);
    Shader shader{plain, {}, std::ranges::count(words, "u_time") > 0};
    const auto remove = [&](std::string_view first, std::string_view last) {
        blank(shader.body, first.data() - plain.data(), last.data() + last.size() - plain.data());
    };
    int depth = 0;
    for (size_t first = 0, at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        depth += word == "{" ? 1 : word == "}" ? -1 : 0;
        if (word.starts_with('#') && trimmed(word.substr(1)).starts_with("version")) {
            remove(word, word);
        } else if (word.starts_with('#') && trimmed(word.substr(1)).starts_with("extension")) {
            shader.extensions.append(word).append("\n");
            remove(word, word);
        }
        if (depth == 0 && word == ";" && at > first) {
            const Words statement = Words(words).subspan(first, at - first);
            if (declaresOnlyTarnsNames(statement)) {
                remove(statement.front(), word);
            } else {
                addUniforms(shader.uniforms, statement);
            }
        }
        // A function ends at its brace, but a block of uniforms goes on to its name.
        const bool isBlock =
            std::ranges::count(Words(words).subspan(first, at - first).first(std::min<size_t>(at - first, 8)),
                               "uniform") > 0;
        if (depth == 0 && (word == ";" || word.starts_with('#') || (word == "}" && !isBlock))) {
            first = at + 1;
        }
    }
    return shader;
}

} // namespace tarn
