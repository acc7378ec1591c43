#include "app/MainWindow.h"
#include "io/QtText.h"

#include "app/Theme.h"
#include "app/ToolOptions.h"
#include "app/definition/DefinitionEditor.h"
#include "app/definition/SideBySide.h"
#include "app/dialogs/Controls.h"
#include "app/inspector/Inspector.h"
#include "app/panels/BrowserPanel.h"
#include "app/panels/LayersPanel.h"
#include "app/panels/OutlinePanel.h"
#include "app/panels/ProblemsPanel.h"
#include "app/safety/LostWork.h"
#include "app/tiles/TilePanel.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/widget/Viewport.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace tarn {
namespace {

/// A stored layout of another version lacks panels, and is not used.
constexpr int layoutVersion = 2;

QString whereabouts(const Viewport& viewport) {
    const ToolContext context = viewport.toolContext();
    const bool flat = !context.lens.sight.isPerspective();
    QStringList parts;
    const Layer* layer = viewport.keysMeanTiles() ? layerForTiles(context.document) : nullptr;
    const std::optional<ivec2> cell = layer && viewport.pointer()
                                          ? CellLens(context, *layer).cellAt(viewport.pointer()->position)
                                          : std::nullopt;
    if (cell) {
        parts.append(MainWindow::tr("Cell %1, %2").arg(cell->x).arg(cell->y));
    }
    if (const auto point = viewport.pointer()
                               ? context.lens.onGround(viewport.pointer()->position, context.level())
                               : std::nullopt) {
        if (!cell) {
            parts.append(MainWindow::tr("%1, %2 m").arg(point->x, 0, 'f', 2).arg(point->z, 0, 'f', 2));
        }
        if (const ivec2 pixel = glm::floor(groundOf(*point) * context.document.map().settings.pixelsPerUnit);
            flat) {
            parts.append(MainWindow::tr("%1, %2 px").arg(pixel.x).arg(pixel.y));
        }
    }
    if (flat) {
        parts.append(QString::number(100 * viewport.camera().zoom, 'g', 4) + '%');
    }
    return parts.join("     ");
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), viewport_(new Viewport(workspace.document(), this)), files_(workspace, this),
      placer_(workspace, files_, *viewport_, this), editor_{workspace,
                                                            *viewport_,
                                                            files_,
                                                            placer_,
                                                            *this,
                                                            [this] { inspector_->rename(); },
                                                            [this] { resetLayout(); }} {
    connect(&workspace, &Workspace::activated, this, [this] { viewport_->setDocument(workspace_.document()); });
    connect(&workspace, &Workspace::stateChanged, this, &MainWindow::showTitle);
    connect(&files_, &FileCommands::opened, this, [this](const Path& file) { offerLostWork(editor_, file); });

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize((screen()->availableSize() - QSize(8, 40)).boundedTo({1600, 960})); // Less a frame.
    }
    setCentralWidget(viewport_);
    addPanels();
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
    QSignalBlocker offeredHere(files_);
    const QString last = FileCommands::recentFiles().value(0);
    const bool isOpen =
        (!file.empty() || QFileInfo::exists(last)) && files_.open(file.empty() ? toPath(last) : file);
    offeredHere.unblock();
    if (!offerLostWork(editor_) && !isOpen && file.empty()) {
        files_.newMap();
    }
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
    followWithTabs(outlineDock, addPanel("tiles", tr("Tiles"), palette, Qt::LeftDockWidgetArea));

    auto* definitionEditor = new DefinitionEditor(editor_);
    inspector_ = new Inspector(workspace_, *definitionEditor);
    setCentralWidget(
        new SideBySide(*this, workspace_, definitionEditor,
                       addPanel("inspector", tr("Inspector"), inspector_, Qt::RightDockWidgetArea)));

    const auto browser = [&](BrowserPanel::Contents contents) {
        return new BrowserPanel(contents, workspace_, *projectFiles, *thumbnails, placer_);
    };

    addPanel("assets", tr("Assets"), browser(BrowserPanel::Contents::Assets), Qt::BottomDockWidgetArea);
    addPanel("definitions", tr("Definitions"), browser(BrowserPanel::Contents::Definitions),
             Qt::BottomDockWidgetArea);
    auto* problemList = new ProblemsPanel(workspace_, *projectFiles, *viewport_);
    QDockWidget* problems = addPanel("problems", tr("Problems"), problemList, Qt::BottomDockWidgetArea);
    connect(problemList, &ProblemsPanel::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });
    sizePanels();
}

