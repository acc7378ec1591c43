#pragma once

#include "app/Drops.h"
#include "app/actions/Actions.h"
#include "app/safety/AssetWatcher.h"
#include "app/safety/MapWatcher.h"
#include "app/safety/Recovery.h"

#include <QMainWindow>

namespace tarn {

class Inspector;

/// Lays out the viewport, the panels and the bars, and remembers the layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive it.
    explicit MainWindow(Workspace& workspace);

    Viewport& viewport() const { return *viewport_; }
    FileCommands& files() { return files_; }

    /// Offers what a crash left, and opens the file. With none, it goes on where the designer left off.
    void start(const Path& file);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addPanels();
    void followWithTabs(QDockWidget* outline, QDockWidget* tiles);
    void sizePanels();
    void resetLayout();
    void addToolBars();
    void fillStatusBar();
    void showTitle();

    Workspace& workspace_;
    Viewport* viewport_;
    Inspector* inspector_ = nullptr;
    QByteArray firstLayout_;
    FileCommands files_;
    Placer placer_;
    AssetWatcher watcher_{workspace_};
    Editor editor_;
    MapWatcher mapWatcher_{editor_};
    Recovery recovery_{editor_};
    Drops drops_{editor_};
    Actions actions_{editor_, *this};
};

} // namespace tarn
