#include "viewport/render/gl/ShadowSlots.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace tarn::gl {
namespace {

constexpr int mostPages = 32;
constexpr int leastSide = 4;

int slotsInPage(int side) {
    return (ShadowSlots::largestSide / side) * (ShadowSlots::largestSide / side);
}

/// A face spans half of the range's width, at about a texel to a pixel, or fewer to fit the budget.
int sideFor(float pixels, int coarseness) {
    const int least = std::max(32 / coarseness, leastSide);
    return static_cast<int>(std::bit_ceil(
        static_cast<unsigned>(std::clamp(pixels / static_cast<float>(2 * coarseness), static_cast<float>(least),
                                         float{ShadowSlots::largestSide}))));
}

int pagesFor(const std::vector<ShadowSlots::Wish>& wishes, int coarseness) {
    std::map<int, int> counts;
    for (const auto& [state, pixels] : wishes) {
        ++counts[sideFor(pixels, coarseness)];
    }
    int pages = 0;
    for (const auto& [side, count] : counts) {
        pages += (count + slotsInPage(side) - 1) / slotsInPage(side);
    }
    return pages;
}

/// Finds free slots, given those that are taken.
class Vacancies {
public:
    Vacancies(const std::unordered_map<std::uint64_t, ShadowSlots::Slot>& taken, int pageCount)
        : pages_(pageCount) {
        for (const auto& [state, slot] : taken) {
            pages_[slot.page].resize(slotsInPage(slot.side));
            pages_[slot.page][slot.index] = true;
        }
    }

    std::optional<ShadowSlots::Slot> take(int side) {
        for (const int size : {slotsInPage(side), 0}) {
            for (int index = 0; std::vector<bool> & page : pages_) {
                if (const auto free = std::ranges::find(page, false) - page.begin();
                    std::ssize(page) == size && (size == 0 || free < size)) {
                    page.resize(slotsInPage(side));
                    page[free] = true;
                    return ShadowSlots::Slot{index, side, static_cast<int>(free)};
                }
                ++index;
            }
        }
        return std::nullopt;
    }

private:
    std::vector<std::vector<bool>> pages_;
};

} // namespace

std::vector<std::uint64_t> ShadowSlots::place(const std::vector<Wish>& wishes,
                                              const std::function<bool(std::uint64_t)>& isAlive) {
    int coarseness = 1;
    while (coarseness < 1 << 20 && pagesFor(wishes, coarseness) > mostPages * 3 / 4) {
        coarseness *= 2;
    }
    const auto isServed = [&](const Wish& wish) {
        return slots_.contains(wish.first) && slotOf(wish.first).side >= sideFor(wish.second, coarseness);
    };
    if (std::ranges::all_of(wishes, isServed)) {
        return {};
    }
    std::set<std::uint64_t> wanted;
    for (const Wish& wish : wishes) {
        wanted.insert(wish.first);
        if (!isServed(wish)) {
            slots_.erase(wish.first);
        }
    }
    std::erase_if(slots_, [&](const auto& entry) { return !isAlive(entry.first); });
    std::vector<std::uint64_t> fresh;
    const auto placeTheRest = [&] {
        Vacancies vacancies(slots_, pageCount_);
        return std::ranges::all_of(wishes, [&](const Wish& wish) {
            if (const auto slot = slots_.contains(wish.first)
                                      ? std::nullopt
                                      : vacancies.take(sideFor(wish.second, coarseness))) {
                slots_[fresh.emplace_back(wish.first)] = *slot;
            }
            return slots_.contains(wish.first);
        });
    };
    if (placeTheRest()) {
        return fresh;
    }
    if (pageCount_ >= mostPages) {
        std::erase_if(slots_, [&](const auto& entry) { return !wanted.contains(entry.first); });
        if (placeTheRest()) {
            return fresh;
        }
    }
    pageCount_ = std::max(std::min(2 * pageCount_, mostPages), pagesFor(wishes, coarseness));
    slots_.clear();
    fresh.clear();
    placeTheRest();
    return fresh;
}

} // namespace tarn::gl
