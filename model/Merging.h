#pragma once

#include "model/scene/Scene.h"

namespace tarn {

/// Several objects as one definition, and the instance that takes their place.
struct Merged {
    Definition definition;
    Object instance; ///< It has no id yet, and names no definition.
    /// What the objects differ in, that a definition has only one of.
    std::vector<std::string> losses;
};

/// The objects must be in file order. It fails if a definition that they use cannot be read.
Result<Merged> mergeObjects(const std::vector<const Object*>& objects, const Scene& scene);

} // namespace tarn
