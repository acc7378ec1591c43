#include "io/assets/ObjText.h"

#include "io/assets/ModelImport.h"
#include "io/native/XmlDocument.h"
#include "model/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

namespace tarn {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// assimp would pass over it, and so give faces the wrong corners.
bool isShortVertex(std::string_view line) {
    if (line.size() < 2 || line.front() != 'v' || !isBlank(line[1]) || line.back() == '\\') {
        return false;
    }
    int count = 0;
    for (size_t i = 2; i < line.size() && count < 3; ++i) {
        count += isBlank(line[i - 1]) && !isBlank(line[i]) ? 1 : 0;
    }
    return count < 3;
}

/// The others hold names, in which a dot or a # means nothing.
bool holdsOnlyNumbers(std::string_view line) {
    constexpr auto keywords = std::to_array<std::string_view>(
        {"v", "f", "vt", "vn", "Ka", "Kd", "Ks", "Ke", "Ns", "Ni", "Tf", "Tr", "d"});

    return std::ranges::count(keywords, std::string_view(line.begin(), std::ranges::find_if(line, isBlank))) >
           0;
}

void appendWithBothDigits(std::string& text, std::string_view numbers) {
    const auto isDigit = [&](size_t at) {
        return at < numbers.size() && numbers[at] >= '0' && numbers[at] <= '9';
    };
    size_t copied = 0;
    for (size_t dot = 0; (dot = numbers.find('.', dot + 1)) != std::string_view::npos;) {
        if (isDigit(dot - 1) != isDigit(dot + 1)) {
            text.append(numbers.substr(copied, dot - copied)).append(isDigit(dot - 1) ? ".0" : "0.");
            copied = dot + 1;
        }
    }
    text += numbers.substr(copied);
}

} // namespace

Result<std::string> tidyObjText(std::string_view text) {
    if (const std::optional<Error> conflict = findGitConflict(text)) {
        return failure(*conflict);
    }
    text = withoutByteOrderMark(text);
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::string tidy;
    tidy.reserve(text.size() + 1);
    int faces = 0;
    while (!text.empty()) {
        const size_t end = std::min(text.find(lineEnd), text.size() - 1) + 1;
        if (const std::string_view line = trimmed(text.substr(0, end)); holdsOnlyNumbers(line)) {
            const std::string_view numbers = line.substr(0, line.find('#'));
            if (isShortVertex(numbers)) {
                return failure("a vertex takes 3 numbers", {}, lineAt(tidy, tidy.size()));
            }
            if (line.starts_with("f") && ++faces > limits::modelTriangles) {
                return failure(tooManyTriangles());
            }
            if (numbers.starts_with("v ") &&
                numbers.find_first_not_of("0123456789+-.,eE \t\\nNaA", 1) != std::string_view::npos) {
                return failure("a vertex takes 3 numbers", {}, lineAt(tidy, tidy.size()));
            }
            appendWithBothDigits(tidy, numbers);
        } else {
            tidy += line;
        }
        tidy += '\n';
        text.remove_prefix(end);
    }
    return tidy.append(16, '\n'); // assimp refuses a file that is shorter.
}

std::optional<Error> findStrayCorner(std::string_view text) {
    std::int64_t vertices = 0;
    int number = 0;
    for (const auto part : std::views::split(text, '\n')) {
        const std::string_view line(part.begin(), part.end());
        ++number;
        vertices += line.size() > 1 && line[0] == 'v' && isBlank(line[1]) ? 1 : 0;
        for (size_t at = 2; at < line.size() && line[0] == 'f'; ++at) {
            if (std::int64_t corner = 0; isBlank(line[at - 1]) &&
                                         std::from_chars(&line[at], line.end(), corner).ec == std::errc() &&
                                         (corner == 0 || corner > vertices || corner < -vertices)) {
                return Error{
                    fmt::format("a face names vertex {}, and there are {}", corner, vertices), {}, number};
            }
        }
    }
    return std::nullopt;
}

} // namespace tarn
