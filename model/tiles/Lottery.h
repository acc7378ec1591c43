#pragma once

#include "model/tiles/Cell.h"

#include <algorithm>

namespace tarn {

/// Picks among cells by their chances. One seed always picks the same for a place, so a preview holds still.
class Lottery {
public:
    void add(Cell cell, double chance) {
        cells_.push_back(cell);
        sums_.push_back((sums_.empty() ? 0 : sums_.back()) + chance);
    }

    /// There must be a cell. If none has any chance, all have the same.
    Cell pick(ivec2 place, std::uint32_t seed) const {
        std::uint64_t bits =
            std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32U | static_cast<std::uint32_t>(place.y);
        for (int round = 0; round < 3; ++round) {
            bits = (bits ^ (bits >> 31U) ^ seed) * 0x9e3779b97f4a7c15U + 1;
        }
        const double share = static_cast<double>(bits >> 32U) / 0x1p32;
        return sums_.back() > 0 ? cells_[std::ranges::upper_bound(sums_, share * sums_.back()) - sums_.begin()]
                                : cells_[static_cast<size_t>(share * static_cast<double>(cells_.size()))];
    }

private:
    std::vector<Cell> cells_;
    std::vector<double> sums_;
};

} // namespace tarn
