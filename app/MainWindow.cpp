#include "app/MainWindow.h"

#include "app/MapTabs.h"
#include "app/WelcomePage.h"
#include "app/actions/CommandPalette.h"
#include "app/definition/DefinitionEditor.h"
#include "app/definition/SideBySide.h"
#include "app/inspector/Inspector.h"
#include "app/panels/BrowserPanel.h"
#include "app/panels/HistoryPanel.h"
#include "app/panels/LayersPanel.h"
#include "app/panels/OutlinePanel.h"
#include "app/panels/ProblemsPanel.h"
#include "app/safety/LostWork.h"
#include "app/tiles/TilePanel.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/widget/Viewport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QKeyEvent>
#include <QScreen>
#include <QSettings>

namespace tarn {
namespace {

/// A stored layout of another version lacks panels, and is not used.
constexpr int layoutVersion = 3;

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), viewport_(new Viewport(workspace.document(), this)), files_(workspace, this),
      placer_(workspace, files_, *viewport_, this), editor_{workspace,
                                                            *viewport_,
                                                            files_,
                                                            placer_,
                                                            actions_,
                                                            *this,
                                                            [this] { inspector_->rename(); },
                                                            [this] { resetLayout(); }} {
    keepWorkSafe();
    connect(&workspace, &Workspace::stateChanged, this, &MainWindow::showTitle);

    const QSettings settings;
    const QSize room = screen()->availableSize() - QSize(8, 40); // Less a frame.
    resize(
        room.boundedTo(restoreGeometry(settings.value("geometry").toByteArray()) ? size() : QSize(1600, 960)));
    addMapArea();
    addPanels();
    new CommandPalette(actions_, *this);
    addToolBars();
    fillStatusBar();
    showTitle();

    firstLayout_ = saveState(layoutVersion);
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
    // Keys go back to the map when a field lets go of them.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (!QApplication::focusWidget() && isActiveWindow()) {
                viewport_->setFocus();
            }
        },
        Qt::QueuedConnection);
    viewport_->setFocus();
}

void MainWindow::start(const Path& file) {
    if (const QSignalBlocker offeredBelow(files_); !file.empty()) {
        files_.open(file);
    }
    welcome_->follow();
    offerLostWork(editor_);
}

void MainWindow::keepWorkSafe() {
    const auto keep = [this](const OpenMap& map) { recoveries_.try_emplace(&map, editor_, map); };
    connect(&workspace_, &Workspace::added, this, keep);
    connect(&workspace_, &Workspace::closing, this, [this](const OpenMap& map) {
        recoveries_.at(&map).discard();
        recoveries_.erase(&map);
    });
    for (const std::unique_ptr<OpenMap>& map : workspace_.maps()) {
        keep(*map);
    }
    connect(&files_, &FileCommands::opened, this, [this](const Path& file) { offerLostWork(editor_, file); });
}

void MainWindow::addMapArea() {
    viewport_->setObjectName("map"); // The definition editor has a viewport too.
    auto* area = new QWidget;
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new MapTabs(editor_));
    column->addWidget(viewport_, 1);
    setCentralWidget(area);
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addPanels() {
    setDockNestingEnabled(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* projectFiles = new ProjectFiles(workspace_);
    auto* thumbnails = new Thumbnails(workspace_);
    projectFiles->setParent(this);
    thumbnails->setParent(this);
    welcome_ = new WelcomePage(editor_, *thumbnails);

    const QStringList layerButtons{"add-tile-layer", "add-layer", "add-water", "add-shadow", "add-image-layer",
                                   "add-group",      "",          "raise",     "lower",      "delete-layer"};
    const QStringList layerMenu{"rename", "duplicate-layer", "add-group", "",
                                "raise",  "lower",           "",          "delete-layer"};
    addPanel("layers", tr("Layers"),
             new LayersPanel(workspace_, actions_.named(layerButtons), actions_.named(layerMenu)),
             Qt::LeftDockWidgetArea);

    const QList<QAction*> objectMenu =
        actions_.named({"cut", "copy", "paste", "duplicate", "delete", "rename", "", "frame", "flip",
                        "to-floor", "to-wall", "group-objects", "hide", "lock", "to-layer", "define"});
    auto* outline = new OutlinePanel(workspace_, objectMenu);
    connect(outline, &OutlinePanel::frameRequested, viewport_, &Viewport::frameSelection);
    viewport_->addActions(objectMenu);
    auto* palette = new TilePanel(
        editor_, *projectFiles,
        actions_.named({"add-tileset", "add-image-tileset", "add-existing-tileset", "add-tile-images"}));
    QDockWidget* outlineDock = addPanel("outline", tr("Outline"), outline, Qt::LeftDockWidgetArea);
    QDockWidget* tilesDock = addPanel("tiles", tr("Tiles"), palette, Qt::LeftDockWidgetArea);
    tabifyDockWidget(outlineDock, tilesDock);
    tabifyDockWidget(tilesDock,
                     addPanel("history", tr("History"), new HistoryPanel(workspace_), Qt::LeftDockWidgetArea));
    followWithTabs(outlineDock, tilesDock);

    auto* definitionEditor = new DefinitionEditor(editor_);
    inspector_ = new Inspector(workspace_, *definitionEditor);
    connect(viewport_, &Viewport::toolChanged, inspector_,
            [this] { inspector_->showPositionsIn(viewport_->settings().unit); });
    setCentralWidget(
        new SideBySide(*this, workspace_, definitionEditor,
                       addPanel("inspector", tr("Inspector"), inspector_, Qt::RightDockWidgetArea)));

    const auto browser = [&](BrowserPanel::Contents contents) {
        return new BrowserPanel(contents, workspace_, *projectFiles, *thumbnails, placer_);
    };

    QDockWidget* assets =
        addPanel("assets", tr("Assets"), browser(BrowserPanel::Contents::Assets), Qt::BottomDockWidgetArea);
    QDockWidget* definitions = addPanel("definitions", tr("Definitions"),
                                        browser(BrowserPanel::Contents::Definitions), Qt::BottomDockWidgetArea);
    auto* problemList = new ProblemsPanel(workspace_, *projectFiles, *viewport_);
    QDockWidget* problems = addPanel("problems", tr("Problems"), problemList, Qt::BottomDockWidgetArea);
    connect(problemList, &ProblemsPanel::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });
    if (constexpr int roomForThree = 1400; width() < roomForThree) {
        tabifyDockWidget(assets, definitions);
        tabifyDockWidget(definitions, problems);
        definitions->raise();
    }
    sizePanels();
}

