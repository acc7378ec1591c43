#pragma once

#include "model/Limits.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace tarn::tiled {

/// Between a number in a Tiled file, such as pixels, and Tarn's, such as metres.
struct Scale {
    double unit = 1; ///< How many of Tiled's make one of Tarn's.
    double zero = 0; ///< What Tiled's zero is to Tarn.

    /// Whether it is within the limit, both as it is and in Tarn.
    bool holds(double number) const {
        return std::max(std::abs(number), std::abs(number / unit + zero)) <= limits::magnitude;
    }
    float toTarn(double number) const { return static_cast<float>(number / unit + zero) + 0.0F; }
    /// With the fewest decimals that read back as the same.
    std::string toTiled(float number) const;
};

/// With the shortest digits that read back the same, and no exponent.
std::string decimal(double number);

} // namespace tarn::tiled
