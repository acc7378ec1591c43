#pragma once

#include "model/Fields.h"

#include <QString>

#include <atomic>
#include <functional>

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

/// Tells work in the background that the user has given up on it, and takes its progress.
struct Progress {
    std::atomic<bool> cancelled = false;
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
};

/// Runs work on another thread, with a progress dialog if it takes long. False if the user cancels: the work
/// may then still be running, so it must own all that it uses.
bool runInBackground(QWidget* parent, const QString& label, std::function<void(Progress&)> work);

} // namespace tarn
