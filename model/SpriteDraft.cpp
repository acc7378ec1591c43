#include "model/SpriteDraft.h"

#include "model/Text.h"

#include <algorithm>
#include <utility>

namespace tarn {
namespace {

/// On the lowest pixel, so that a reflection meets the feet.
vec2 footOf(const PixelRect& rect, const Image& sheet) {
    const PixelRect visible = sheet.visibleRect(rect);
    return {rect.width / 2, (visible.empty() ? rect : visible).end().y - rect.y};
}

} // namespace

SpriteDraft::SpriteDraft(Sprite sprite, const BoundsOf& boundsOf)
    : colorKey(sprite.colorKey), rest_(std::move(sprite)), whole_(boundsOf(rest_.src)),
      still_{{.rect = rest_.rect}}, animations_(std::exchange(rest_.animations, {})),
      isPivotChosen_(rest_.rect || rest_.pivot) {
    const auto spellOut = [&](Frame& frame) {
        frame.rect = frame.rect.value_or(frame.src.empty() ? whole_ : boundsOf(frame.src));
        frame.pivot = frame.pivot.value_or(rest_.pivot.value_or(defaultPivot(*frame.rect)));
    };
    spellOut(still_.front());
    for (Animation& animation : animations_) {
        std::ranges::for_each(animation.frames, spellOut);
        if (shown_ < 0 && animation.name == rest_.animation) {
            shown_ = static_cast<int>(formerNames_.size());
        }
        formerNames_.push_back(animation.name);
    }
}

Sprite SpriteDraft::sprite() const {
    Sprite result = rest_;
    const Frame& still = still_.front();
    result.colorKey = colorKey;
    result.rect = still.rect == whole_ ? std::nullopt : still.rect;
    result.pivot = still.pivot == defaultPivot(*still.rect) ? std::nullopt : still.pivot;
    // Working on another animation does not take the place of the one that it had.
    const auto former = std::ranges::find(formerNames_, rest_.animation);
    const auto chosen = shown_ < 0 || rest_.animation.empty() || former == formerNames_.end()
                            ? shown_
                            : former - formerNames_.begin();
    result.animation = chosen < 0 ? "" : animations_[chosen].name;
    for (size_t index = 0; index < animations_.size(); ++index) {
        if (animations_[index].frames.empty() && formerNames_[index].empty()) {
            continue;
        }
        for (Frame& frame : result.animations.emplace_back(animations_[index]).frames) {
            if (frame.pivot == result.pivot.value_or(defaultPivot(*frame.rect))) {
                frame.pivot.reset();
            }
        }
    }
    if (std::ranges::count(result.animations, result.animation, &Animation::name) == 0) {
        result.animation = result.animations.empty() || shown_ < 0 ? "" : result.animations.front().name;
    }
    return result;
}

std::map<std::string, std::string> SpriteDraft::renamed() const {
    std::map<std::string, std::string> names;
    for (size_t index = 0; index < animations_.size(); ++index) {
        if (!formerNames_[index].empty() && formerNames_[index] != animations_[index].name) {
            names[formerNames_[index]] = animations_[index].name;
        }
    }
    return names;
}

std::string SpriteDraft::unusedAnimationName(const std::string& wish) const {
    return unusedName(wish.empty() ? "animation" : wish, [&](const std::string& name) {
        return std::ranges::count(animations_, name, &Animation::name) > 0;
    });
}

void SpriteDraft::addAnimation() {
    shown_ = static_cast<int>(animations_.size());
    animations_.push_back({unusedAnimationName({})});
    formerNames_.emplace_back();
}

void SpriteDraft::removeAnimation() {
    animations_.erase(animations_.begin() + shown_);
    formerNames_.erase(formerNames_.begin() + shown_);
    shown_ = std::min(shown_, static_cast<int>(animations_.size()) - 1);
}

void SpriteDraft::renameAnimation(const std::string& wish) {
    animations_[shown_].name.clear();
    animations_[shown_].name = unusedAnimationName(wish);
}

std::optional<vec2> SpriteDraft::pivotOfSize(ivec2 size) const {
    for (const Animation& animation : animations_) {
        for (const Frame& frame : animation.frames) {
            if (frame.rect->size() == size) {
                return frame.pivot;
            }
        }
    }
    return std::nullopt;
}

void SpriteDraft::pickStill(const PixelRect& rect, const Image& sheet) {
    still_.front() = {.rect = rect, .pivot = pivotOfSize(rect.size()).value_or(footOf(rect, sheet))};
    isPivotChosen_ = false;
}

void SpriteDraft::pickFrames(const std::vector<PixelRect>& rects, bool areCells, bool replaces,
                             const Image& sheet) {
    if (rects.empty()) {
        return;
    }
    const bool keepsStill = isPivotChosen_ && still_.front().rect->size() == rects.front().size();
    const bool areFirst =
        std::ranges::all_of(animations_, [](const Animation& one) { return one.frames.empty(); });
    vec2 lowest(0);
    for (const PixelRect& rect : rects) {
        lowest = glm::max(lowest, footOf(rect, sheet));
    }
    const vec2 shared = pivotOfSize(rects.front().size()).value_or(keepsStill ? *still_.front().pivot : lowest);
    const int milliseconds = frames().empty() ? Frame().milliseconds : frames().back().milliseconds;
    if (replaces) {
        frames().clear();
    }
    for (const PixelRect& rect : rects) {
        frames().push_back({{}, rect, areCells ? shared : footOf(rect, sheet), milliseconds});
    }
    if (areFirst && !keepsStill) {
        still_.front() = frames().front();
    }
}

void SpriteDraft::setRect(size_t frame, const PixelRect& rect) {
    Frame& changed = frames().at(frame);
    *changed.pivot += glm::floor(defaultPivot(rect)) - glm::floor(defaultPivot(*changed.rect));
    changed.rect = rect;
}

void SpriteDraft::movePivots(vec2 by) {
    *still_.front().pivot += by;
    for (Animation& animation : animations_) {
        for (Frame& frame : animation.frames) {
            *frame.pivot += by;
        }
    }
    isPivotChosen_ = true;
}

void SpriteDraft::merge(const SpriteDraft& other) {
    still_ = other.still_;
    isPivotChosen_ = true;
    for (const Animation& animation : other.animations_) {
        if (const auto same = std::ranges::find(animations_, animation.name, &Animation::name);
            same != animations_.end()) {
            same->frames = animation.frames;
        } else {
            animations_.push_back(animation);
            formerNames_.emplace_back();
        }
    }
    if (shown_ < 0 && !other.animations_.empty()) {
        shown_ =
            static_cast<int>(std::ranges::find(animations_, other.animations_.front().name, &Animation::name) -
                             animations_.begin());
    }
}

} // namespace tarn
