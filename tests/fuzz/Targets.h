#pragma once

#include <span>
#include <string_view>

namespace tarn::fuzz {

struct Target {
    std::string_view name;
    /// Takes any bytes, and aborts on a wrong result.
    void (*read)(std::string_view bytes);
};

std::span<const Target> targets();

} // namespace tarn::fuzz
