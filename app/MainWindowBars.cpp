// The part of MainWindow that fills the toolbar and the status bar.
#include "app/MainWindow.h"
#include "app/Theme.h"
#include "app/ToolOptions.h"
#include "app/dialogs/Controls.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/widget/Viewport.h"

#include <QLabel>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace tarn {
namespace {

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
    const auto showHint = [=, this] { hint->setText(actions_.withKeys(viewport_->hint())); };
    connect(viewport_, &Viewport::pointerMoved, place, showPlace);
    connect(viewport_, &Viewport::cameraMoved, place, showPlace);
    connect(viewport_, &Viewport::cameraMoved, hint, showHint);
    connect(viewport_, &Viewport::toolChanged, hint, showHint);
    connect(&actions_.keymap(), &Keymap::changed, hint, showHint);
    connect(&workspace_, &Workspace::selectionChanged, hint, showHint);
    connect(&files_, &FileCommands::reported, hint,
            [this](const QString& message) { statusBar()->showMessage(message, 2500); });
}

} // namespace tarn
