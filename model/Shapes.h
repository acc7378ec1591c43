#pragma once

#include "model/Definition.h"
#include "model/Model.h"

namespace tarn {

/// Each fits the unit cube about the origin. Shape::None has no triangles.
const std::shared_ptr<const Geometry>& shapeGeometry(Shape shape, int steps = 1);

} // namespace tarn
