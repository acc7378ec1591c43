#pragma once

#include "model/Map.h"

#include <QString>

namespace tarn {

/// Something that can be placed without any file.
struct BuiltIn {
    QString id; ///< Also its icon's name.
    QString name;
    QString tip;
    /// Standing on a point. The mirror has none: it is an entity, and needs a definition.
    Object (*make)(vec3 point);
};

const std::vector<BuiltIn>& builtIns();

/// Drags carry a built-in's id as this type.
inline const QString builtInMimeType = "application/x-tarn-built-in";

} // namespace tarn
