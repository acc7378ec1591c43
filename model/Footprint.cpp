#include "model/Footprint.h"

#include <algorithm>
#include <numeric>
#include <span>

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

bool sidesMeet(vec2 a, vec2 b, vec2 c, vec2 d) {
    const bool boxesMeet = glm::all(
        glm::lessThanEqual(glm::max(glm::min(a, b), glm::min(c, d)), glm::min(glm::max(a, b), glm::max(c, d))));
    return boxesMeet && sideOfLine(a, b, c) * sideOfLine(a, b, d) <= 0 &&
           sideOfLine(c, d, a) * sideOfLine(c, d, b) <= 0;
}

/// Where a stretch crosses the line through two points, if its ends are clearly on either side.
std::optional<vec2> crossing(vec2 from, vec2 to, vec2 a, vec2 b) {
    if (sideOfLine(a, b, from) * sideOfLine(a, b, to) >= 0) {
        return std::nullopt;
    }
    if (turnOf(a, b, from) < 0) { // So that both pieces beside it get the very same point.
        std::swap(from, to);
    }
    return glm::mix(glm::dvec2(from), glm::dvec2(to),
                    turnOf(a, b, from) / (turnOf(a, b, from) - turnOf(a, b, to)));
}

/// Leaves a convex polygon with its part on the left of a line, and gives the part on the right. Nothing, and
/// no change, if it is all on one side.
std::optional<Points> splitOff(Points& piece, vec2 a, vec2 b) {
    const auto hasCornerOn = [&](int side) {
        return std::ranges::any_of(piece, [&](vec2 point) { return sideOfLine(a, b, point) == side; });
    };
    if (!hasCornerOn(1) || !hasCornerOn(-1)) {
        return std::nullopt;
    }
    Points left;
    Points right;
    for (size_t i = 0; i < piece.size(); ++i) {
        const int side = sideOfLine(a, b, piece[i]);
        if (side >= 0) {
            left.push_back(piece[i]);
        }
        if (side <= 0) {
            right.push_back(piece[i]);
        }
        if (const std::optional<vec2> between = crossing(piece[i], piece[(i + 1) % piece.size()], a, b)) {
            left.push_back(*between);
            right.push_back(*between);
        }
    }
    piece = std::move(left);
    return right;
}

using Sides = std::vector<std::array<vec2, 2>>;

/// Whole lines make as many pieces as the square of their number, so past this a cut stays near its side.
constexpr size_t mostWholeLines = 64;

Sides sidesOfAll(const std::vector<Points>& polygons) {
    Sides sides;
    for (const Points& points : polygons) {
        for (size_t i = 0; i < points.size(); ++i) {
            sides.push_back({points[i], points[(i + 1) % points.size()]});
        }
    }
    return sides;
}

bool touches(const Points& piece, vec2 a, vec2 b) {
    for (size_t i = 0; i < piece.size(); ++i) {
        if (sidesMeet(piece[i], piece[(i + 1) % piece.size()], a, b)) {
            return true;
        }
    }
    return encloses(piece, a);
}

} // namespace

double signedArea(const Points& points) {
    double sum = 0;
    for (size_t i = 2; i < points.size(); ++i) {
        sum += turnOf(points.front(), points[i - 1], points[i]) / 2;
    }
    return sum;
}

Points tidiedFootprint(Points points) {
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    if (signedArea(points) < 0) {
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
    return signedArea(points) > 0;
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
    std::vector<Points> pieces;
    const std::vector<std::uint32_t> indices = triangulated(outline);
    for (size_t i = 0; i < indices.size(); i += 3) {
        pieces.push_back({outline[indices[i]], outline[indices[i + 1]], outline[indices[i + 2]]});
    }
    const Sides sides = sidesOfAll(holes);
    for (const auto& side : sides) {
        for (size_t i = 0, count = pieces.size(); i < count; ++i) {
            const bool isCut = sides.size() <= mostWholeLines || touches(pieces[i], side[0], side[1]);
            if (std::optional<Points> right = isCut ? splitOff(pieces[i], side[0], side[1]) : std::nullopt) {
                pieces.push_back(std::move(*right));
            }
        }
    }
    std::erase_if(pieces, [&](const Points& piece) {
        const vec2 middle =
            std::accumulate(piece.begin(), piece.end(), vec2(0)) / static_cast<float>(piece.size());
        return std::ranges::any_of(holes, [&](const Points& hole) { return encloses(hole, middle); });
    });
    return pieces;
}

Points cutsAcross(vec2 from, vec2 to, const std::vector<Points>& holes) {
    Points cuts;
    const Sides sides = sidesOfAll(holes);
    for (const auto& [a, b] : std::span(sides).first(sides.size() <= mostWholeLines ? sides.size() : 0)) {
        if (const std::optional<vec2> cut = crossing(from, to, a, b)) {
            cuts.push_back(*cut);
        }
    }
    return cuts;
}

} // namespace tarn
