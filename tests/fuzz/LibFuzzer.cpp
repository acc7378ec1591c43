// What libFuzzer calls. The option --target=NAME picks the parser, and tests/fuzz/run gives it.

#include "tests/fuzz/Targets.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(std::uint8_t* data, size_t size, size_t room);

namespace {

const tarn::fuzz::Target* chosen = nullptr;

/// At and beside the ends of types and of limits.
constexpr auto edgeNumbers = std::to_array<std::string_view>(
    {"0",       "1",   "-1",   "2",          "0.5",         "1e-7",       "1e-30",      "1e-45",
     "255",     "256", "4096", "16384",      "65536",       "1048575",    "-1048576",   "16777215",
     "1000000", "1e9", "-1e9", "2147483647", "-2147483648", "2147483649", "4294967295", "1e38",
     "1e300",   "nan", "inf",  "90",         "180",         "1000"});

/// Changes one number, value or line, so that the text mostly stays well formed and gets past the syntax.
bool mutateText(std::string& text, std::minstd_rand& random) {
    const auto anywhere = [&] { return random() % text.size(); };
    const auto around = [&](size_t at, std::string_view ends) {
        const size_t start = text.find_last_of(ends, at) + 1;
        return std::pair(start, std::min(text.find_first_of(ends, start), text.size()) - start);
    };
    const auto [line, lineSize] = around(anywhere(), "\n");
    const auto [value, valueSize] = around(anywhere(), "\"'");
    const size_t digit = text.find_first_of("0123456789", anywhere());
    switch (random() % 8) {
    case 0:
        text.erase(line, lineSize + 1);
        return true;
    case 1:
        text.insert(around(anywhere(), "\n").first, text.substr(line, lineSize + 1));
        return true;
    case 2: {
        const auto [other, otherSize] = around(anywhere(), "\"'");
        text.replace(value, valueSize, text.substr(other, otherSize));
        return true;
    }
    case 3:
    case 4:
    case 5:
        if (digit != std::string::npos) {
            const auto [number, size] = around(digit, "\"' ,:[]{}()<>;\n");
            text.replace(number, size, edgeNumbers[random() % edgeNumbers.size()]);
        }
        return digit != std::string::npos;
    default:
        return false;
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::span given(*arguments, *count);
    for (const tarn::fuzz::Target& target : tarn::fuzz::targets()) {
        if (std::ranges::count(given, "--target=" + std::string(target.name)) > 0) {
            chosen = &target;
            return 0;
        }
    }
    std::fputs("Start this with ./run fuzz NAME\n", stderr);
    std::exit(2);
}

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* data, size_t size, size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    if (text.empty() || text.find('\0') != std::string::npos || !mutateText(text, random) ||
        text.size() > room) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    chosen->read({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
