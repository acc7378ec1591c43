#pragma once

#include "app/commands/Placer.h"

namespace tarn {

class Actions;

/// What actions and drops act on.
struct Editor {
    Workspace& workspace;
    Viewport& viewport;
    FileCommands& files;
    Placer& placer;
    Actions& actions;
    QWidget& window;
    std::function<void()> rename;
    std::function<void()> resetLayout;

    Document& document() const { return workspace.document(); }
};

} // namespace tarn
