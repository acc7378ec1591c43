#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

namespace tarn {

inline constexpr auto smallNumbers = [] {
    std::array<std::array<char, 4>, 1000> texts{};
    for (size_t number = 0; number < texts.size(); ++number) {
        for (size_t place = number > 99 ? 3 : number > 9 ? 2 : 1, rest = number; place-- > 0; rest /= 10) {
            texts[number][place] = static_cast<char>('0' + rest % 10);
        }
    }
    return texts;
}();

/// As std::to_chars, given room for 10 characters. A map has millions of tile numbers, and most are small.
inline char* writeDigits(char* next, std::uint32_t number) {
    if (number >= smallNumbers.size()) {
        return std::to_chars(next, next + 10, number).ptr;
    }
    std::memcpy(next, smallNumbers[number].data(), 4);
    return next + 1 + (number > 9 ? 1 : 0) + (number > 99 ? 1 : 0);
}

} // namespace tarn
