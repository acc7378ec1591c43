#include "app/tiles/TerrainList.h"

#include "app/Theme.h"
#include "app/tiles/PaletteSheet.h"
#include "app/tiles/TileCommands.h"
#include "io/QtText.h"
#include "model/tiles/Terrains.h"

#include <QPainter>

namespace tarn {
namespace {

constexpr int terrainRowHeight = 28;

/// Its tile, with its colour in a corner.
QIcon terrainIcon(const Tileset& tileset, TerrainIndex index, const Assets& assets) {
    const Color color = tileset.terrainSets[index.set].terrains[index.terrain].color;
    QPixmap picture(48, 48);
    picture.fill(theme().window);
    QPainter painter(&picture);
    if (const std::optional<ivec2> tile = emblemOf(tileset, index)) {
        painter.drawImage(picture.rect(), tilePicture(tileset, *tile, assets));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color.r, color.g, color.b));
    painter.drawPolygon(QPolygon({QPoint(48, 28), QPoint(48, 48), QPoint(28, 48)}));
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

TerrainList::TerrainList(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Terrains"));
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setIconSize({24, 24});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        chooseTerrain(workspace_.document(), path_, terrains_[row(item)]);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void TerrainList::showTileset(const Path& path) {
    path_ = path;
    terrains_.clear();
    const TilesetPtr tileset = path.empty() ? nullptr : workspace_.assets().findTileset(path);
    for (int set = 0; tileset && set < std::ssize(tileset->terrainSets); ++set) {
        for (TerrainIndex index{set, 0}; index.isIn(*tileset); ++index.terrain) {
            // Items are kept, since one of them may be in the middle of a click.
            const auto place = static_cast<int>(terrains_.size());
            QListWidgetItem* entry = place < count() ? item(place) : new QListWidgetItem(this);
            const TerrainSet& home = tileset->terrainSets[set];
            entry->setText(toQt(home.terrains[index.terrain].name));
            entry->setToolTip(plainTip(tr("The terrain %1, of %2").arg(entry->text(), toQt(home.name))));
            entry->setIcon(terrainIcon(*tileset, index, workspace_.assets()));
            terrains_.push_back(index);
        }
    }
    while (count() > std::ssize(terrains_)) {
        delete takeItem(count() - 1);
    }
    setVisible(count() > 0);
    fitItems();
}

void TerrainList::showChoice() {
    const TileChoice& choice = workspace_.document().tileChoice();
    const auto chosen = std::ranges::find(terrains_, choice.terrain.value_or(TerrainIndex{-1}));
    choice.tileset == path_&& chosen != terrains_.end()
        ? setCurrentRow(static_cast<int>(chosen - terrains_.begin()), QItemSelectionModel::ClearAndSelect)
        : clearSelection();
}

void TerrainList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitItems();
}

void TerrainList::fitItems() {
    const int room = std::max(width() - 12, 1);
    int widest = 0;
    for (int place = 0; place < count(); ++place) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(item(place)->text()));
    }
    // Columns are as wide as the longest name, up to half the list.
    const int columnWidth = std::max(std::min(iconSize().width() + widest + 24, room / 2), 1);
    for (int place = 0; place < count(); ++place) {
        item(place)->setSizeHint({columnWidth, terrainRowHeight});
    }
    const int columns = room / columnWidth;
    setFixedHeight(std::clamp((count() + columns - 1) / columns, 1, 3) * terrainRowHeight + 2);
}

} // namespace tarn
