#include "model/Footprint.h"

#include <algorithm>
#include <numeric>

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

} // namespace tarn
