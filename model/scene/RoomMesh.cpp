#include "model/scene/RoomMesh.h"

#include "model/Shapes.h"
#include "model/Tiling.h"

#include <algorithm>
#include <map>

namespace tarn {
namespace {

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
        addLevel(floorSide);
        addLevel(ceilingSide);
    }

    std::map<Path, Geometry> byTexture;

private:
    static Vertex vertexOn(const Face& face, vec3 point, vec3 normal) {
        return {point, normal, Tiling::of(face).at(acrossFace(point, normal)), *face.color};
    }

    std::vector<Points> holesIn(int side) const {
        std::vector<Points> holes;
        for (const LevelOpening& opening : shell_.levelOpenings) {
            if (opening.side == side && !room_.face(side).open) {
                holes.push_back(opening.outline);
            }
        }
        return holes;
    }

    /// Where a wall is cut from floor to ceiling, in no order.
    Points postsOf(size_t wall) const {
        const vec2 start = shell_.footprint[wall];
        const vec2 end = shell_.endOf(wall);
        Points posts{start, end};
        for (const Opening& opening : shell_.openings) {
            if (opening.wall == wall) {
                posts.insert(posts.end(), {opening.from, opening.to});
            }
        }
        for (const int side : {floorSide, ceilingSide}) {
            for (const vec2 cut : cutsAcross(start, end, holesIn(side))) {
                if (std::ranges::none_of(
                        posts, [&](vec2 post) { return glm::distance(post, cut) < 2 * planeThickness; })) {
                    posts.push_back(cut);
                }
            }
        }
        return posts;
    }

    void addWall(size_t wall) {
        const vec2 along = glm::normalize(shell_.endOf(wall) - shell_.footprint[wall]);
        const auto placeOf = [&](vec2 point) { return glm::dot(point, along); };
        Points posts = postsOf(wall);
        sortWithoutRepeats(posts, placeOf);
        rim_.insert(rim_.end(), posts.begin(), posts.end() - 1);

        const Face face = room_.face(shell_.sides[wall]);
        Geometry& geometry = byTexture[face.texture];
        const auto rows = static_cast<std::uint32_t>(heights_.size());
        for (size_t post = 0; post < posts.size(); ++post) {
            for (size_t row = 0; row < rows; ++row) {
                const auto here = static_cast<std::uint32_t>(geometry.vertices.size());
                geometry.add(vertexOn(face, onLevel(posts[post], heights_[row]), {-along.y, 0, along.x}));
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

    void addLevel(int side) {
        const Face face = room_.face(side);
        if (face.open) {
            return;
        }
        Geometry& geometry = byTexture[face.texture];
        for (const Points& piece : withoutHoles(rim_, holesIn(side))) {
            const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
            for (const vec2 point : piece) {
                geometry.add(
                    vertexOn(face, onLevel(point, shell_.heightOf(side)), {0, side == floorSide ? 1 : -1, 0}));
            }
            for (std::uint32_t next = first + 2; next < geometry.vertices.size(); ++next) {
                geometry.indices.insert(geometry.indices.end(), {first, side == floorSide ? next : next - 1,
                                                                 side == floorSide ? next - 1 : next});
            }
        }
    }

    const Room& room_;
    const RoomShell& shell_;
    std::vector<float> heights_;
    Points rim_;
};

Material repeating(const Path& texture, const MapSettings& settings, const Assets& assets) {
    return {.texture = texture.empty() ? nullptr : assets.image(texture).value_or(placeholderImage()),
            .sampling = {.nearest = settings.filter == Filter::Nearest}};
}

void addSurface(Prefab& prefab, Geometry geometry, Material material) {
    prefab.lighting = Lighting::Surface;
    if (!geometry.indices.empty()) {
        prefab.surfaceBounds.add(geometry.bounds);
        prefab.surfaces.push_back({std::make_shared<const Geometry>(std::move(geometry)), std::move(material)});
    }
}

} // namespace

Prefab prefabOf(const Room& room, const RoomShell& shell, const MapSettings& settings, const Assets& assets) {
    Prefab prefab;
    RoomBuilder builder(room, shell);
    for (auto& [texture, geometry] : builder.byTexture) {
        addSurface(prefab, std::move(geometry), repeating(texture, settings, assets));
    }
    return prefab;
}

Prefab frameOf(const Portal& portal, const MapSettings& settings, const Assets& assets) {
    const float length = glm::distance(portal.from, portal.to);
    if (portal.frameWidth == 0 || length == 0 || portal.top <= portal.bottom) {
        return {};
    }
    const vec3 along = onLevel(portal.to - portal.from) / length;
    const mat3 axes(along, {0, 1, 0}, {-along.z, 0, along.x});
    const Geometry& box = *shapeGeometry(Shape::Box);
    Geometry geometry;
    const auto addBar = [&](vec2 low, vec2 high) {
        for (const std::uint32_t index : box.indices) {
            geometry.indices.push_back(static_cast<std::uint32_t>(geometry.vertices.size()) + index);
        }
        for (const Vertex& corner : box.vertices) {
            const vec3 own(glm::mix(low, high, vec2(corner.position) + 0.5F),
                           corner.position.z * portal.frameDepth);
            geometry.add({onLevel(portal.from) + axes * own, axes * corner.normal,
                          acrossFace(own, corner.normal), portal.frameColor});
        }
    };
    // It laps over the wall's edge, which would flicker in the plane of its inner faces.
    const float lap = std::min({0.005F, length / 4, (portal.top - portal.bottom) / 4});
    const float width = portal.frameWidth;
    const float foot = portal.bottom + (portal.hasSill ? lap : 0);
    addBar({-width, foot}, {lap, portal.top - lap});
    addBar({length - lap, foot}, {length + width, portal.top - lap});
    addBar({-width, portal.top - lap}, {length + width, portal.top + width});
    if (portal.hasSill) {
        addBar({-width, portal.bottom - width}, {length + width, foot});
    }
    Prefab prefab;
    addSurface(prefab, std::move(geometry), repeating(portal.frameTexture, settings, assets));
    return prefab;
}

Prefab liningOf(const Hatch& hatch) {
    const Points outline = tidiedFootprint(hatch.points);
    Geometry geometry;
    for (size_t i = 0; outline.size() > 2 && hatch.top > hatch.bottom && i < outline.size(); ++i) {
        const vec2 next = outline[(i + 1) % outline.size()];
        const vec2 along = glm::normalize(next - outline[i]);
        for (const std::uint32_t index : {0, 1, 2, 0, 2, 3}) {
            geometry.indices.push_back(static_cast<std::uint32_t>(geometry.vertices.size()) + index);
        }
        for (const vec3 corner : Portal{outline[i], next, hatch.bottom, hatch.top}.corners()) {
            geometry.add({corner, {-along.y, 0, along.x}, {}, hatch.color});
        }
    }
    Prefab prefab;
    addSurface(prefab, std::move(geometry), {});
    return prefab;
}

} // namespace tarn
