#include "app/tiles/TilePanel.h"

#include "app/DroppedFiles.h"
#include "app/Theme.h"
#include "app/panels/ProjectFiles.h"
#include "app/tiles/NewTilesets.h"
#include "app/tiles/PaletteView.h"
#include "app/tiles/TerrainList.h"
#include "app/tiles/TileCommands.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/References.h"
#include "viewport/tools/tiles/TileTargets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace tarn {
namespace {

std::vector<Path> tileFilesIn(const QMimeData& data) {
    return droppedFiles(data, [](const Path& file) {
        const AssetKind kind = assetKindOf(file);
        return kind == AssetKind::Image || kind == AssetKind::Tileset;
    });
}

QPushButton* panelButton(const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setToolTip(plainTip(tip));
    button->setFocusPolicy(Qt::TabFocus); // Space is for panning.
    return button;
}

} // namespace

TilePanel::TilePanel(const Editor& editor, const ProjectFiles& files, const QList<QAction*>& adding)
    : editor_(editor), files_(files), welcome_(makeWelcome(adding)), page_(new QWidget),
      chooser_(new QComboBox), view_(new PaletteView(editor.workspace)),
      terrains_(new TerrainList(editor.workspace)), advice_(plainLabel({}, true)) {
    setAccessibleName(tr("Tiles"));
    setAcceptDrops(true);
    advice_->setWordWrap(true);
    advice_->setContentsMargins(4, 3, 4, 2);
    advice_->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(page_);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(makeChooser(adding));
    column->addWidget(view_, 1);
    QLayout* buttons = makeButtons();
    // Advice comes and goes, so it is above the buttons, which then stay under the pointer.
    column->addWidget(advice_);
    column->addWidget(toSortedLayer_, 0, Qt::AlignHCenter);
    column->addWidget(terrains_);
    column->addLayout(buttons);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(welcome_);
    all->addWidget(page_);

    const Workspace* workspace = &editor.workspace;
    connect(&files, &ProjectFiles::changed, this, &TilePanel::listTilesets);
    connect(workspace, &Workspace::selectionChanged, this, [this] {
        const Path& chosen = editor_.document().tileChoice().tileset;
        chosen.empty() || chosen == shown_ ? showChoice() : listTilesets();
    });
    connect(workspace, &Workspace::changed, this, [this](const Change& change) {
        const auto isTileset = [](const Path& path) { return assetKindOf(path) != AssetKind::Definition; };
        if (change.files || change.tileRanges || std::ranges::any_of(change.shared, isTileset)) {
            listTilesets();
        } else if (change.layers) {
            showAdvice();
        }
    });
    const auto follow = [this] {
        shown_ = {};
        listTilesets();
    };
    connect(
        workspace, &Workspace::tilesChosen, this,
        [this] {
            if (const TileChoice& choice = editor_.document().tileChoice(); !choice.tiles.empty()) {
                view_->revealTile(choice.tiles.back());
            }
        },
        Qt::QueuedConnection);
    connect(workspace, &Workspace::activated, this, follow);
    follow();
}

QWidget* TilePanel::makeWelcome(const QList<QAction*>& adding) {
    auto* welcome = new QWidget;
    auto* column = new QVBoxLayout(welcome);
    column->setContentsMargins(24, 8, 24, 8);
    column->addStretch();
    QLabel* text =
        plainLabel(tr("To paint with tiles, drop a tile sheet here, or several images, or a tileset."), true);
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);
    column->addWidget(text);
    column->addSpacing(8);
    for (QAction* action : adding) {
        QPushButton* button = panelButton(action->text().remove('&'), {});
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        column->addWidget(button);
        button->setVisible(action->isEnabled());
    }
    column->addStretch();
    return welcome;
}

QLayout* TilePanel::makeChooser(const QList<QAction*>& adding) {
    chooser_->setAccessibleName(tr("Tileset"));
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chooser_->setFocusPolicy(Qt::TabFocus);
    connect(chooser_, &QComboBox::activated, this,
            [this](int index) { editor_.document().chooseTiles({tilesets_[index]}); });
    auto* add = new QToolButton;
    add->setIcon(icon("plus"));
    add->setAccessibleName(tr("Add a tileset"));
    add->setToolTip(add->accessibleName());
    add->setPopupMode(QToolButton::InstantPopup);
    add->addActions(adding);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 3);
    row->setSpacing(4);
    row->addWidget(chooser_, 1);
    row->addWidget(add);
    return row;
}