/// The two share a place, and one comes to the front when the user turns to its kind of layer, or to tiles.
void MainWindow::followWithTabs(QDockWidget* outline, QDockWidget* tiles) {
    tabifyDockWidget(outline, tiles);
    const auto follow = [=, this] {
        const Document* document = &workspace_.document();
        const bool startsWithTiles = viewport_->camera().projection == Projection::Oblique &&
                                     (layerForTiles(*document) || document->scene().definitionsInUse().empty());
        (startsWithTiles ? tiles : outline)->raise();
        connect(document, &Document::tilesChosen, tiles, &QWidget::raise);
        connect(document, &Document::selectionChanged, this, [=, last = std::optional<LayerId>()]() mutable {
            const Layer* layer =
                document->focus() == Document::Focus::Layer ? document->currentLayer() : nullptr;
            const std::optional<LayerId> before =
                std::exchange(last, layer ? std::optional(layer->id) : std::nullopt);
            if (layer && layer->id != before &&
                (layer->kind == LayerKind::Tiles || layer->kind == LayerKind::Objects)) {
                (layer->kind == LayerKind::Tiles ? tiles : outline)->raise();
            }
        });
    };
    connect(&workspace_, &Workspace::activated, this, follow);
    follow();
}

void MainWindow::sizePanels() {
    const auto panel = [this](const char* id) { return findChild<QDockWidget*>(id); };
    resizeDocks({panel("layers"), panel("inspector")}, {310, 330}, Qt::Horizontal);
    resizeDocks({panel("assets"), panel("definitions"), panel("problems")},
                {width() / 6, width() / 4, width() / 6}, Qt::Horizontal);
    resizeDocks({panel("layers"), panel("outline"), panel("tiles")}, {216, height() - 326, height() - 326},
                Qt::Vertical);
    resizeDocks({panel("definitions")}, {height() > 900 ? 252 : 166},
                Qt::Vertical); // Two rows of thumbnails, or one.
}

void MainWindow::resetLayout() {
    restoreState(firstLayout_, layoutVersion);
    sizePanels();
}

void MainWindow::addToolBars() {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->toggleViewAction()->setVisible(false);
    // There is no room for all, so some show only in the cameras that they suit.
    const QStringList flatOnly{"tile-line", "select-tiles", "mask-overlay", "collision", "walk"};
    const QStringList spatialOnly{"view-plan", "view-split"};
    const auto add = [&](const QStringList& ids) {
        for (QAction* action : actions_.named(ids)) {
            const bool isFlatOnly = flatOnly.contains(action->objectName());
            if (!isFlatOnly && !spatialOnly.contains(action->objectName())) {
                bar->addAction(action);
                continue;
            }
            QToolButton* button = buttonFor(action);
            button->setIconSize(bar->iconSize());
            const auto follow = [this, isFlatOnly, place = bar->addWidget(button)] {
                place->setVisible(viewport_->isSpatial() != isFlatOnly);
            };
            connect(viewport_, &Viewport::toolChanged, button, follow);
            follow();
        }
    };
    add({"new",     "open-file", "save",         "", "undo",  "redo",   "",     "move",
         "rotate",  "scale",     "light-tool",   "", "brush", "eraser", "fill", "rectangle",
         "ellipse", "tile-line", "select-tiles", "", "snap"});
    auto* options = new ToolOptions(
        *viewport_, workspace_,
        actions_.named({"random-tiles", "flip-tiles-x", "flip-tiles-y", "turn-tiles", "pick-tiles"}),
        actions_.named({"room", "room-polygon", "doorway", "window", "hatch", "first-person"}));
    options->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(options);
    add({"view-plan", "view-2d", "view-3d", "view-split", "", "frame", "grid", "mask-overlay", "collision",
         "play", "walk", "game-view"});
}

void MainWindow::fillStatusBar() {
    QLabel* hint = plainLabel({}, true);
    QLabel* place = plainLabel({}, true);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Of one size, so that new text lays nothing out again.
    place->setFixedSize(fontMetrics().horizontalAdvance("-000.00, -000.00 m     -0000, -0000 px     1000%"),
                        fontMetrics().height());
    place->setAlignment(Qt::AlignRight);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(place);
    const auto showPlace = [=, this] { place->setText(whereabouts(*viewport_)); };
    const auto showHint = [=, this] { hint->setText(viewport_->hint()); };
    connect(viewport_, &Viewport::pointerMoved, place, showPlace);
    connect(viewport_, &Viewport::cameraMoved, place, showPlace);
    connect(viewport_, &Viewport::cameraMoved, hint, showHint);
    connect(viewport_, &Viewport::toolChanged, hint, showHint);
    connect(&workspace_, &Workspace::selectionChanged, hint, showHint);
    connect(&files_, &FileCommands::reported, hint,
            [this](const QString& message) { statusBar()->showMessage(message, 2500); });
}

void MainWindow::showTitle() {
    setWindowTitle(workspace_.active().title().replace("[*]", "[*][*]") + "[*] – Tarn");
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayLeave());
    if (event->isAccepted()) {
        recovery_.discard();
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState(layoutVersion));
    }
}

} // namespace tarn
