#pragma once

#include <QString>

#include <string>

namespace tarn {

// What comes with the program.

/// Of a file that is built in, such as ":/style.qss", or installed.
std::string shippedBytes(const QString& name);
/// A file or folder, by its path under the installation's prefix and under the sources.
QString shippedPath(const QString& installed, const QString& inSources);

} // namespace tarn
