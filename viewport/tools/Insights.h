#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

/// The overlay's part of the view that answers a question, about the frame that a camera makes. That is the
/// context's own or, in a split view, the perspective one.
void paintInsight(const ToolContext& context, Overlay& overlay, const Sight& camera);

/// What that view shows, in a line. Empty for the plain view.
QString insightCaption(const ToolContext& context);

} // namespace tarn
