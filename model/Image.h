#pragma once

#include "model/Value.h"

#include <memory>

namespace tarn {

/// Rows of pixels, top first, with straight alpha.
struct Image {
    ivec2 size{0};
    std::vector<Color> pixels;

    Image() = default;
    explicit Image(ivec2 extent, Color fill = {0, 0, 0, 0})
        : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

    PixelRect rect() const { return {0, 0, size.x, size.y}; }
    Color& at(ivec2 pixel) { return pixels[static_cast<size_t>(pixel.y) * size.x + pixel.x]; }
    const Color& at(ivec2 pixel) const { return pixels[static_cast<size_t>(pixel.y) * size.x + pixel.x]; }

    /// The least rectangle that holds all of the area that is not clear.
    PixelRect visibleRect(const PixelRect& area) const;
    /// With the solid pixels of one colour made clear.
    Image without(Color key) const;
};

using ImagePtr = std::shared_ptr<const Image>;

/// Stands in for whatever cannot be read.
const ImagePtr& placeholderImage();

} // namespace tarn
