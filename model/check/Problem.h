#pragma once

#include "model/Edit.h"

#include <functional>

namespace tarn {

enum class Severity { Error, Warning };

struct Fix {
    std::string label;
    /// Given the map as it is when the fix is chosen.
    std::function<Edit(const Map&, const Assets&)> edit;
};

struct Problem {
    Severity severity = Severity::Warning;
    std::string message;
    int line = 0;
    std::optional<Fix> fix;
    /// A file that cannot be read. The fix is to find it, which takes the user.
    Path missing;
    AssetKind missingKind = AssetKind::None;

    // What it is about. With none of these, the map as a whole.
    ObjectId object;
    std::optional<LayerId> layer;
    Path file; ///< A definition, a tileset or a shader. If set, the line is in it rather than the map.
};

using Problems = std::vector<Problem>;

} // namespace tarn