/// The two share a place, and one comes to the front when the user turns to its kind of layer, or to tiles.
void MainWindow::followWithTabs(QDockWidget* outline, QDockWidget* tiles) {
    const auto last = std::make_shared<std::optional<LayerId>>();
    const auto start = [=, this] {
        const Document& document = workspace_.document();
        const bool startsWithTiles = viewport_->camera().projection == Projection::Oblique &&
                                     (layerForTiles(document) || document.scene().definitionsInUse().empty());
        (startsWithTiles ? tiles : outline)->raise();
        last->reset();
    };
    connect(&workspace_, &Workspace::activated, this, start);
    connect(&workspace_, &Workspace::tilesChosen, tiles, &QWidget::raise);
    connect(&workspace_, &Workspace::selectionChanged, this, [=, this] {
        const Document& document = workspace_.document();
        const Layer* layer = document.focus() == Document::Focus::Layer ? document.currentLayer() : nullptr;
        const std::optional<LayerId> before =
            std::exchange(*last, layer ? std::optional(layer->id) : std::nullopt);
        if (layer && layer->id != before &&
            (layer->kind == LayerKind::Tiles || layer->kind == LayerKind::Objects)) {
            (layer->kind == LayerKind::Tiles ? tiles : outline)->raise();
        }
    });
    start();
}

void MainWindow::sizePanels() {
    const auto panel = [this](const char* id) { return findChild<QDockWidget*>(id); };
    resizeDocks({panel("layers"), panel("inspector")}, {310, 330}, Qt::Horizontal);
    resizeDocks({panel("assets"), panel("definitions"), panel("problems")},
                {width() / 6, width() / 4, width() / 5}, Qt::Horizontal);
    resizeDocks({panel("layers"), panel("outline"), panel("tiles")}, {216, height() - 326, height() - 326},
                Qt::Vertical);
    resizeDocks({panel("definitions")}, {height() > 900 ? 252 : 160},
                Qt::Vertical); // Two rows of thumbnails, or one.
}

void MainWindow::resetLayout() {
    restoreState(firstLayout_, layoutVersion);
    sizePanels();
}

void MainWindow::showTitle() {
    setWindowTitle(workspace_.isEmpty() ? "Tarn[*]"
                                        : workspace_.active().title().replace("[*]", "[*][*]") + "[*] – Tarn");
    setWindowModified(workspace_.document().isModified());
}

/// A key that nothing took may be that of a disabled action.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (const QString obstacle = actions_.obstacleTo(QKeySequence(event->keyCombination()));
        !obstacle.isEmpty()) {
        emit files_.reported(obstacle);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    files_.rememberTabs(); // Asking about unsaved work closes some.

    event->setAccepted(files_.mayLeaveAll());
    if (event->isAccepted()) {
        for (auto& [map, recovery] : recoveries_) {
            recovery.discard();
        }
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState(layoutVersion));
    }
}

} // namespace tarn
