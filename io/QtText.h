#pragma once

#include "model/Path.h"

#include <QString>

namespace tarn {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), text.size());
}

inline QString toQt(const Path& path) {
    return toQt(path.text());
}

inline Path toPath(const QString& text) {
    return Path::fromUtf8(text.toStdString());
}

} // namespace tarn
