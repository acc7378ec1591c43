#include "app/Shipped.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace tarn {

std::string shippedBytes(const QString& name) {
    QFile file(name);
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

QString shippedPath(const QString& installed, const QString& inSources) {
    const QDir top(QCoreApplication::applicationDirPath() + "/..");
    return QDir::cleanPath(top.filePath(top.exists(installed) ? installed : inSources));
}

} // namespace tarn
