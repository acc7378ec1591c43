#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tarn {

/// Unlike tolower, the same in every locale.
std::string lowerAscii(std::string_view text);

std::string_view trimmed(std::string_view text);

std::string_view withoutByteOrderMark(std::string_view utf8);

/// The first of "name", "name-2", "name-3" and so on that is not taken.
std::string unusedName(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

/// The text with whatever some file system forbids in a name replaced by dashes.
std::string safeFileName(std::string_view text);

/// Where the JSON string that starts there ends.
size_t closingQuote(std::string_view json, size_t at);

} // namespace tarn
