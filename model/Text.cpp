#include "model/Text.h"

#include <algorithm>

namespace tarn {

std::string lowerAscii(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; });
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string_view withoutByteOrderMark(std::string_view utf8) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return utf8.substr(utf8.starts_with(mark) ? mark.size() : 0);
}

std::string unusedName(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    std::string candidate = name;
    for (int number = 2; isTaken(candidate); ++number) {
        candidate = name + "-" + std::to_string(number);
    }
    return candidate;
}

std::string safeFileName(std::string_view text) {
    const auto isForbidden = [](unsigned char c) {
        return c < ' ' || std::string_view(R"(<>:"/\|?*)").find(c) != std::string_view::npos;
    };
    std::string result(trimmed(text));
    std::ranges::replace_if(result, isForbidden, '-');
    return result;
}

size_t closingQuote(std::string_view json, size_t at) {
    for (++at; at < json.size() && json[at] != '"'; ++at) {
        at += json[at] == '\\' ? 1 : 0;
    }
    return at;
}

} // namespace tarn
