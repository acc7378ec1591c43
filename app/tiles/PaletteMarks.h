#pragma once

#include "app/dialogs/PictureView.h"
#include "app/tiles/PaletteSheet.h"

namespace tarn {

/// What the palette draws over its sheet.
class PaletteMarks {
public:
    PaletteMarks(QPainter& painter, const PictureView& view, const PaletteSheet& sheet)
        : painter_(painter), view_(view), sheet_(sheet) {}

    void grid() const;
    /// Of the tiles that stand, with their foot row, and of those that are animated or have collision shapes.
    void badges() const;
    void terrains(const TerrainSet& set) const;
    void chosen(const std::vector<ivec2>& tiles) const;
    /// The tile, and perhaps one of its marks.
    void hovered(ivec2 tile, std::optional<std::pair<TerrainKind, size_t>> mark) const;

private:
    QRectF rectOf(ivec2 tile) const { return view_.toWidget(sheet_.rectOf(tile)); }

    QPainter& painter_;
    const PictureView& view_;
    const PaletteSheet& sheet_;
};

} // namespace tarn
