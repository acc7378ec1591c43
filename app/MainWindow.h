#pragma once

#include "app/Drops.h"
#include "app/actions/Actions.h"
#include "app/safety/AssetWatcher.h"
#include "app/safety/MapWatcher.h"
#include "app/safety/Recovery.h"

#include <QMainWindow>

namespace tarn {

class Inspector;
class WelcomePage;

/// Lays out the viewport, the panels and the bars, and remembers the layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive it.
    explicit MainWindow(Workspace& workspace);

    Viewport& viewport() const { return *viewport_; }
    FileCommands& files() { return files_; }

    /// Opens the file or, with none, shows the welcome page. Then it offers what a crash left.
    void start(const Path& file);

protected:
    void closeEvent(QCloseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addPanels();
    void addMapArea();
    void keepWorkSafe();
    void followWithTabs(QDockWidget* outline, QDockWidget* tiles);
    void sizePanels();
    void resetLayout();
    void addToolBars();
    void fillStatusBar();
    void showTitle();

    Workspace& workspace_;
    Viewport* viewport_;
    Inspector* inspector_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    QByteArray firstLayout_;
    FileCommands files_;
    Placer placer_;
    AssetWatcher watcher_{workspace_};
    Editor editor_;
    MapWatcher mapWatcher_{editor_};
    std::map<const OpenMap*, Recovery> recoveries_;
    Drops drops_{editor_};
    Actions actions_{editor_, *this};
};

} // namespace tarn
