#pragma once

#include "model/Math.h"
#include "model/Path.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tarn {

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    vec4 rgba() const { return vec4(r, g, b, a) / 255.0F; }
    vec3 rgb() const { return vec3(r, g, b) / 255.0F; }
    bool operator==(const Color&) const = default;
};

/// In the order in which they are written.
enum class Flag : std::uint8_t { Unlit, Reflective, NoShadow, Refractive, Transparent };

struct FlagInfo {
    Flag flag;
    std::string_view name;
    std::string_view summary;
    std::string_view explanation;
};

const std::array<FlagInfo, 5>& flagTable();

struct Flags {
    std::uint8_t known = 0;
    std::vector<std::string> unknown; ///< Kept for the game, or for a later Tarn.

    bool has(Flag flag) const { return (known & bit(flag)) != 0; }
    Flags with(Flag flag, bool on = true) const {
        return {static_cast<std::uint8_t>(on ? known | bit(flag) : known & ~bit(flag)), unknown};
    }
    bool operator==(const Flags&) const = default;

private:
    static unsigned bit(Flag flag) { return 1U << static_cast<unsigned>(flag); }
};

/// What one attribute holds. A choice is its index, and monostate is an optional attribute that is not set.
using Value = std::variant<std::monostate, bool, int, float, vec2, vec3, PixelRect, Color, std::string, Path,
                           Flags, ivec2, Points, vec4>;

} // namespace tarn
