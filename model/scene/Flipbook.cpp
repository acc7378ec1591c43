#include "model/scene/Flipbook.h"

#include <algorithm>

namespace tarn {
namespace {

Picture pictureOf(const Sprite& sprite, const Frame& frame, Filter filter, const Assets& assets) {
    const ImagePtr image = assets.keyedImage(frame.src.empty() ? sprite.src : frame.src, sprite.colorKey);
    const PixelRect rect = frame.rect.value_or((image ? image : placeholderImage())->rect());
    const vec2 pivot = frame.pivot.value_or(sprite.pivot.value_or(defaultPivot(rect)));
    if (!image) {
        const Cutout checks{placeholderImage(), placeholderImage()->rect(), -pivot, rect.size()};
        return {checks, checks};
    }
    const auto cut = [&](const PixelRect& texels) {
        return Cutout{image, texels, vec2(texels.start() - rect.start()) - pivot, texels.size()};
    };
    const PixelRect whole = rect.intersected(image->rect());
    const PixelRect visible = image->visibleRect(whole);
    // A filtered edge fades into the clear texels beside it.
    return {cut(filter == Filter::Linear && !visible.empty() ? visible.grown(1).intersected(whole) : visible),
            cut(whole)};
}

} // namespace

Flipbook::Flipbook(const Sprite& sprite, Filter filter, const Assets& assets) {
    if (framesShownBy(sprite).empty()) {
        pictures_.push_back(pictureOf(sprite, {.rect = sprite.rect}, filter, assets));
        return;
    }
    for (const Frame& frame : framesShownBy(sprite)) {
        pictures_.push_back(pictureOf(sprite, frame, filter, assets));
        ends_.push_back((ends_.empty() ? 0 : ends_.back()) + frame.milliseconds);
    }
}

const Picture& Flipbook::moving(double seconds) const {
    // To the microsecond, so that 0.3 seconds is not just short of 300 milliseconds.
    const double now = ends_.back() > 0 ? glm::mod(std::round(seconds * 1e6) / 1000, ends_.back()) : 0;
    return pictures_[(std::ranges::upper_bound(ends_, now) - ends_.begin()) % ends_.size()];
}

bool Flipbook::isClear() const {
    return std::ranges::all_of(pictures_,
                               [](const Picture& picture) { return picture.trimmed.texels.empty(); });
}

} // namespace tarn
