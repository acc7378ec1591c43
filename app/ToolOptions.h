#pragma once

#include <QWidget>

namespace tarn {

class Viewport;
class Workspace;

/// The settings of the tool in hand, for the toolbar: the brush's while painting, and otherwise the grid's.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    /// The actions are offered while painting tiles.
    ToolOptions(Viewport& viewport, const Workspace& workspace, const QList<QAction*>& tileActions,
                const QList<QAction*>& roomActions);

private:
    /// Calls it now, and whenever the tool or what it works on changes.
    void follow(const std::function<void()>& refresh);

    Viewport& viewport_;
    const Workspace& workspace_;
};

} // namespace tarn
