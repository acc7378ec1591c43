#include "model/MaskStroke.h"

#include "model/Limits.h"

#include <algorithm>

namespace tarn {
namespace {

constexpr float chunkSide = Mask::chunkSide;

/// Clamped far outside any mask, so that it fits an int.
ivec2 toTexels(vec2 texels) {
    return glm::clamp(texels, vec2(-1e8F), vec2(1e8F));
}

} // namespace

MaskStroke::MaskStroke(Layer layer, const MapSettings& settings, const Brush& brush)
    : layer_(std::move(layer)), brush_(brush), texel_(maskExtent(layer_, settings) / vec2(layer_.mask->size())),
      before_(*layer_.mask), mask_(*layer_.mask) {}

Layer MaskStroke::layer() const {
    Layer result = layer_;
    if (changed_) {
        result.mask = std::make_shared<const Mask>(mask_);
    }
    return result;
}

void MaskStroke::growToHold(vec2 low, vec2 high) {
    // A blank mask moves to the first stroke, rather than stretching to reach it.
    const vec2 extent = texel_ * vec2(mask_.size());
    const Box held{vec3(layer_.origin, 0), vec3(layer_.origin + extent, 0)};
    if (!held.meets({vec3(low, 0), vec3(high, 0)}) && mask_.painted().empty()) {
        layer_.origin += glm::floor((low - layer_.origin) / (texel_ * chunkSide)) * texel_ * chunkSide;
    }

    const ivec2 size = mask_.size();
    const ivec2 wantedBefore = glm::max(toTexels(glm::ceil((layer_.origin - low) / (texel_ * chunkSide))), 0);
    const ivec2 wantedAfter =
        glm::max(toTexels(glm::ceil((high - layer_.origin - extent) / (texel_ * chunkSide))), 0);
    const ivec2 room = (limits::imageSide - size) / Mask::chunkSide;
    const ivec2 before = glm::min(wantedBefore, room);
    const ivec2 after = glm::min(wantedAfter, room - before);
    reachedLimit_ = reachedLimit_ || before != wantedBefore || after != wantedAfter;
    if (before + after == ivec2(0)) {
        return;
    }
    const ivec2 grownSize = size + (before + after) * Mask::chunkSide;
    before_ = before_.grown(before, grownSize);
    mask_ = mask_.grown(before, grownSize);
    layer_.origin -= vec2(before) * chunkSide * texel_;
    layer_.size = vec2(grownSize) * texel_;
    changed_ = true;
}

template <class Coverage>
void MaskStroke::paint(vec2 low, vec2 high, const Coverage& coverage) {
    if (!brush_.erases && grows_) {
        growToHold(low - texel_, high + texel_);
    }
    const PixelRect area = PixelRect::between(toTexels(glm::floor((low - layer_.origin) / texel_)),
                                              toTexels(glm::ceil((high - layer_.origin) / texel_)));
    const float target = brush_.erases ? 0 : 255;
    mask_.forEachChunk(area, [&](ivec2 index) {
        const Mask::Chunk& start = before_.texelsOf(index);
        const Mask::Chunk& current = mask_.texelsOf(index);
        Mask::Chunk next = current;
        const PixelRect rect = mask_.chunkRect(index).intersected(area);
        for (int y = rect.y; y < rect.end().y; ++y) {
            for (int x = rect.x; x < rect.end().x; ++x) {
                const int i = y % Mask::chunkSide * Mask::chunkSide + x % Mask::chunkSide;
                const float amount = brush_.strength * coverage(layer_.origin + (vec2(x, y) + 0.5F) * texel_);
                const auto value =
                    static_cast<std::uint8_t>(std::lrint(start[i] + (target - start[i]) * amount));
                next[i] = brush_.erases ? std::min(next[i], value) : std::max(next[i], value);
            }
        }
        if (next != current) {
            mask_.setChunk(index, next);
            changed_ = true;
        }
    });
}

float MaskStroke::softened(float inside, float radius) const {
    // Even the hardest edge fades over a texel, so that it has no steps.
    const float fade = std::max(radius * (1 - brush_.hardness), std::min(texel_.x, radius));
    return fade > 0 ? glm::smoothstep(0.0F, fade, inside) : 0;
}

void MaskStroke::line(StrokePoint from, StrokePoint to) {
    // The smallest brush still reaches a texel's centre.
    const float radius = std::max(brush_.size / 2, glm::length(texel_) * 0.6F);
    const vec2 along = to.position - from.position;
    const float lengthSquared = std::max(glm::dot(along, along), 1e-12F);
    const auto coverage = [&](vec2 point) {
        const float share = std::clamp(glm::dot(point - from.position, along) / lengthSquared, 0.0F, 1.0F);
        const float pressure = glm::mix(from.pressure, to.pressure, share);
        const float reach = radius * (0.25F + 0.75F * pressure);
        return pressure * softened(reach - glm::distance(point, from.position + along * share), reach);
    };
    // In pieces, so that a long slanting line costs its length rather than its bounding box.
    const float pieceLength = std::max(4 * radius, chunkSide * texel_.x);
    const int pieces = static_cast<int>(std::clamp(std::ceil(glm::length(along) / pieceLength), 1.0F, 1024.0F));
    for (int i = 0; i < pieces; ++i) {
        const vec2 start = from.position + along * (static_cast<float>(i) / pieces);
        const vec2 end = from.position + along * (static_cast<float>(i + 1) / pieces);
        paint(glm::min(start, end) - radius, glm::max(start, end) + radius, coverage);
    }
}

void MaskStroke::shape(MaskShape kind, vec2 corner, vec2 opposite) {
    const vec2 centre = (corner + opposite) * 0.5F;
    const vec2 half = glm::abs(opposite - corner) * 0.5F;
    const float radius = std::min(half.x, half.y);
    if (radius <= 0) {
        return;
    }
    paint(centre - half, centre + half, [&](vec2 point) {
        if (kind == MaskShape::Ellipse) {
            return softened((1 - glm::length((point - centre) / half)) * radius, radius);
        }
        const vec2 inside = half - glm::abs(point - centre);
        return softened(inside.x, radius) * softened(inside.y, radius);
    });
}

Layer withPlainMask(Layer layer, const MapSettings& settings, vec2 low, vec2 high, std::uint8_t value) {
    const float chunkMetres = chunkSide / settings.pixelsPerUnit;
    const vec2 first = glm::floor(low / chunkMetres);
    const vec2 chunks = glm::max(glm::ceil(high / chunkMetres) - first, 1.0F);
    Mask mask(glm::min(chunks * chunkSide, vec2(limits::imageSide)));
    Mask::Chunk plain{};
    plain.fill(value);
    mask.forEachChunk([&](ivec2 index) { mask.setChunk(index, plain); });
    layer.mask = std::make_shared<const Mask>(std::move(mask));
    layer.maskFile = {};
    layer.maskError.clear();
    layer.origin = first * chunkMetres;
    layer.size = chunks * chunkMetres;
    return layer;
}

} // namespace tarn
