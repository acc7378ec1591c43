#pragma once

#include "model/Fields.h"

#include <QString>

class QWidget;

namespace tarn {

/// Shows a headline, then the error's file, line and cause.
void showError(QWidget* parent, const QString& headline, const Error& error);

/// As a list. With none it shows nothing.
void showWarnings(QWidget* parent, const QString& headline, const std::vector<Error>& warnings);

/// Offers some choices, the first as the default, and Cancel. Gives the place of the one chosen, or nothing.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& choices, const QString& cancel = {});

/// For what would destroy something, so Enter cancels.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& choice);

/// Asks for an existing file of one kind. Empty if the user cancels.
Path chooseAsset(QWidget* parent, const QString& title, AssetKind kind, const Path& start);

/// Asks where to write a file, whose name is then sure to have the proposed ending. Empty if the user cancels.
Path chooseOutput(QWidget* parent, const QString& title, const QString& filter, const Path& proposed);

/// Adds an ending to a name that was typed without it. Empty if that names a file which the user would rather
/// keep.
Path withEnding(QWidget* parent, const Path& file, const std::string& ending);

/// Such as "*.gltf *.glb".
QString patternsOf(AssetKind kind);

} // namespace tarn
