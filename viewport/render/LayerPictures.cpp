#include "viewport/render/LayerPictures.h"

#include <algorithm>
#include <bit>

namespace tarn {
namespace {

SpriteQuad lyingQuad(vec2 from, vec2 to, float pixelsPerUnit, vec3 shift) {
    const vec3 first = onLevel(from / pixelsPerUnit) + shift;
    const vec3 span = onLevel(to / pixelsPerUnit) + shift - first;
    return {first, first, {span.x, 0, 0}, {0, 0, span.z}};
}

/// Goes down from a layer's regions to its cells, and stops at a coarse block wherever that is fine enough.
class TileWalk {
public:
    TileWalk(const Scene& scene, const PictureQuery& query, vec3 shift, CoarseTiles& coarse,
             LayerPictures& found)
        : scene_(scene), query_(query), shift_(shift), coarse_(coarse), found_(found) {}

    void run() {
        if (!query_.wantsFlat && !arts_.highestStand()) {
            return;
        }
        for (const PixelRect& region : layer_.tiles.regions()) {
            visit(region);
        }
        if (overhang_ > 0) {
            const auto order = static_cast<unsigned>(layer_.tileOrder);
            const ivec2 sense(order & 2U ? -1 : 1, order & 1U ? -1 : 1);
            std::ranges::sort(cells_, ByRows(), [&](const auto& entry) { return entry.first * sense; });
        }
        for (const auto& [at, cell] : cells_) {
            place(at, cell);
        }
    }

private:
    Box boundsOf(const PixelRect& cells) const {
        const vec2 cell(layer_.cellSize);
        const float height =
            arts_.highestStand() ? static_cast<float>(*arts_.highestStand() + 1) * cell.y + overhang_ : 0;
        const vec3 low = onLevel(vec2(cells.start()) * cell - overhang_, arts_.highestStand() ? -overhang_ : 0);
        const vec3 high = onLevel(vec2(cells.end()) * cell + overhang_ + vec2(0, height), height);
        return Box{low / pixelsPerUnit_, high / pixelsPerUnit_}.movedBy(shift_);
    }

    /// Texels to a cell that are no larger than pixels, or 0 where tiles are better drawn one by one.
    int detailFor(const Box& bounds) const {
        const float leastDrawnSingly = query_.keepsMargins ? 3 : 8; // A shader expects a tile at a time.
        const vec3 nearest = glm::clamp(query_.sight->eye().value_or(bounds.min), bounds.min, bounds.max);
        const float pixels = static_cast<float>(std::max(layer_.cellSize.x, layer_.cellSize.y)) /
                             pixelsPerUnit_ / query_.sight->metresPerPixel(nearest) * 1.001F;
        const int detail =
            pixels < leastDrawnSingly
                ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(pixels * 0.998F))))
                : 0;
        return detail < std::min(layer_.cellSize.x, layer_.cellSize.y) || pixels < 1 ? detail : 0;
    }

    void visit(const PixelRect& cells) {
        const Box bounds = boundsOf(cells);
        if (!query_.maySee(bounds)) {
            return;
        }
        const int detail = detailFor(bounds);
        if (cells.width > (detail == 0 ? TileGrid::chunkSide / 2 : CoarseTiles::blockSide / detail)) {
            const int half = cells.width / 2;
            for (int quarter = 0; quarter < 4; ++quarter) {
                visit({cells.x + quarter % 2 * half, cells.y + quarter / 2 * half, half, half});
            }
            return;
        }
        // Far off within a chunk that is near, a piece is too small to be a block.
        const Cutout* block = detail > 0 && cells.width >= TileGrid::chunkSide
                                  ? &coarse_.blockOf(scene_, layer_, cells, detail)
                                  : nullptr;
        const bool isBlock = block && block->image;
        if (isBlock && query_.wantsFlat && !block->texels.empty()) {
            found_.flat.push_back(
                {block, lyingQuad(block->topLeft, block->topLeft + block->size, pixelsPerUnit_, shift_)});
        }
        const bool takesFlat = !isBlock && query_.wantsFlat;
        if (takesFlat || (arts_.highestStand() && (!isBlock || detail > 1))) {
            layer_.tiles.forEachTile(cells, [&](ivec2 at, Cell cell) {
                if (takesFlat || arts_.of(cell).stand) {
                    cells_.emplace_back(at, cell);
                }
            });
        }
    }

    void place(ivec2 at, Cell cell) {
        const TileArt& art = arts_.of(cell);
        const Picture& picture = art.flipbook.at(query_.seconds);
        const Cutout& shown = query_.keepsMargins ? picture.whole : picture.trimmed;
        if (shown.texels.empty()) {
            return;
        }
        SpriteQuad quad = placeTile(art, {art, picture.whole.size, cell, at, layer_.cellSize}, shown, at,
                                    layer_.cellSize, pixelsPerUnit_);
        quad.pivot += shift_;
        quad.topLeft += shift_;
        if (query_.maySee(quad.bounds())) {
            (art.stand ? found_.standing : found_.flat).push_back({&shown, quad});
        }
    }

    const Scene& scene_;
    const PictureQuery& query_;
    vec3 shift_;
    CoarseTiles& coarse_;
    LayerPictures& found_;
    const Layer& layer_ = scene_.map().layers[query_.layer];
    const TileArts& arts_ = *scene_.tileArts();
    float pixelsPerUnit_ = scene_.map().settings.pixelsPerUnit;
    float overhang_ = arts_.overhang(layer_.cellSize);
    std::vector<std::pair<ivec2, Cell>> cells_;
};

