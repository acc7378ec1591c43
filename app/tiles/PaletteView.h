#pragma once

#include "app/Workspace.h"
#include "app/tiles/PaletteSheet.h"
#include "app/tiles/ScrolledPicture.h"

namespace tarn {

/// A tileset's sheet, on which tiles are chosen or, while marking, a terrain's corners and edges are painted.
class PaletteView : public ScrolledPicture {
    Q_OBJECT

public:
    explicit PaletteView(Workspace& workspace);

    /// As it is now. It may be unreadable, or empty for none.
    void showTileset(const Path& path);
    void setMarking(bool on);
    void revealTile(ivec2 tile);
    /// Where a point of a tile is in the widget, from (0, 0) at its top left to (1, 1).
    QPointF pointOf(ivec2 tile, vec2 within = vec2(0.5F)) const;

protected:
    void paintOver(QPainter& painter) override;
    void press(const QMouseEvent& event) override;
    void moveTo(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Choose, Add, Mark, Unmark };

    const TileChoice* shownChoice() const;
    std::optional<TerrainIndex> shownTerrain() const;
    std::vector<ivec2> chosenNow() const;
    void markAlong(vec2 from, vec2 to);
    qreal firstZoom() const;
    void finishGesture();

    Workspace& workspace_;
    Path path_;
    PaletteSheet sheet_;
    std::map<Path, std::pair<qreal, QPointF>> views_; ///< The zoom and the origin that each was left with.
    bool marking_ = false;
    Gesture gesture_ = Gesture::None;
    // In places.
    vec2 pressed_{0};
    ivec2 corner_{0}; ///< Where the last choice ended.
    std::optional<vec2> pointer_;
};

} // namespace tarn
