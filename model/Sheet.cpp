#include "model/Sheet.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace tarn {
namespace {

constexpr int leastGuessedCell = 8;
constexpr int widestGuessedGap = 8;

/// One column or row of a sheet's pixels.
struct SheetLine {
    int visible = 0;
    int joined = 0; ///< Visible pixels that touch one in the line before.
    bool isPlain = true;
    bool isGutter = false;
};

using SheetLines = std::vector<SheetLine>;

std::array<SheetLines, 2> linesOf(const Image& sheet) {
    std::array lines{SheetLines(sheet.size.x), SheetLines(sheet.size.y)};
    const auto note = [](SheetLine& line, Color pixel, Color before, Color first) {
        line.visible += int(pixel.a > 0);
        line.joined += int(pixel.a > 0 && before.a > 0);
        line.isPlain = line.isPlain && pixel == first;
    };
    for (int y = 0; y < sheet.size.y; ++y) {
        for (int x = 0; x < sheet.size.x; ++x) {
            const Color pixel = sheet.at({x, y});
            note(lines[0][x], pixel, sheet.at({std::max(x - 1, 0), y}), sheet.at({x, 0}));
            note(lines[1][y], pixel, sheet.at({x, std::max(y - 1, 0)}), sheet.at({0, y}));
        }
    }
    for (SheetLines& axis : lines) {
        // Lines of one colour part the cells of a solid sheet, unless much of the picture is like that.
        const bool isRuled = 3 * std::ranges::count_if(axis, &SheetLine::isPlain) < std::ssize(axis);
        for (SheetLine& line : axis) {
            line.isGutter = line.visible == 0 || (isRuled && line.isPlain);
        }
    }
    return lines;
}

bool cutsCleanly(const SheetLines& lines, int cell, int margin, int spacing) {
    const int extent = static_cast<int>(lines.size());
    std::int64_t joined = 0;
    std::int64_t visible = 0;
    for (int at = 0; at < extent; ++at) {
        const int within = (at - margin) % (cell + spacing);
        if ((at < margin || at >= extent - margin || within >= cell) && !lines[at].isGutter) {
            return false;
        }
        joined += spacing == 0 && within == 0 && at > margin ? lines[at].joined : 0;
        visible += lines[at].visible;
    }
    // A foot may touch the head below it, but far more rarely than a line drawn anywhere would cut a figure.
    return joined * cell * 20 <= visible;
}

/// Zero if none fits.
int finestCell(const SheetLines& lines, int margin, int spacing) {
    const int span = static_cast<int>(lines.size()) - 2 * margin + spacing;
    for (int cell = leastGuessedCell; cell + spacing <= span; ++cell) {
        if (span % (cell + spacing) == 0 && cutsCleanly(lines, cell, margin, spacing)) {
            return cell;
        }
    }
    return 0;
}

/// A packed atlas may have clear lines by chance, but then its cells hold several figures each.
bool hasOneFigureToACell(const Image& sheet, const SheetGrid& grid) {
    const auto cells = std::ssize(filledCells(sheet, grid, sheet.rect()));
    const auto figures = std::ranges::count_if(islandsOf(sheet), [](const PixelRect& island) {
        return std::max(island.width, island.height) >= leastGuessedCell;
    });
    return cells > 1 && 2 * figures <= 3 * cells;
}

/// Joins those that overlap along an axis, and gives the groups in order.
std::vector<std::vector<PixelRect>> overlappingAlong(int axis, std::vector<PixelRect> rects) {
    std::ranges::stable_sort(rects, {}, [=](const PixelRect& rect) { return rect.start()[axis]; });
    std::vector<std::vector<PixelRect>> groups;
    int end = 0;
    for (const PixelRect& rect : rects) {
        if (rect.start()[axis] >= end) {
            groups.emplace_back();
        }
        groups.back().push_back(rect);
        end = std::max(end, rect.end()[axis]);
    }
    return groups;
}

} // namespace

PixelRect SheetGrid::rectAt(ivec2 place) const {
    const ivec2 corner = margin + place * pitch();
    return PixelRect::between(corner, corner + cell);
}

std::optional<SheetGrid> guessGrid(const Image& sheet) {
    const std::array<SheetLines, 2> lines = linesOf(sheet);
    // Clear edges would pass for a margin, so one counts only if it gives more cells or the art fills them.
    const auto merit = [&](const SheetGrid& grid) {
        const ivec2 count = grid.countOn(sheet.size);
        const auto isFull = [&](int axis) {
            const int last = grid.margin + grid.cell[axis] - 1;
            return 2 * std::min(lines[axis][grid.margin].visible, lines[axis][last].visible) >
                   sheet.size[1 - axis];
        };
        return std::pair(count.x * count.y, isFull(0) && isFull(1));
    };
    std::optional<SheetGrid> best;
    for (int margin = 0; margin <= widestGuessedGap; ++margin) {
        for (int spacing = 0; spacing <= widestGuessedGap; ++spacing) {
            const SheetGrid grid{{finestCell(lines[0], margin, spacing), finestCell(lines[1], margin, spacing)},
                                 margin,
                                 spacing};
            if (grid.cell.x > 0 && grid.cell.y > 0 && (!best || merit(grid) > merit(*best))) {
                best = grid;
            }
        }
    }
    return best && hasOneFigureToACell(sheet, *best) ? best : std::nullopt;
}

