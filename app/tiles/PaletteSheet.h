#pragma once

#include "model/Assets.h"

#include <QImage>

namespace tarn {

/// A tileset as the palette lays it out: its sheet, or its separate images in rows. A place is a column and a
/// row of that.
class PaletteSheet {
public:
    PaletteSheet() = default;
    PaletteSheet(TilesetPtr tileset, const Assets& assets);

    /// Null if there is none.
    const TilesetPtr& tileset() const { return tileset_; }
    ivec2 grid() const { return grid_; }
    ivec2 tileSize() const { return cut_.tileSize; }

    QImage picture() const;
    bool hasPictureOf(const PaletteSheet& other) const;

    PixelRect rectOf(ivec2 tile) const;
    PixelRect rectAt(ivec2 place) const { return cut_.rectOnSheet(place); }
    /// In places, with the fraction. It may be off the sheet.
    vec2 pointAt(vec2 pixel) const;
    std::optional<ivec2> tileAt(ivec2 place) const;

private:
    TilesetPtr tileset_;
    Tileset cut_;
    ivec2 grid_{0};
    ImagePtr sheet_;
    std::vector<std::pair<ImagePtr, PixelRect>> images_;
    std::vector<ivec2> imageTiles_;
};

/// What a tile shows at a time or, with none, its own picture.
QImage tilePicture(const Tileset& tileset, ivec2 tile, const Assets& assets,
                   std::optional<double> seconds = std::nullopt);

/// As large as fits, in the middle. Pixels that grow stay sharp.
void drawFitted(QPainter& painter, const QRect& room, const QImage& picture);

} // namespace tarn
