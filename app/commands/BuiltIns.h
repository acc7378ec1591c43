#pragma once

#include "model/Map.h"

#include <QString>

namespace tarn {

/// Something that can be placed without any file.
struct BuiltIn {
    QString id; ///< Also its icon's name.
    QString name;
    QString tip;
    /// One of these is set: an object that stands on the origin, or a definition for a file of the id's name.
    Object (*make)() = nullptr;
    Definition (*define)() = nullptr;
};

const std::vector<BuiltIn>& builtIns();

/// Drags carry a built-in's id as this type.
inline const QString builtInMimeType = "application/x-tarn-built-in";

} // namespace tarn
