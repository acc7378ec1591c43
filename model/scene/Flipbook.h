#pragma once

#include "model/Assets.h"

namespace tarn {

/// A rectangle of an image, and where it is from its pivot, in pixels with y down.
struct Cutout {
    ImagePtr image;
    PixelRect texels;
    vec2 topLeft{0};
    vec2 size{0};
};

struct Picture {
    Cutout trimmed; ///< Without its clear margins, so perhaps of no size.
    Cutout whole;   ///< For shaders, which may draw in the margins.
};

/// What a sprite or a tile shows as time goes by. An image that cannot be read becomes a placeholder.
class Flipbook {
public:
    Flipbook(const Sprite& sprite, Filter filter, const Assets& assets);

    const Picture& at(double seconds) const { return moves() ? moving(seconds) : pictures_.front(); }
    const std::vector<Picture>& pictures() const { return pictures_; }
    bool moves() const { return pictures_.size() > 1; }
    bool isClear() const;

private:
    const Picture& moving(double seconds) const;

    std::vector<Picture> pictures_;
    std::vector<double> ends_; ///< In milliseconds.
};

} // namespace tarn
