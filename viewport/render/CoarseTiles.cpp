#include "viewport/render/CoarseTiles.h"

#include <algorithm>

namespace tarn {
namespace {

/// From premultiplied alpha.
Color straightColor(vec4 color) {
    const glm::u8vec4 bytes(vec4(vec3(color) / std::max(color.a, 1e-6F), color.a) * 255.0F + 0.5F);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

vec4 premultipliedColor(Color color) {
    return vec4(color.rgb(), 1) * color.rgba().a;
}

void paintOver(Color& under, Color over) {
    if (under.a == 0 || over.a == 255) {
        under = over;
    } else if (over.a > 0) {
        under = straightColor(premultipliedColor(over) + premultipliedColor(under) * (1 - over.rgba().a));
    }
}

} // namespace

CoarseTiles::Miniature CoarseTiles::miniatureOf(const TileArt& art, Cell cell, ivec2 cellSize, int detail) {
    constexpr int samples = 4;
    const Cutout& whole = art.flipbook.at(0).whole;
    if (whole.texels.empty() || (art.stand && detail > 1)) {
        return {};
    }
    const TilePlacement placement(art, whole.size, cell, ivec2(0), cellSize);
    const vec2 texelSize = vec2(cellSize) / static_cast<float>(detail);
    const PixelRect rect = PixelRect::between(glm::floor(vec2(placement.bounds().start()) / texelSize),
                                              glm::ceil(vec2(placement.bounds().end()) / texelSize))
                               .intersected(PixelRect{0, 0, detail, detail}.grown(blockSide / 2));
    Miniature result{rect.start(), Image(rect.size())};
    for (int texel = 0; texel < rect.width * rect.height; ++texel) {
        const ivec2 place(texel % rect.width, texel / rect.width);
        vec4 sum(0);
        for (int sample = 0; sample < samples * samples; ++sample) {
            const vec2 within = (vec2(sample % samples, sample / samples) + 0.5F) / float{samples};
            const vec2 share = placement.shareAt((vec2(rect.start() + place) + within) * texelSize);
            const ivec2 source = whole.texels.start() + ivec2(glm::floor(share * vec2(whole.texels.size())));
            sum += whole.texels.contains(source) ? premultipliedColor(whole.image->at(source)) : vec4(0);
        }
        result.image.at(place) = straightColor(sum / float{samples * samples});
    }
    return result;
}

Cutout CoarseTiles::paint(const Layer& layer, const PixelRect& cells, int detail) {
    constexpr int mostTexelsToATile = 256;
    PixelRect held;
    std::ptrdiff_t count = 0;
    layer.tiles.forEachChunk(cells, [&](ivec2 index, const TileGrid::Chunk& chunk) {
        count += std::ssize(chunk) - std::ranges::count(chunk, 0);
        held = held.united(PixelRect::between(index * TileGrid::chunkSide, (index + 1) * TileGrid::chunkSide));
    });
    const vec2 texelSize = vec2(layer.cellSize) / static_cast<float>(detail);
    const auto margin = static_cast<int>(std::min(
        std::ceil(arts_->overhang(layer.cellSize) / std::min(texelSize.x, texelSize.y)), blockSide / 2.0F));
    const PixelRect area =
        PixelRect::between(held.start() * detail, held.end() * detail).grown(held.empty() ? 0 : margin);
    if (count * mostTexelsToATile <= area.width * area.height) {
        return {};
    }
    Image image(area.size());
    Miniatures& miniatures = miniatures_[{layer.cellSize.x, layer.cellSize.y, detail}];
    layer.tiles.forEachTile(held, [&](ivec2 at, Cell cell) {
        auto known = miniatures.find(cell);
        if (known == miniatures.end()) {
            known = miniatures.emplace(cell, miniatureOf(arts_->of(cell), cell, layer.cellSize, detail)).first;
        }
        const auto& [corner, miniature] = known->second;
        const ivec2 start = at * detail + corner - area.start();
        const ivec2 end = glm::min(start + miniature.size, image.size);
        for (int y = std::max(start.y, 0); y < end.y; ++y) {
            for (int x = std::max(start.x, 0); x < end.x; ++x) {
                paintOver(image.at({x, y}), miniature.at(ivec2(x, y) - start));
            }
        }
    });
    const PixelRect texels = image.visibleRect(image.rect());
    return {std::make_shared<const Image>(std::move(image)), texels,
            vec2(area.start() + texels.start()) * texelSize, vec2(texels.size()) * texelSize};
}

const Cutout& CoarseTiles::blockOf(const Scene& scene, const Layer& layer, const PixelRect& cells, int detail) {
    if (arts_ != scene.tileArts()) {
        *this = {};
        arts_ = scene.tileArts();
    }
    Block& block = blocks_[{layer.id, detail, cells.x, cells.y}];
    block.used = true;
    if (block.tiles.isSameAs(layer.tiles) && block.cellSize == layer.cellSize) {
        return block.cutout;
    }
    std::vector<TileGrid::ChunkPtr> chunks;
    layer.tiles.forEachChunk(
        cells, [&](ivec2 index, const TileGrid::Chunk&) { chunks.push_back(layer.tiles.chunk(index)); });
    if (chunks != block.chunks || block.cellSize != layer.cellSize) {
        block.cutout = paint(layer, cells, detail);
    }
    block = {layer.tiles, std::move(chunks), layer.cellSize, block.cutout, true};
    return block.cutout;
}

void CoarseTiles::forgetUnused() {
    constexpr size_t mostSpare = 256;
    const auto isUnused = [](const auto& entry) { return !entry.second.used; };
    if (static_cast<size_t>(std::ranges::count_if(blocks_, isUnused)) > mostSpare) {
        std::erase_if(blocks_, isUnused);
    }
    for (auto& [key, block] : blocks_) {
        block.used = false;
    }
}

} // namespace tarn
