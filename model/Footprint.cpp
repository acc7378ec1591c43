#include "model/Footprint.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace tarn {
namespace {

/// Positive if c is on the left of the way from a to b.
double turnOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// As turnOf, but zero where c is within rounding of that line.
int sideOfLine(vec2 a, vec2 b, vec2 c) {
    const double turn = turnOf(a, b, c);
    return std::abs(turn) <= planeThickness * glm::distance(a, b) ? 0 : turn > 0 ? 1 : -1;
}

double doubledArea(const Points& points) {
    double sum = 0;
    for (size_t i = 2; i < points.size(); ++i) {
        sum += turnOf(points.front(), points[i - 1], points[i]);
    }
    return sum;
}

bool sidesMeet(vec2 a, vec2 b, vec2 c, vec2 d) {
    const bool boxesMeet = glm::all(
        glm::lessThanEqual(glm::max(glm::min(a, b), glm::min(c, d)), glm::min(glm::max(a, b), glm::max(c, d))));
    return boxesMeet && sideOfLine(a, b, c) * sideOfLine(a, b, d) <= 0 &&
           sideOfLine(c, d, a) * sideOfLine(c, d, b) <= 0;
}

/// Whether a way from a polygon's corner starts inside it.
bool leadsInward(const Points& points, size_t corner, vec2 to) {
    const vec2 before = points[(corner + points.size() - 1) % points.size()];
    const vec2 here = points[corner];
    const vec2 after = points[(corner + 1) % points.size()];
    const bool leftOfFirst = turnOf(before, here, to) > 0;
    const bool leftOfSecond = turnOf(here, after, to) > 0;
    return turnOf(before, here, after) > 0 ? leftOfFirst && leftOfSecond : leftOfFirst || leftOfSecond;
}

/// Makes one polygon of an outline and the holes in it, by a slit to each.
Points slitToHoles(Points outline, std::vector<Points> holes) {
    for (Points& hole : holes) {
        std::ranges::rotate(hole, std::ranges::max_element(hole, {}, [](vec2 point) { return point.x; }));
    }
    // From the rightmost, which no other hole can wholly hide from the outline.
    std::ranges::sort(holes, {}, [](const Points& hole) { return hole.front().x; });
    for (; !holes.empty(); holes.pop_back()) {
        Points& hole = holes.back();
        const vec2 start = hole.front();
        std::optional<size_t> best;
        for (size_t corner = 0; corner < outline.size(); ++corner) {
            const vec2 end = outline[corner];
            const auto isCrossed = [&](const Points& ring) {
                return std::ranges::any_of(std::views::iota(size_t{0}, ring.size()), [&](size_t i) {
                    const vec2 a = ring[i];
                    const vec2 b = ring[(i + 1) % ring.size()];
                    return a != start && a != end && b != start && b != end && sidesMeet(start, end, a, b);
                });
            };
            if ((!best || glm::distance(start, end) < glm::distance(start, outline[*best])) &&
                end.x >= start.x && leadsInward(outline, corner, start) && !isCrossed(outline) &&
                std::ranges::none_of(holes, isCrossed)) {
                best = corner;
            }
        }
        if (best) {
            hole.insert(hole.end(), {start, outline[*best]});
            outline.insert(outline.begin() + *best + 1, hole.begin(), hole.end());
        }
    }
    return outline;
}

} // namespace

Points tidiedFootprint(Points points) {
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    if (doubledArea(points) < 0) {
        std::ranges::reverse(points);
    }
    return points;
}

bool isSimple(const Points& points) {
    const size_t count = points.size();
    for (size_t i = 0; i < count; ++i) {
        for (size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
            if (sidesMeet(points[i], points[i + 1], points[j], points[(j + 1) % count])) {
                return false;
            }
        }
    }
    return doubledArea(points) > 0;
}

bool encloses(const Points& points, vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < points.size(); ++i) {
        const vec2 from = points[i];
        const vec2 to = points[(i + 1) % points.size()];
        inside = inside !=
                 ((from.y > point.y) != (to.y > point.y) && (turnOf(from, to, point) > 0) == (to.y > from.y));
    }
    return inside;
}

std::vector<std::uint32_t> triangulated(const Points& points) {
    std::vector<std::uint32_t> left(points.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::uint32_t> indices;
    for (size_t at = 0, passed = 0; left.size() >= 3 && passed < left.size(); at %= left.size()) {
        const std::array ear{left[(at + left.size() - 1) % left.size()], left[at],
                             left[(at + 1) % left.size()]};
        const vec2 a = points[ear[0]];
        const vec2 b = points[ear[1]];
        const vec2 c = points[ear[2]];
        const auto isInEar = [&](std::uint32_t index) {
            const vec2 point = points[index];
            return point != a && point != b && point != c && sideOfLine(c, a, point) >= 0 &&
                   sideOfLine(a, b, point) >= 0 && sideOfLine(b, c, point) >= 0;
        };
        if (sideOfLine(c, a, b) > 0 && std::ranges::none_of(left, isInEar)) {
            indices.insert(indices.end(), ear.begin(), ear.end());
            left.erase(left.begin() + at);
            passed = 0;
        } else {
            ++at;
            ++passed;
        }
    }
    return indices;
}

vec2 nearestOn(vec2 from, vec2 to, vec2 point) {
    const vec2 along = to - from;
    return from + along * (from == to ? 0
                                      : std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F,
                                                   1.0F));
}

std::vector<Points> withoutHoles(const Points& outline, const std::vector<Points>& holes) {
    if (holes.empty()) {
        return {outline};
    }
    // Clipper works in whole numbers. Corners that it keeps get their own floats back, to meet the walls.
    constexpr double perMetre = 1e4;
    std::map<std::pair<ClipperLib::cInt, ClipperLib::cInt>, vec2> exact;
    ClipperLib::Clipper clipper(ClipperLib::ioPreserveCollinear | ClipperLib::ioStrictlySimple);
    const auto add = [&](const Points& points, ClipperLib::PolyType role) {
        ClipperLib::Path path;
        for (const vec2 point : points) {
            const glm::dvec2 scaled = glm::clamp(glm::dvec2(point) * perMetre, -1e15, 1e15);
            path.emplace_back(std::llround(scaled.x), std::llround(scaled.y));
            exact.try_emplace({path.back().X, path.back().Y}, point);
        }
        clipper.AddPath(path, role, true);
    };
    add(outline, ClipperLib::ptSubject);
    for (const Points& hole : holes) {
        add(tidiedFootprint(hole), ClipperLib::ptClip);
    }
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctDifference, tree, ClipperLib::pftNonZero);

    const auto pointsOf = [&](const ClipperLib::PolyNode* node) {
        Points points;
        for (const auto& [x, y] : node->Contour) {
            points.push_back(exact.try_emplace({x, y}, glm::dvec2(x, y) / perMetre).first->second);
        }
        return points;
    };
    std::vector<Points> pieces;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (!node->IsHole()) {
            std::vector<Points> inner(node->Childs.size());
            std::ranges::transform(node->Childs, inner.begin(), pointsOf);
            pieces.push_back(slitToHoles(pointsOf(node), std::move(inner)));
        }
    }
    return pieces;
}

} // namespace tarn
