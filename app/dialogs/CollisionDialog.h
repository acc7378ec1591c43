#pragma once

#include "model/Marker.h"

#include <optional>

class QImage;
class QWidget;

namespace tarn {

/// Lets the user draw collision shapes over a picture, whose pixel `origin` is their (0, 0). Gives nothing if
/// the user cancels.
std::optional<std::vector<Collider>> editColliders(const QImage& picture, vec2 origin,
                                                   std::vector<Collider> colliders, QWidget* parent);

} // namespace tarn
