#include "io/tiled/Scale.h"

#include <array>
#include <charconv>
#include <cmath>

namespace tarn::tiled {

std::string Scale::toTiled(float number) const {
    const double exact = (number - zero) * unit;
    double steps = 1;
    for (int decimals = 0; decimals < 12; ++decimals, steps *= 10) {
        if (const double rounded = std::round(exact * steps) / steps; toTarn(rounded) == number) {
            return decimal(rounded);
        }
    }
    return decimal(exact);
}

std::string decimal(double number) {
    std::array<char, 400> digits; // Room for any double.
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::fixed)
                .ptr};
}

} // namespace tarn::tiled
