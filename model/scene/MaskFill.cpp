#include "model/scene/MaskFill.h"

#include "model/Limits.h"

namespace tarn {

MaskFill::Stencil MaskFill::stencilOf(const TileArt& art, Cell cell, ivec2 cellSize,
                                      const std::vector<bool>& water) {
    const Cutout& whole = art.flipbook.at(0).whole;
    if (art.stand || whole.texels.empty()) {
        return {};
    }
    const TilePlacement placement(art, whole.size, cell, ivec2(0), cellSize);
    Stencil stencil{placement.bounds()};
    for (int index = 0; index < stencil.rect.width * stencil.rect.height; ++index) {
        const vec2 pixel =
            vec2(stencil.rect.start() + ivec2(index % stencil.rect.width, index / stencil.rect.width)) + 0.5F;
        const ivec2 texel = glm::floor(placement.shareAt(pixel) * vec2(whole.texels.size()));
        const bool isInside = whole.texels.contains(whole.texels.start() + texel);
        stencil.alpha.push_back(isInside ? whole.image->at(whole.texels.start() + texel).a : 0);
        stencil.water.push_back(isInside && water[texel.y * whole.texels.width + texel.x]);
        stencil.hasWater = stencil.hasWater || stencil.water.back();
    }
    return stencil;
}

MaskFill::MaskFill(const Scene& scene, const Layer& layer, const WaterChoice& choice)
    : layer_(layer), settings_(scene.map().settings) {
    const WaterFinder finder(scene, choice);
    const TileArts& arts = *scene.tileArts();
    for (int index = 0; index < std::ssize(scene.map().layers); ++index) {
        const Layer& tiles = scene.map().layers[index];
        const LayerLook& look = scene.look(index);
        if (tiles.kind != LayerKind::Tiles || !look.isOnTheGround()) {
            continue;
        }
        Source& source = sources_.emplace_back(Source{
            tiles.tiles, tiles.cellSize, glm::round(groundOf(look.shift) * settings_.pixelsPerUnit),
            static_cast<int>(std::ceil(arts.overhang(tiles.cellSize))), index < scene.layerIndex(layer.id)});
        source.tiles.forEachTile(source.tiles.roughBounds(), [&](ivec2 at, Cell cell) {
            const auto [entry, isNew] = source.stencils.try_emplace(cell);
            if (isNew) {
                entry->second = stencilOf(arts.of(cell), cell, source.cellSize, finder.waterIn(cell));
            }
            if (const Stencil& stencil = entry->second; stencil.hasWater) {
                const ivec2 corner = glm::clamp(
                    glm::dvec2(at) * glm::dvec2(source.cellSize) + glm::dvec2(source.shift), -5e8, 5e8);
                wet_ =
                    wet_.united(PixelRect::between(corner + stencil.rect.start(), corner + stencil.rect.end()));
            }
        });
    }
}

Mask::Chunk MaskFill::chunkAt(ivec2 corner, int step) const {
    Mask::Chunk texels{};
    for (const Source& source : sources_) {
        const PixelRect pixels =
            PixelRect::between(corner - source.shift, corner - source.shift + Mask::chunkSide * step)
                .grown(source.overhang);
        const PixelRect cells = PixelRect::between(floorDivide(pixels.start(), source.cellSize),
                                                   floorDivide(pixels.end(), source.cellSize) + 1);
        source.tiles.forEachTile(cells, [&](ivec2 at, Cell cell) {
            const Stencil& stencil = source.stencils.at(cell);
            // In pixels from the middle of the chunk's first texel.
            const ivec2 start = at * source.cellSize + source.shift + stencil.rect.start() - corner - step / 2;
            const ivec2 first = glm::max(floorDivide(start + step - 1, ivec2(step)), 0);
            const ivec2 end =
                glm::min(floorDivide(start + stencil.rect.size() + step - 1, ivec2(step)), Mask::chunkSide);
            for (int y = first.y; y < end.y && (stencil.hasWater || source.hides); ++y) {
                for (int x = first.x; x < end.x; ++x) {
                    const int index = (y * step - start.y) * stencil.rect.width + x * step - start.x;
                    const int alpha = stencil.water[index] || source.hides ? stencil.alpha[index] : 0;
                    std::uint8_t& texel = texels[y * Mask::chunkSide + x];
                    texel = static_cast<std::uint8_t>((texel * (255 - alpha) + 127) / 255 +
                                                      (stencil.water[index] ? alpha : 0));
                }
            }
        });
    }
    return texels;
}

Layer MaskFill::run(bool keepsPainted, const KeepGoing& keepGoing) const {
    constexpr int roomToFeather = 32;
    const float pixelsPerUnit = settings_.pixelsPerUnit;
    PixelRect area = wet_.grown(roomToFeather);
    const bool keeps = keepsPainted && layer_.mask && !layer_.mask->painted().empty();
    const vec2 oldTexel =
        keeps ? maskExtent(layer_, settings_) * pixelsPerUnit / vec2(layer_.mask->size()) : vec2(1);
    const vec2 oldCorner = layer_.origin * pixelsPerUnit;
    if (keeps) {
        const auto pixelAt = [&](ivec2 texel) {
            return glm::clamp(oldCorner + vec2(texel) * oldTexel, -5e8F, 5e8F);
        };
        area = area.united(PixelRect::between(glm::floor(pixelAt(layer_.mask->painted().start())),
                                              glm::ceil(pixelAt(layer_.mask->painted().end()))));
    }
    const int step = (std::max(area.width, area.height) - 1) / limits::imageSide + 1;
    Mask mask((area.size() + step - 1) / step);
    mask.forEachChunk([&](ivec2 index) {
        if (keepGoing(static_cast<float>(index.y) / static_cast<float>(mask.chunkCount().y))) {
            mask.setChunk(index, chunkAt(area.start() + index * Mask::chunkSide * step, step));
        }
    });
    const vec2 extent(mask.size() * step);
    if (keeps) {
        const vec2 from = (vec2(area.start()) - oldCorner) / oldTexel;
        mask = united(mask, resampled(*layer_.mask, from, from + extent / oldTexel, mask.size(), keepGoing));
    }
    Layer result = layer_;
    result.mask = std::make_shared<const Mask>(std::move(mask));
    result.maskError.clear();
    result.origin = vec2(area.start()) / pixelsPerUnit;
    result.size = extent / pixelsPerUnit;
    return result;
}

} // namespace tarn
