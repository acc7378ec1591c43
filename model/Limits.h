#pragma once

#include <cstdint>

/// Input past these is refused. docs/formats.md states each.
namespace tarn::limits {

constexpr std::uintmax_t fileBytes = std::uintmax_t{512} << 20U;
constexpr int imageSide = 16384;
constexpr int objects = 2'000'000;
constexpr int modelTriangles = 20'000'000;
constexpr int nesting = 64;
constexpr float magnitude = 1e9F;

constexpr int mirrors = 16;
constexpr int mirrorDepth = 8;
constexpr int entityLights = 8;
constexpr int reflectionViews = 32;

} // namespace tarn::limits