QLayout* TilePanel::makeButtons() {
    stand_ =
        panelButton(tr("Stand"), tr("Makes the chosen tiles stand on their lowest row, as a tree or a house "
                                    "does. They then sort, reflect and cast shadows like a sprite."));
    newTerrain_ =
        panelButton(tr("Make Terrain"),
                    tr("A terrain chooses its own shores as you paint. Choose a block of 3 × 3, 16 or 47 "
                       "tiles, or else its plain tiles and mark the rest."));
    mark_ = panelButton(tr("Mark Sheet"), tr("Paints the chosen terrain on the tiles' corners and edges."));
    toSortedLayer_ = panelButton(
        tr("Use a Layer That Sorts with Sprites"),
        tr("A layer that has these tiles joins the objects in a sorted group, unless it is the ground."));
    stand_->setCheckable(true);
    mark_->setCheckable(true);
    connect(stand_, &QPushButton::clicked, this, [this](bool on) {
        Document& document = editor_.document();
        const bool wasSorted = layerForStanding(document) != nullptr;
        setStanding(document, on);
        if (const Layer* layer = layerForStanding(document); layer && !wasSorted) {
            emit editor_.files.reported(tr("The layer %1 is now in a group with the objects, so that they pass "
                                           "before and behind its tiles.")
                                            .arg(toQt(layer->name)));
        }
    });
    connect(newTerrain_, &QPushButton::clicked, this,
            [this] { mark_->setChecked(!makeTerrain(editor_.document())); });
    connect(mark_, &QPushButton::toggled, this, [this](bool on) {
        view_->setMarking(on);
        showAdvice();
    });
    connect(toSortedLayer_, &QPushButton::clicked, this,
            [this] { goToLayerForStanding(editor_.document(), tr("Sort tiles with sprites")); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);
    for (QPushButton* button : {stand_, newTerrain_, mark_}) {
        row->addWidget(button);
    }
    return row;
}

void TilePanel::listTilesets() {
    const Assets& assets = editor_.workspace.assets();
    const Path& chosen = editor_.document().tileChoice().tileset;
    tilesets_ = tilesetsUsedBy(editor_.document().map());
    std::vector<Path> others = files_.all();
    std::erase_if(others, [](const Path& file) { return assetKindOf(file) != AssetKind::Tileset; });
    if (!chosen.empty()) {
        others.push_back(chosen);
    }
    for (const Path& file : others) {
        const auto isSame = [&](const Path& listed) { return assets.locate(listed) == assets.locate(file); };
        if (!assets.locate(file).empty() && std::ranges::none_of(tilesets_, isSame)) {
            tilesets_.push_back(file);
        }
    }
    chooser_->clear();
    for (const Path& path : tilesets_) {
        const TilesetPtr tileset = assets.findTileset(path);
        chooser_->addItem(toQt(tileset && !tileset->name.empty() ? tileset->name : path.stem()));
        chooser_->setItemData(chooser_->count() - 1,
                              plainTip(toQt(path.relativeTo(editor_.workspace.active().project))),
                              Qt::ToolTipRole);
    }
    auto found = std::ranges::find(tilesets_, chosen);
    found = found == tilesets_.end() ? tilesets_.begin() : found;
    shown_ = tilesets_.empty() ? Path() : *found;
    chooser_->setCurrentIndex(static_cast<int>(found - tilesets_.begin()));
    (tilesets_.empty() ? page_ : welcome_)->hide();
    (tilesets_.empty() ? welcome_ : page_)->show();
    view_->showTileset(shown_);
    terrains_->showTileset(shown_);
    showChoice();
}

void TilePanel::showChoice() {
    const TileChoice& choice = editor_.document().tileChoice();
    stand_->setEnabled(!choice.tiles.empty());
    stand_->setChecked(chosenTilesStand(editor_.document()));
    newTerrain_->setEnabled(!choice.tiles.empty());
    mark_->setEnabled(choice.terrain.has_value());
    mark_->setChecked(mark_->isChecked() && choice.terrain);
    terrains_->showChoice();
    view_->update();
    showAdvice();
}

void TilePanel::showAdvice() {
    const Document& document = editor_.document();
    const Layer* layer = layerForTiles(document);
    const bool sortsBadly = stand_->isChecked() && layer && !sortsWithObjects(document, *layer);
    const TilesetPtr tileset = shown_.empty() ? nullptr : document.assets().findTileset(shown_);
    std::optional<Error> fault =
        shown_.empty() ? std::nullopt : document.assets().faultOf(AssetKind::Tileset, shown_);
    if (tileset && !tileset->src.empty()) {
        fault = document.assets().faultOf(AssetKind::Image, tileset->src);
    }
    advice_->setText(fault ? tr("%1: %2").arg(toQt(Path::fromUtf8(fault->file).fileName()), toQt(fault->cause))
                     : mark_->isChecked() ? tr("Paint where tiles show this terrain. The right button clears.")
                     : sortsBadly         ? tr("On this layer, nothing goes behind them.")
                                          : QString());
    advice_->setVisible(!advice_->text().isEmpty());
    toSortedLayer_->setVisible(sortsBadly && !fault);
}

void TilePanel::dragEnterEvent(QDragEnterEvent* event) {
    if (!tileFilesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TilePanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, files = tileFilesIn(*event->mimeData())] {
        activateWindow();
        takeDroppedTiles(editor_, files, Path(shown_));
    });
}

} // namespace tarn
