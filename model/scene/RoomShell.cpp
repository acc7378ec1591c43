#include "model/scene/RoomShell.h"

#include <algorithm>

namespace tarn {
namespace {

constexpr float portalReach = 1e-3F;

std::optional<Portal> cutIn(vec2 start, vec2 end, const Portal& portal) {
    const float length = glm::distance(start, end);
    const vec2 along = (end - start) / length;
    vec2 from(glm::dot(portal.from - start, along), glm::dot(portal.from - start, vec2(-along.y, along.x)));
    vec2 to(glm::dot(portal.to - start, along), glm::dot(portal.to - start, vec2(-along.y, along.x)));
    if (from.x > to.x) {
        std::swap(from, to);
    }
    const float first = from.x < portalReach ? 0 : from.x;
    const float last = to.x > length - portalReach ? length : to.x;
    const auto gapAt = [&](float place) {
        return std::abs(glm::mix(from.y, to.y, (place - from.x) / (to.x - from.x)));
    };
    if (last - first <= 2 * portalReach || !(std::max(gapAt(first), gapAt(last)) <= 1.05F * portalReach)) {
        return std::nullopt;
    }
    return Portal{start + along * first, last == length ? end : start + along * last, portal.bottom,
                  portal.top};
}

template <class T, class Key = std::identity>
void sortWithoutRepeats(std::vector<T>& values, const Key& key = {}) {
    std::ranges::sort(values, {}, key);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

/// Every wall is cut at the same heights, and the floor at the same places as the walls, so that no corner of a
/// triangle lies in the side of another, where a crack would show.
class RoomBuilder {
public:
    RoomBuilder(const Room& room, const RoomShell& shell)
        : room_(room), shell_(shell), heights_{shell.floor, shell.top} {
        for (const Opening& opening : shell.openings) {
            heights_.insert(heights_.end(), {opening.bottom, opening.top});
        }
        sortWithoutRepeats(heights_);
        for (size_t wall = 0; wall < shell.footprint.size(); ++wall) {
            addWall(wall);
        }
        addLevel(shell.floor, 1, room.floorTexture, room.floorColor);
        if (shell.hasCeiling) {
            addLevel(shell.top, -1, room.ceilingTexture, room.ceilingColor);
        }
    }

    std::map<Path, Geometry> byTexture;

private:
    void addWall(size_t wall) {
        const vec2 start = shell_.footprint[wall];
        const vec2 end = shell_.footprint[(wall + 1) % shell_.footprint.size()];
        const vec2 along = glm::normalize(end - start);
        const auto placeOf = [&](vec2 point) { return glm::dot(point, along); };
        Points posts{start, end};
        for (const Opening& opening : shell_.openings) {
            if (opening.wall == wall) {
                posts.insert(posts.end(), {opening.from, opening.to});
            }
        }
        sortWithoutRepeats(posts, placeOf);
        rim_.insert(rim_.end(), posts.begin(), posts.end() - 1);
        Geometry& geometry = byTexture[room_.wallTexture];
        const auto rows = static_cast<std::uint32_t>(heights_.size());
        for (size_t post = 0; post < posts.size(); ++post) {
            for (size_t row = 0; row < rows; ++row) {
                const auto here = static_cast<std::uint32_t>(geometry.vertices.size());
                geometry.add({onLevel(posts[post], heights_[row]),
                              {-along.y, 0, along.x},
                              vec2(placeOf(posts[post]), -heights_[row]) / room_.textureSize,
                              room_.wallColor});
                if (post == 0 || row == 0) {
                    continue;
                }
                const vec2 middle(placeOf(posts[post - 1] + posts[post]) / 2,
                                  (heights_[row - 1] + heights_[row]) / 2);
                const auto cuts = [&](const Opening& opening) {
                    return opening.wall == wall && middle.x > placeOf(opening.from) &&
                           middle.x < placeOf(opening.to) && middle.y > opening.bottom &&
                           middle.y < opening.top;
                };
                if (std::ranges::none_of(shell_.openings, cuts)) {
                    geometry.indices.insert(geometry.indices.end(), {here - rows - 1, here - 1, here,
                                                                     here - rows - 1, here, here - rows});
                }
            }
        }
    }

    void addLevel(float height, float up, const Path& texture, Color color) {
        Geometry& geometry = byTexture[texture];
        const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
        for (const vec2 point : rim_) {
            geometry.add({onLevel(point, height), {0, up, 0}, point / room_.textureSize, color});
        }
        std::vector<std::uint32_t> indices = triangulated(rim_);
        if (up > 0) {
            std::ranges::reverse(indices);
        }
        for (const std::uint32_t index : indices) {
            geometry.indices.push_back(first + index);
        }
    }

    const Room& room_;
    const RoomShell& shell_;
    std::vector<float> heights_;
    Points rim_;
};

} // namespace

RoomShell::RoomShell(const Room& room, const std::vector<Portal>& portals)
    : footprint(tidiedFootprint(room.points)), floor(room.floor), top(room.floor + room.height),
      isSound(isSimple(footprint)), hasCeiling(room.hasCeiling) {
    if (footprint.size() < 2) {
        footprint.clear();
    }
    for (size_t wall = 0; wall < footprint.size(); ++wall) {
        for (const Portal& portal : portals) {
            const std::optional<Portal> cut =
                cutIn(footprint[wall], footprint[(wall + 1) % footprint.size()], portal);
            if (cut && std::max(cut->bottom, floor) < std::min(cut->top, top)) {
                openings.push_back(
                    {{cut->from, cut->to, std::max(cut->bottom, floor), std::min(cut->top, top)}, wall});
            }
        }
    }
}

Portal transformed(const Portal& portal, const mat4& matrix) {
    const vec3 low = transformPoint(matrix, onLevel(portal.from, portal.bottom));
    const vec3 high = transformPoint(matrix, onLevel(portal.to, portal.top));
    const bool mirrors = glm::determinant(glm::mat2(groundOf(matrix[0]), groundOf(matrix[2]))) < 0;
    return {groundOf(mirrors ? high : low), groundOf(mirrors ? low : high), std::min(low.y, high.y),
            std::max(low.y, high.y)};
}

Prefab prefabOf(const Room& room, const RoomShell& shell, const MapSettings& settings, const Assets& assets) {
    Prefab prefab{.lighting = Lighting::Surface};
    RoomBuilder builder(room, shell);
    for (auto& [texture, geometry] : builder.byTexture) {
        if (!geometry.indices.empty()) {
            prefab.surfaceBounds.add(geometry.bounds);
            prefab.surfaces.push_back(
                {std::make_shared<const Geometry>(std::move(geometry)),
                 {.texture = texture.empty() ? nullptr : assets.image(texture).value_or(placeholderImage()),
                  .sampling = {.nearest = settings.filter == Filter::Nearest}}});
        }
    }
    return prefab;
}

} // namespace tarn
