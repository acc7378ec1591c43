#include "viewport/tools/tiles/TileBounds.h"

#include <algorithm>

namespace tarn {
namespace {

/// Such a map's bounds only say where its tiles were when it was read.
bool isInfiniteInTiled(const Map& map) {
    return map.source.foreign && std::ranges::any_of(map.source.foreign->children, [](const XmlNode& kept) {
               return kept.text == "tiled" &&
                      std::ranges::count(kept.attributes, "infinite", &XmlAttribute::name) > 0;
           });
}

} // namespace

std::optional<PixelRect> cellsInBounds(const Map& map, const Layer& layer) {
    const std::optional<PixelRect>& pixels = map.settings.bounds;
    if (!pixels || pixels->empty() || isInfiniteInTiled(map)) {
        return std::nullopt;
    }
    return cellsUnder(*pixels, layer);
}

PixelRect cellsUnder(const PixelRect& pixels, const Layer& layer) {
    return PixelRect::between(floorDivide(pixels.start(), layer.cellSize),
                              -floorDivide(-pixels.end(), layer.cellSize));
}

} // namespace tarn
