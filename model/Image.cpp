#include "model/Image.h"

#include <algorithm>

namespace tarn {

PixelRect Image::visibleRect(const PixelRect& area) const {
    const PixelRect inside = area.intersected(rect());
    PixelRect result;
    for (int y = inside.y; y < inside.end().y; ++y) {
        int left = inside.x;
        int right = inside.end().x;
        while (left < right && at({left, y}).a == 0) {
            ++left;
        }
        while (left < right && at({right - 1, y}).a == 0) {
            --right;
        }
        result = result.united({left, y, right - left, 1});
    }
    return result.empty() ? PixelRect{} : result;
}

Image Image::without(Color key) const {
    Image result = *this;
    std::ranges::replace(result.pixels, Color{key.r, key.g, key.b}, Color{0, 0, 0, 0});
    return result;
}

const ImagePtr& placeholderImage() {
    static const ImagePtr image = [] {
        Image checks({16, 16});
        for (int y = 0; y < checks.size.y; ++y) {
            for (int x = 0; x < checks.size.x; ++x) {
                checks.at({x, y}) = (x / 4 + y / 4) % 2 == 0 ? Color{255, 0, 200} : Color{48, 0, 48};
            }
        }
        return std::make_shared<const Image>(std::move(checks));
    }();
    return image;
}

} // namespace tarn
