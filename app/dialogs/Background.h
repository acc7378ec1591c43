#pragma once

#include <QString>

#include <atomic>
#include <functional>

class QWidget;

namespace tarn {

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
