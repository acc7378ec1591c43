#pragma once

#include "viewport/tools/Tool.h"

// What the overlay shows of objects: outlines and lights.
namespace tarn {

/// A selection of more objects than this gets outlines only.
constexpr size_t mostDetailed = 16;

void paintOutline(const ToolContext& context, Overlay& overlay, const SceneObject& object, QColor color);

/// Light markers, and the selection with its lights' rings and the lights that reach it.
void paintSelection(const ToolContext& context, Overlay& overlay);

/// Of each light that has nothing else to be seen and clicked by.
void paintLightMarkers(const ToolContext& context, Overlay& overlay);
void paintLightMarker(const ToolContext& context, Overlay& overlay, const SceneLight& light);
/// Its stem and its ring.
void paintLightReach(const ToolContext& context, Overlay& overlay, const SceneLight& light);

/// The owners of the markers at a point.
std::vector<const SceneObject*> lightMarkersAt(const ToolContext& context, QPointF point);

/// The side that the user last pointed at, if the object is a room that has it.
std::optional<int> sideInHand(const Document& document, const Object& object);

/// The light's colour at full brightness.
QColor hueOf(const SceneLight& light);

} // namespace tarn
