#pragma once

#include "model/Definition.h"
#include "model/Image.h"

#include <functional>
#include <map>

namespace tarn {

/// A sprite while it is being cut from its sheet. Every picture has its rect and its pivot spelled out.
class SpriteDraft {
public:
    /// Gives the bounds of the sprite's image or a frame's.
    using BoundsOf = std::function<PixelRect(const Path&)>;

    SpriteDraft(Sprite sprite, const BoundsOf& boundsOf);

    /// Without what the defaults say, and without new animations that have no frames.
    Sprite sprite() const;
    /// The old and the new name of each animation that was renamed.
    std::map<std::string, std::string> renamed() const;

    const std::vector<Animation>& animations() const { return animations_; }
    /// The animation that is being edited. -1 for the still picture.
    int shown() const { return shown_; }
    void show(int index) { shown_ = index; }
    /// Those of the animation that is shown, or the still picture as one.
    const std::vector<Frame>& frames() const { return shown_ < 0 ? still_ : animations_[shown_].frames; }
    std::vector<Frame>& frames() { return shown_ < 0 ? still_ : animations_[shown_].frames; }

    void addAnimation();
    void removeAnimation();
    void renameAnimation(const std::string& wish);

    void pickStill(const PixelRect& rect, const Image& sheet);
    /// Cells of one grid share a foot line, so that a jump keeps its height.
    void pickFrames(const std::vector<PixelRect>& rects, bool areCells, bool replaces, const Image& sheet);
    /// The pivot keeps its distance from the bottom centre.
    void setRect(size_t frame, const PixelRect& rect);
    /// In the still picture and in every frame of every animation.
    void movePivots(vec2 by);
    /// Takes the still picture and the animations of another. Those with other names stay.
    void merge(const SpriteDraft& other);

    std::optional<Color> colorKey;

private:
    std::optional<vec2> pivotOfSize(ivec2 size) const;
    std::string unusedAnimationName(const std::string& wish) const;

    Sprite rest_; ///< What a draft does not change.
    PixelRect whole_;
    std::vector<Frame> still_;
    std::vector<Animation> animations_;
    std::vector<std::string> formerNames_;
    int shown_ = -1;
    bool isPivotChosen_; ///< Rather than only guessed.
};

} // namespace tarn
