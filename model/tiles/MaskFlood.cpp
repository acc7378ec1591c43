#include "model/tiles/MaskFlood.h"

#include <deque>
#include <utility>

namespace tarn {

std::optional<Mask> floodMask(const Mask& mask, ivec2 start, float strength) {
    const auto level = static_cast<std::uint8_t>(std::lround(strength * 255));
    const PixelRect whole = PixelRect::between({0, 0}, mask.size());
    std::vector<std::uint8_t> texels = mask.texels();
    const auto texelAt = [&](ivec2 place) -> std::uint8_t& {
        return texels[static_cast<size_t>(place.y) * whole.width + place.x];
    };
    // Filling only climbs, so it takes in the soft inner side of an outline and stops short of the outer.
    const auto takes = [&](std::uint8_t texel, std::uint8_t from) {
        return level == 0 ? texel > 0 : texel < level && texel >= from;
    };
    if (!whole.contains(start) || !takes(texelAt(start), 0)) {
        return std::nullopt;
    }
    std::deque<std::pair<ivec2, std::uint8_t>> front{{start, std::exchange(texelAt(start), level)}};
    for (; !front.empty(); front.pop_front()) {
        const auto [place, was] = front.front();
        for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
            if (const ivec2 next = place + step; !whole.contains(next)) {
                if (level > 0 && was == 0) {
                    return std::nullopt;
                }
            } else if (takes(texelAt(next), was)) {
                front.emplace_back(next, std::exchange(texelAt(next), level));
            }
        }
    }
    // Chunks that are as they were stay shared.
    const Mask filled(mask.size(), texels);
    Mask result = mask;
    mask.forEachChunk([&](ivec2 index) {
        if (filled.texelsOf(index) != mask.texelsOf(index)) {
            result.setChunk(index, filled.texelsOf(index));
        }
    });
    return result;
}

} // namespace tarn
