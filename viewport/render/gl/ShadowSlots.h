#pragma once

#include "model/Math.h"

#include <functional>
#include <optional>
#include <unordered_map>

namespace tarn::gl {

/// Hands out places for lights' shadow maps, in pages that each hold maps of one size. A map is 3 x 2 square
/// faces. It uses no OpenGL.
class ShadowSlots {
public:
    static constexpr int largestSide = 512;
    static constexpr ivec2 pageSize{3 * largestSide, 2 * largestSide};

    struct Slot {
        int page = 0;
        int side = 0;
        int index = 0;

        ivec2 corner() const {
            return ivec2(index % (largestSide / side), index / (largestSide / side)) * ivec2(3, 2) * side;
        }
    };

    /// A state of a light, and the pixels that its range spans.
    using Wish = std::pair<std::uint64_t, float>;

    /// Gives each a slot, and keeps those of other states while there is room and isAlive(state). Returns the
    /// states whose maps must be drawn.
    std::vector<std::uint64_t> place(const std::vector<Wish>& wishes,
                                     const std::function<bool(std::uint64_t)>& isAlive);

    const Slot& slotOf(std::uint64_t state) const { return slots_.at(state); }
    /// When it grows, every map must be drawn again, and place says so.
    int pageCount() const { return pageCount_; }

private:
    std::unordered_map<std::uint64_t, Slot> slots_;
    int pageCount_ = 0;
};

} // namespace tarn::gl
