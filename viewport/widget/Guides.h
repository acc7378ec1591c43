#pragma once

#include "viewport/tools/Tool.h"

namespace tarn {

struct Guides;

/// The layers that the guides follow.
struct GuideSubjects {
    std::optional<LayerId> mask;
    std::optional<LayerId> cells;

    bool operator==(const GuideSubjects&) const = default;
};

GuideSubjects subjectsOfGuides(const ToolContext& context, ToolKind tool);

/// The grid and the mask's tint, as the settings and the tool in hand call for them.
Guides guidesFor(const ToolContext& context, ToolKind tool);

} // namespace tarn
