#include "app/tiles/PaletteView.h"

#include "app/tiles/PaletteMarks.h"
#include "app/tiles/TileCommands.h"
#include "model/tiles/TerrainInk.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <set>

namespace tarn {
namespace {

/// Which of its tile's marks a point of the palette is nearest to.
size_t markUnder(TerrainKind kind, vec2 point) {
    return markAt(nearestMark(kind, point) - 2 * ivec2(glm::floor(point)) - 1);
}

} // namespace

PaletteView::PaletteView(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Tile palette"));
    setFocusPolicy(Qt::StrongFocus); // What is being typed then goes to the tiles that it was typed for.
    setMinimumSize(200, 100);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace, &Workspace::interrupted, this, [this] {
        gesture_ = Gesture::None;
        update();
    });
}

void PaletteView::showTileset(const Path& path) {
    const TilesetPtr tileset = path.empty() ? nullptr : workspace_.assets().findTileset(path);
    const bool isAnother = path != path_;
    if (isAnother) {
        views_[std::exchange(path_, path)] = {zoom(), origin()};
    }
    const PaletteSheet old =
        std::exchange(sheet_, tileset ? PaletteSheet(tileset, workspace_.assets()) : PaletteSheet());
    if (!sheet_.hasPictureOf(old)) {
        setPicture(sheet_.picture());
    }
    if (isAnother) {
        const auto known = views_.find(path);
        known != views_.end() ? setView(known->second.first, known->second.second)
                              : setView(firstZoom(), QPointF(width(), height()));
    }
    update();
}

/// As wide as the panel, unless that leaves tiles too small to tell apart.
qreal PaletteView::firstZoom() const {
    const qreal side = std::max(sheet_.tileSize().x, sheet_.tileSize().y);
    const qreal fitting = (width() - 20.0) / std::max(pictureSize().width(), 1);
    const qreal zoom = std::clamp(fitting, 24 / side, 64 / side);
    return zoom < 1 ? zoom : std::floor(zoom * 2) / 2;
}

