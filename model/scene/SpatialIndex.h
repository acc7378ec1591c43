#pragma once

#include "model/Math.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstdint>

namespace tarn {

/// Finds items by their bounds. It is a stack of loose grids over the ground: an item lies in the one cell that
/// holds its centre, in the finest grid whose cells are as large as it is. So adding, moving and removing cost
/// the same in any map.
template <class Item>
class SpatialIndex {
public:
    void insert(Item* item, const Box& bounds) {
        const int level = levelOf(bounds);
        Cell& cell = levels_[level][keyOf(cellAt(bounds.centre(), level))];
        cell.bounds.add(bounds);
        cell.boxes.push_back(bounds);
        cell.items.push_back(item);
    }

    /// The bounds must be those that it was inserted with.
    void remove(Item* item, const Box& bounds) {
        const int level = levelOf(bounds);
        const auto cell = levels_[level].find(keyOf(cellAt(bounds.centre(), level)));
        auto& [all, boxes, items] = cell.value();
        const auto place = std::ranges::find(items, item) - items.begin();
        boxes[place] = boxes.back();
        items[place] = items.back();
        boxes.pop_back();
        items.pop_back();
        if (items.empty()) {
            levels_[level].erase(cell);
        }
    }

    bool empty() const {
        return std::ranges::all_of(levels_, [](const auto& cells) { return cells.empty(); });
    }

    /// Visits each item whose bounds pass a test. The test must pass any box that holds one that passes.
    template <class Test, class Visitor>
    void forEachPassing(const Test& passes, const Visitor& visit) const {
        for (const auto& level : levels_) {
            for (const auto& [key, cell] : level) {
                cell.search(passes, [&](Item& item) {
                    visit(item);
                    return false;
                });
            }
        }
    }

    template <class Visitor>
    void forEach(const Visitor& visit) const {
        forEachPassing([](const Box&) { return true; }, visit);
    }

    template <class Visitor>
    void forEachMeeting(const Box& area, const Visitor& visit) const {
        anyMeeting(area, [&](Item& item) {
            visit(item);
            return false;
        });
    }

    /// Whether any item whose bounds meet the area passes a test. It stops at the first.
    template <class Test>
    bool anyMeeting(const Box& area, const Test& isWanted) const {
        const auto meets = [&](const Box& bounds) { return bounds.meets(area); };
        for (int level = 0; level < levelCount; ++level) {
            const auto& cells = levels_[level];
            if (cells.empty()) {
                continue;
            }
            const ivec2 first = cellAt(area.min - sideOf(level) / 2, level);
            const ivec2 last = cellAt(area.max + sideOf(level) / 2, level);
            const vec2 span = last - first + 1;
            if (level == levelCount - 1 || span.x * span.y > static_cast<float>(cells.size())) {
                for (const auto& [key, cell] : cells) {
                    if (cell.search(meets, isWanted)) {
                        return true;
                    }
                }
                continue;
            }
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    if (const auto found = cells.find(keyOf({x, y}));
                        found != cells.end() && found->second.search(meets, isWanted)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

private:
    static constexpr int levelCount = 8;

    struct Cell {
        Box bounds; ///< Of all that it has ever held.
        std::vector<Box> boxes;
        std::vector<Item*> items;

        template <class Test, class Wanted>
        bool search(const Test& passes, const Wanted& isWanted) const {
            const size_t count = passes(bounds) ? items.size() : 0;
            for (size_t i = 0; i < count; ++i) {
                if (passes(boxes[i]) && isWanted(*items[i])) {
                    return true;
                }
            }
            return false;
        }
    };

    static float sideOf(int level) { return static_cast<float>(16 << (2 * level)); }

    static int levelOf(const Box& bounds) {
        int level = 0;
        while (level < levelCount - 1 && std::max(bounds.size().x, bounds.size().z) > sideOf(level)) {
            ++level;
        }
        return level;
    }

    static ivec2 cellAt(vec3 point, int level) {
        // fmin and fmax also catch the NaN that a huge scale can give.
        const auto bounded = [](float cell) { return std::fmax(std::fmin(std::floor(cell), 1e9F), -1e9F); };
        return {bounded(point.x / sideOf(level)), bounded(point.z / sideOf(level))};
    }

    /// Scrambled, since the table goes by the low bits alone.
    static std::uint64_t keyOf(ivec2 cell) {
        const std::uint64_t key =
            (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U | static_cast<std::uint32_t>(cell.y)) *
            0x9e3779b97f4a7c15ULL;
        return key ^ key >> 32U;
    }

    std::array<tsl::robin_map<std::uint64_t, Cell>, levelCount> levels_;
};

} // namespace tarn
