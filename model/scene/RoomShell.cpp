#include "model/scene/RoomShell.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tarn {
namespace {

/// Of a hatch's outline, in square metres.
double areaOutside(const Points& outline, const Points& footprint) {
    double sum = 0;
    for (const Points& piece : withoutHoles(tidiedFootprint(outline), {footprint})) {
        sum += signedArea(piece);
    }
    return sum;
}

constexpr float leastArea = 1e-3F;

std::vector<int> sidesOf(const Points& points, const Points& footprint) {
    std::map<std::array<float, 4>, int> byEnds;
    for (int side = 0; side < std::ssize(points); ++side) {
        const vec2 from = points[side];
        const vec2 to = points[(side + 1) % points.size()];
        byEnds[{from.x, from.y, to.x, to.y}] = byEnds[{to.x, to.y, from.x, from.y}] = side;
    }
    std::vector<int> sides;
    for (size_t wall = 0; wall < footprint.size(); ++wall) {
        const vec2 to = footprint[(wall + 1) % footprint.size()];
        sides.push_back(byEnds[{footprint[wall].x, footprint[wall].y, to.x, to.y}]);
    }
    return sides;
}

} // namespace

std::optional<Portal> cutIn(vec2 start, vec2 end, const Portal& portal) {
    const float length = glm::distance(start, end);
    const vec2 along = (end - start) / length;
    vec2 from(glm::dot(portal.from - start, along), glm::dot(portal.from - start, vec2(-along.y, along.x)));
    vec2 to(glm::dot(portal.to - start, along), glm::dot(portal.to - start, vec2(-along.y, along.x)));
    if (from.x > to.x) {
        std::swap(from, to);
    }
    const float first = from.x < cutReach ? 0 : from.x;
    const float last = to.x > length - cutReach ? length : to.x;
    const auto gapAt = [&](float place) {
        return std::abs(glm::mix(from.y, to.y, (place - from.x) / (to.x - from.x)));
    };
    if (last - first <= 2 * cutReach || !(std::max(gapAt(first), gapAt(last)) <= 1.05F * cutReach)) {
        return std::nullopt;
    }
    return Portal{start + along * first, last == length ? end : start + along * last, portal.bottom,
                  portal.top};
}

bool cutsLevel(const Hatch& hatch, const Points& footprint, float height) {
    return height >= hatch.bottom - cutReach && height <= hatch.top + cutReach &&
           std::abs(signedArea(hatch.points)) - areaOutside(hatch.points, footprint) > leastArea;
}

RoomShell::RoomShell(const Room& room, const std::vector<Portal>& portals, const std::vector<Hatch>& hatches)
    : footprint(tidiedFootprint(room.points)), floor(room.floor), top(room.floor + room.height),
      isSound(isSimple(footprint)) {
    if (footprint.size() < 2) {
        footprint.clear();
    }
    sides = sidesOf(room.points, footprint);
    for (size_t wall = 0; wall < footprint.size(); ++wall) {
        if (room.face(sides[wall]).open) {
            openings.push_back({{footprint[wall], endOf(wall), floor, top}, wall});
            continue;
        }
        for (const Portal& portal : portals) {
            const std::optional<Portal> cut = cutIn(footprint[wall], endOf(wall), portal);
            if (cut && std::max(cut->bottom, floor) < std::min(cut->top, top)) {
                openings.push_back(
                    {{cut->from, cut->to, std::max(cut->bottom, floor), std::min(cut->top, top)}, wall});
            }
        }
    }
    for (const int side : {floorSide, ceilingSide}) {
        if (room.face(side).open) {
            levelOpenings.push_back({footprint, side, true});
            continue;
        }
        for (const Hatch& hatch : hatches) {
            if (cutsLevel(hatch, footprint, heightOf(side))) {
                levelOpenings.push_back({hatch.points, side, areaOutside(hatch.points, footprint) < leastArea});
            }
        }
    }
}

size_t RoomShell::nearestWall(vec2 point) const {
    return std::ranges::min(std::views::iota(size_t{0}, footprint.size()), {}, [&](size_t wall) {
        return glm::distance(point, nearestOn(footprint[wall], endOf(wall), point));
    });
}

int RoomShell::sideAt(vec3 point) const {
    const size_t wall = nearestWall(groundOf(point));
    const float toWall =
        glm::distance(groundOf(point), nearestOn(footprint[wall], endOf(wall), groundOf(point)));
    const int level = point.y - floor < top - point.y ? floorSide : ceilingSide;
    return toWall < std::abs(point.y - heightOf(level)) ? sides[wall] : level;
}

Portal transformed(Portal portal, const mat4& matrix) {
    const vec3 low = transformPoint(matrix, onLevel(portal.from, portal.bottom));
    const vec3 high = transformPoint(matrix, onLevel(portal.to, portal.top));
    const bool mirrors = glm::determinant(glm::mat2(groundOf(matrix[0]), groundOf(matrix[2]))) < 0;
    portal.from = groundOf(mirrors ? high : low);
    portal.to = groundOf(mirrors ? low : high);
    portal.bottom = std::min(low.y, high.y);
    portal.top = std::max(low.y, high.y);
    return portal;
}

Hatch transformed(Hatch hatch, const mat4& matrix) {
    for (vec2& point : hatch.points) {
        point = groundOf(transformPoint(matrix, onLevel(point, hatch.bottom)));
    }
    const float low = transformPoint(matrix, {0, hatch.bottom, 0}).y;
    const float high = transformPoint(matrix, {0, hatch.top, 0}).y;
    hatch.bottom = std::min(low, high);
    hatch.top = std::max(low, high);
    return hatch;
}

} // namespace tarn
