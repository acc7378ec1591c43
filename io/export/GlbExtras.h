#pragma once

#include "model/Assets.h"
#include "model/Map.h"

#include <nlohmann/json.hpp>

namespace tarn {

// What glTF has no place for, as JSON: the attributes that are not at their defaults, and properties by their
// types.

nlohmann::json extrasOf(const MapSettings& settings, const Path& folder);
nlohmann::json extrasOf(const Layer& layer, const Path& folder);
nlohmann::json extrasOf(const Light& light);
/// An entity's take in what it has from its definition.
nlohmann::json extrasOf(const Object& object, const Assets& assets, const Path& folder);

template <int Count>
nlohmann::json listOf(glm::vec<Count, float> numbers) {
    return std::vector<float>(&numbers.x, &numbers.x + Count);
}

} // namespace tarn
