#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

// What is there for the game and has no picture: markers, collision shapes, and objects that name other
// objects.

constexpr QColor markerInk(216, 140, 255);

void paintGameShapes(const ToolContext& context, Overlay& overlay);

/// The lines of a marker, a portal or a hatch on the screen. A point is a pin.
std::vector<QLineF> markerLines(const ToolContext& context, const SceneObject& marker);

/// Those whose line or name is at a point, and selected ones that enclose it.
std::vector<const SceneObject*> markersAt(const ToolContext& context, QPointF point);

void paintArrow(Overlay& overlay, const QLineF& line, QColor color);

} // namespace tarn