ImagePtr repeated(const ImagePtr& image, ivec2 copies) {
    if (copies == ivec2(1)) {
        return image;
    }
    Image result(image->size * copies);
    for (int y = 0; y < result.size.y; ++y) {
        for (int x = 0; x < result.size.x; ++x) {
            result.at({x, y}) = image->at(ivec2(x, y) % image->size);
        }
    }
    return std::make_shared<const Image>(std::move(result));
}

} // namespace

void PictureFinder::beginFrame() {
    coarse_.forgetUnused();
    std::erase_if(repeats_, [](const auto& entry) { return !entry.second.second; });
    for (auto& [key, entry] : repeats_) {
        entry.second = false;
    }
}

LayerPictures PictureFinder::find(const Scene& scene, const PictureQuery& query) {
    const Layer& layer = scene.map().layers[query.layer];
    const vec3 shift = scene.look(query.layer).shift + scene.parallaxShift(query.layer, *query.sight);
    LayerPictures found;
    if (layer.kind == LayerKind::Tiles) {
        TileWalk(scene, query, shift, coarse_, found).run();
    } else if (layer.kind == LayerKind::Image && !layer.image.empty() && query.wantsFlat) {
        findImages(scene, query, shift, found);
    }
    return found;
}

void PictureFinder::findImages(const Scene& scene, const PictureQuery& query, vec3 shift,
                               LayerPictures& found) {
    constexpr int leastSide = 256;
    constexpr float mostEachWay = 128;
    const Layer& layer = scene.map().layers[query.layer];
    const ImagePtr keyed = scene.assets().keyedImage(layer.image, layer.colorKey);
    const ImagePtr image = keyed ? keyed : placeholderImage();
    const glm::bvec2 repeats(layer.repeatsX, layer.repeatsZ);
    const ivec2 copies = glm::mix(ivec2(1), (leastSide + image->size - 1) / image->size, repeats);
    auto& [cutout, isUsed] = repeats_[{image, copies.x, copies.y}];
    isUsed = true;
    if (!cutout.image) {
        cutout.image = repeated(image, copies);
        cutout.texels = cutout.image->rect();
    }

    Box seen;
    for (const vec3 corner : query.sight->visiblePart(query.sight->groundAround(0))) {
        seen.add(corner);
    }
    if (seen.empty()) {
        return;
    }
    const float pixelsPerUnit = scene.map().settings.pixelsPerUnit;
    const vec2 size(cutout.image->size);
    const auto copyAt = [&](vec3 point) { return glm::floor(groundOf(point - shift) * pixelsPerUnit / size); };
    const vec2 middle = copyAt(query.sight->eye().value_or(seen.centre()));
    const vec2 first = glm::mix(vec2(0), glm::max(copyAt(seen.min), middle - mostEachWay), repeats);
    const ivec2 count =
        glm::mix(vec2(0), glm::min(copyAt(seen.max), middle + mostEachWay), repeats) - first + 1.0F;
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const vec2 copy = first + vec2(x, y);
            if (const SpriteQuad quad = lyingQuad(copy * size, (copy + 1.0F) * size, pixelsPerUnit, shift);
                query.maySee(quad.bounds())) {
                found.flat.push_back({&cutout, quad});
            }
        }
    }
}

} // namespace tarn
