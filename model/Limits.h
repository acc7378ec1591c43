#pragma once

#include <cstdint>

/// Input past these is refused. docs/formats.md states each.
namespace tarn::limits {

constexpr std::uintmax_t fileBytes = std::uintmax_t{512} << 20U;
constexpr int imageSide = 16384;
constexpr int objects = 2'000'000;
constexpr int modelTriangles = 20'000'000;
constexpr int nesting = 64;
/// Of a room or a marker.
constexpr int points = 4096;
constexpr int stairSteps = 256;
/// In cells from the origin, each way.
constexpr int tileExtent = 1 << 20;
/// Of 32 x 32 cells, in all of a map's layers.
constexpr int tileChunks = 1 << 17;
constexpr int tileNumbers = (1 << 24) - 1;
constexpr float magnitude = 1e9F;

constexpr int mirrors = 16;
constexpr int mirrorDepth = 8;
constexpr int entityLights = 8;
constexpr int reflectionViews = 32;

} // namespace tarn::limits