std::vector<PixelRect> filledCells(const Image& sheet, const SheetGrid& grid, const PixelRect& area) {
    const ivec2 first = glm::max(grid.placeOf(area.start()), 0);
    const ivec2 last = glm::min(grid.placeOf(area.end() - 1), grid.countOn(sheet.size) - 1);
    std::vector<PixelRect> cells;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            if (const PixelRect cell = grid.rectAt({column, row}); !sheet.visibleRect(cell).empty()) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

bool areJoined(const Image& sheet, const std::vector<PixelRect>& cells) {
    const auto touch = [&](const PixelRect& left, const PixelRect& right) {
        return sheet.visibleRect(left).end().x == left.end().x && sheet.visibleRect(right).x == right.x;
    };
    return std::ranges::adjacent_find(cells, touch) != cells.end();
}

std::vector<Sprite> closedUp(const Sprite& sprite, const SheetGrid& grid) {
    const PixelRect rect = sprite.rect.value_or(PixelRect());
    const ivec2 first = grid.placeOf(rect.start());
    const ivec2 count = grid.placeOf(rect.end() - 1) - first + 1;
    if (!sprite.rect || !sprite.animations.empty() || grid.spacing == 0 ||
        grid.rectAt(first).united(grid.rectAt(first + count - 1)) != rect || count == ivec2(1)) {
        return {sprite};
    }
    const vec2 onSheet = sprite.pivot.value_or(defaultPivot(rect));
    const ivec2 gapsBefore = glm::clamp(ivec2(onSheet) / grid.pitch(), ivec2(0), count - 1);
    std::vector<Sprite> pieces(count.x * count.y, sprite);
    for (int i = 0; i < count.x * count.y; ++i) {
        const ivec2 place(i % count.x, i / count.x);
        pieces[i].rect = grid.rectAt(first + place);
        pieces[i].pivot = onSheet - vec2(gapsBefore * grid.spacing + place * grid.cell);
    }
    return pieces;
}

std::vector<PixelRect> islandsOf(const Image& sheet) {
    std::vector<bool> seen(sheet.pixels.size());
    const auto isOpen = [&](int x, int y) {
        return sheet.rect().contains({x, y}) && !seen[y * sheet.size.x + x] && sheet.at({x, y}).a > 0;
    };
    // Takes the whole run along the row at once.
    const auto takeRun = [&](int x, int y) {
        PixelRect run{x, y, 0, 1};
        while (isOpen(run.x - 1, y)) {
            --run.x;
        }
        for (; isOpen(run.end().x, y); ++run.width) {
            seen[y * sheet.size.x + run.end().x] = true;
        }
        return run;
    };
    std::vector<PixelRect> islands;
    std::vector<PixelRect> open;
    const auto takeRunsIn = [&](int from, int to, int y) {
        for (int x = from; x < to; ++x) {
            if (isOpen(x, y)) {
                x = open.emplace_back(takeRun(x, y)).end().x;
            }
        }
    };
    for (int y = 0; y < sheet.size.y; ++y) {
        for (int x = 0; x < sheet.size.x; ++x) {
            if (!isOpen(x, y)) {
                continue;
            }
            PixelRect& island = islands.emplace_back(open.emplace_back(takeRun(x, y)));
            while (!open.empty()) {
                const PixelRect run = open.back();
                open.pop_back();
                island = island.united(run);
                takeRunsIn(run.x - 1, run.end().x + 1, run.y - 1);
                takeRunsIn(run.x - 1, run.end().x + 1, run.y + 1);
            }
        }
    }
    return islands;
}

std::vector<PixelRect> figuresIn(std::vector<PixelRect> islands, const PixelRect& area) {
    std::erase_if(islands, [&](const PixelRect& island) { return island.intersected(area).empty(); });
    std::vector<PixelRect> figures;
    for (std::vector<PixelRect>& row : overlappingAlong(1, std::move(islands))) {
        for (const std::vector<PixelRect>& parts : overlappingAlong(0, std::move(row))) {
            figures.push_back(
                std::accumulate(parts.begin(), parts.end(), PixelRect(), std::mem_fn(&PixelRect::united)));
        }
    }
    return figures;
}

} // namespace tarn
