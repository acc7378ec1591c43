#include "app/tiles/TilePreview.h"

#include "app/Theme.h"
#include "app/tiles/PaletteSheet.h"
#include "app/tiles/TileBlock.h"
#include "app/tiles/TileCommands.h"
#include "model/tiles/CellArea.h"
#include "model/tiles/Terrains.h"

#include <QPainter>

namespace tarn {

TilePreview::TilePreview(const Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Tile preview"));
    setFixedSize(56, 48);
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(25);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void TilePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect square(0, 0, height(), height());
    painter.fillRect(square, theme().base);
    const TileChoice& choice = workspace_.document().tileChoice();
    const TilesetPtr tileset = chosenTileset(workspace_.document());
    const std::optional<ivec2> at = !tileset               ? std::nullopt
                                    : choice.terrain       ? emblemOf(*tileset, *choice.terrain)
                                    : choice.tiles.empty() ? std::nullopt
                                                           : std::optional(choice.tiles.front());
    if (!at) {
        return;
    }
    constexpr int mostTiles = 1024;
    const Assets& assets = workspace_.assets();
    const bool plays = tileset->tile(*at) && tileset->tile(*at)->frames.size() > 1;
    const bool showsAll = !plays && choice.tiles.size() > 1 && !tileset->src.empty() &&
                          cellCount(rectAround(choice.tiles)) <= mostTiles;
    drawFitted(painter, square,
               showsAll ? blockPicture(*tileset, choice.tiles, assets)
                        : tilePicture(*tileset, *at, assets, static_cast<double>(clock_.elapsed()) / 1000));
    if (plays) {
        nextFrame_.start();
    }
}

} // namespace tarn
