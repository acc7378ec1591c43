#include "app/tiles/PaletteSheet.h"

#include "model/Authoring.h"
#include "model/scene/Flipbook.h"
#include "model/tiles/Stamp.h"
#include "viewport/tools/QtImage.h"

#include <QPainter>

namespace tarn {
namespace {

QRect asQRect(const PixelRect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

Cutout cutoutOfTile(const Tileset& tileset, ivec2 tile, const Assets& assets, std::optional<double> seconds) {
    Sprite sprite = spriteOfTile(tileset, tile);
    if (!seconds) {
        sprite.animations.clear();
    }
    return Flipbook(sprite, Filter::Nearest, assets).at(seconds.value_or(0)).whole;
}

} // namespace

PaletteSheet::PaletteSheet(TilesetPtr tileset, const Assets& assets) : tileset_(std::move(tileset)) {
    if (!tileset_->src.empty()) {
        cut_ = {.tileSize = tileset_->tileSize, .margin = tileset_->margin, .spacing = tileset_->spacing};
        sheet_ = assets.keyedImage(tileset_->src, tileset_->colorKey);
        grid_ = gridOf(*tileset_, assets);
        return;
    }
    int side = 8;
    for (const auto& [at, tile] : tileset_->tiles) {
        const ImagePtr image = assets.keyedImage(tile.src, tileset_->colorKey);
        const ImagePtr& shown = image ? image : placeholderImage();
        const PixelRect rect = image ? tile.rect.value_or(image->rect()) : shown->rect();
        images_.emplace_back(shown, rect);
        imageTiles_.push_back(at);
        side = std::max({side, rect.width, rect.height});
    }
    // QPainter draws no farther than 32,767 pixels.
    side = std::min(
        {side, 112, std::max(28'000 * collectionColumns / std::max(static_cast<int>(images_.size()), 1), 4)});
    cut_ = {.tileSize = ivec2(side), .spacing = (side + 15) / 16};
    const auto count = static_cast<int>(images_.size());
    grid_ = {std::min(count, collectionColumns), (count + collectionColumns - 1) / collectionColumns};
}

QImage PaletteSheet::picture() const {
    if (images_.empty()) {
        return sheet_ ? asQImage(*sheet_) : QImage();
    }
    const ivec2 size = rectAt(grid_ - 1).end();
    QImage all(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    all.fill(Qt::transparent);
    QPainter painter(&all);
    for (int index = 0; const auto& [image, rect] : images_) {
        drawFitted(painter, asQRect(rectAt({index % collectionColumns, index / collectionColumns})),
                   asQImage(*image).copy(asQRect(rect)));
        ++index;
    }
    return all;
}

bool PaletteSheet::hasPictureOf(const PaletteSheet& other) const {
    return sheet_ == other.sheet_ && images_ == other.images_;
}

PixelRect PaletteSheet::rectOf(ivec2 tile) const {
    return rectAt(placeInPalette(*tileset_, tile));
}

vec2 PaletteSheet::pointAt(vec2 pixel) const {
    const auto gap = static_cast<float>(cut_.spacing);
    return (pixel - static_cast<float>(cut_.margin) + gap / 2) / (vec2(cut_.tileSize) + gap);
}

std::optional<ivec2> PaletteSheet::tileAt(ivec2 place) const {
    if (!PixelRect::between({0, 0}, grid_).contains(place)) {
        return std::nullopt;
    }
    const size_t index = place.y * collectionColumns + place.x;
    return sheet_ ? place : index < imageTiles_.size() ? std::optional(imageTiles_[index]) : std::nullopt;
}

QImage tilePicture(const Tileset& tileset, ivec2 tile, const Assets& assets, std::optional<double> seconds) {
    const Cutout cutout = cutoutOfTile(tileset, tile, assets, seconds);
    return cutout.texels.empty() ? QImage() : asQImage(*cutout.image).copy(asQRect(cutout.texels));
}

void drawFitted(QPainter& painter, const QRect& room, const QImage& picture) {
    if (picture.isNull()) {
        return;
    }
    const qreal most = std::min(qreal(room.width()) / picture.width(), qreal(room.height()) / picture.height());
    const QSize size = (picture.size() * (most < 1 ? most : std::floor(most))).expandedTo({1, 1});
    const QSize gap = (room.size() - size) / 2;
    painter.drawImage(QRect(room.topLeft() + QPoint(gap.width(), gap.height()), size),
                      most < 1 ? picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               : picture);
}

} // namespace tarn