void PaletteView::setMarking(bool on) {
    marking_ = on;
    setCursor(on ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void PaletteView::revealTile(ivec2 tile) {
    if (sheet_.tileset()) {
        reveal(sheet_.rectOf(tile));
    }
}

QPointF PaletteView::pointOf(ivec2 tile, vec2 within) const {
    const PixelRect rect = sheet_.rectOf(tile);
    return toWidget(vec2(rect.start()) + within * vec2(rect.size()));
}

const TileChoice* PaletteView::shownChoice() const {
    const TileChoice& choice = workspace_.document().tileChoice();
    return sheet_.tileset() && choice.tileset == path_ ? &choice : nullptr;
}

std::optional<TerrainIndex> PaletteView::shownTerrain() const {
    const TileChoice* choice = shownChoice();
    return choice && choice->terrain && choice->terrain->isIn(*sheet_.tileset()) ? choice->terrain
                                                                                 : std::nullopt;
}

std::vector<ivec2> PaletteView::chosenNow() const {
    std::vector<ivec2> tiles =
        shownChoice() && gesture_ != Gesture::Choose ? shownChoice()->tiles : std::vector<ivec2>();
    if ((gesture_ != Gesture::Choose && gesture_ != Gesture::Add) || !pointer_) {
        return tiles;
    }
    const std::set<ivec2, ByRows> before(tiles.begin(), tiles.end());
    const PixelRect block = rectThrough(glm::floor(pressed_), glm::floor(*pointer_))
                                .intersected(PixelRect::between({0, 0}, sheet_.grid()));
    for (int i = 0; i < block.width * block.height; ++i) {
        const std::optional<ivec2> tile =
            sheet_.tileAt(block.start() + ivec2(i % block.width, i / block.width));
        if (tile && !before.contains(*tile)) {
            tiles.push_back(*tile);
        } else if (tile && block.size() == ivec2(1)) {
            std::erase(tiles, *tile);
        }
    }
    return tiles;
}

void PaletteView::paintOver(QPainter& painter) {
    if (!sheet_.tileset()) {
        return;
    }
    const PaletteMarks marks(painter, *this, sheet_);
    marks.grid();
    const std::optional<TerrainIndex> terrain = shownTerrain();
    const TerrainSet* set = terrain ? &sheet_.tileset()->terrainSets[terrain->set] : nullptr;
    if (set && marking_) {
        marks.terrains(*set);
    }
    marks.chosen(chosenNow());
    marks.badges();
    if (const std::optional<ivec2> tile = pointer_ ? sheet_.tileAt(glm::floor(*pointer_)) : std::nullopt) {
        marks.hovered(*tile, marking_ && set
                                 ? std::optional(std::pair(set->kind, markUnder(set->kind, *pointer_)))
                                 : std::nullopt);
    }
}

void PaletteView::press(const QMouseEvent& event) {
    pointer_ = pressed_ = sheet_.pointAt(toImage(event.position()));
    if (gesture_ != Gesture::None || !sheet_.tileAt(glm::floor(pressed_))) {
        return;
    }
    workspace_.document().interrupt();
    const bool left = event.button() == Qt::LeftButton;
    if (marking_ && shownTerrain()) {
        gesture_ = left ? Gesture::Mark : Gesture::Unmark;
        markAlong(pressed_, pressed_);
    } else if (left) {
        gesture_ = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ? Gesture::Add
                                                                                           : Gesture::Choose;
    }
    update();
}

void PaletteView::moveTo(const QMouseEvent& event) {
    const vec2 point = sheet_.pointAt(toImage(event.position()));
    const vec2 from = std::exchange(pointer_, point).value_or(point);
    if (gesture_ == Gesture::Mark || gesture_ == Gesture::Unmark) {
        markAlong(from, point);
    }
    update();
}

void PaletteView::release(const QMouseEvent& /*event*/) {
    finishGesture();
}

void PaletteView::finishGesture() {
    std::vector<ivec2> tiles = chosenNow();
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Choose || ended == Gesture::Add) {
        corner_ = glm::floor(pointer_.value_or(pressed_));
        chooseTiles(workspace_.document(), path_, std::move(tiles));
    } else if (ended != Gesture::None) {
        workspace_.document().commitPreview(tr("Mark terrain"));
    }
}

/// Arrows choose the next tile and, with Shift, a block from the first.
void PaletteView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const ivec2 step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step == ivec2(0) || !sheet_.tileset() || gesture_ != Gesture::None) {
        ScrolledPicture::keyPressEvent(event);
        return;
    }
    const ivec2 place = chosenNow().empty() ? ivec2(0) : corner_ + step;
    if (sheet_.tileAt(place)) {

        pressed_ = event->modifiers().testFlag(Qt::ShiftModifier) ? pressed_ : vec2(place);
        pointer_ = place;
        gesture_ = Gesture::Choose;
        finishGesture();
    }
}

void PaletteView::leaveEvent(QEvent* /*event*/) {
    if (gesture_ == Gesture::None) {
        pointer_.reset();
        update();
    }
}

void PaletteView::markAlong(vec2 from, vec2 to) {
    const std::optional<TerrainIndex> terrain = shownTerrain();
    if (!terrain) {
        return;
    }
    bool changes = false;
    Edit edit = changeTileset(workspace_.assets(), path_, [&](Tileset& tileset) {
        TerrainSet& set = tileset.terrainSets[terrain->set];
        const int value = gesture_ == Gesture::Mark ? terrain->mark() : 0;
        const int steps = 1 + static_cast<int>(8 * glm::distance(from, to));
        for (int step = 1; step <= steps; ++step) {
            const vec2 point = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
            if (const std::optional<ivec2> tile = sheet_.tileAt(glm::floor(point))) {
                changes =
                    std::exchange(set.tiles[*tile][markUnder(set.kind, point)], value) != value || changes;
            }
        }
        std::erase_if(set.tiles, [](const auto& tile) { return tile.second == TerrainMarks{}; });
    });
    if (changes) {
        workspace_.document().preview(std::move(edit));
    }
}

} // namespace tarn
