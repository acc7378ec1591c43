#pragma once

#include "model/Fields.h"

#include <QString>

class QWidget;

namespace tarn {

/// Shows a headline, then the error's file, line and cause.
void showError(QWidget* parent, const QString& headline, const Error& error);

/// Offers some choices, the first as the default, and Cancel. Gives the place of the one chosen, or nothing.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& choices);

/// Asks for an existing file of one kind. Empty if the user cancels.
Path chooseAsset(QWidget* parent, const QString& title, AssetKind kind, const Path& start);

/// Such as "*.gltf *.glb".
QString patternsOf(AssetKind kind);

} // namespace tarn
