#include "model/scene/Picking.h"

#include "model/scene/Stacking.h"

namespace tarn {
namespace {

constexpr float leastAlpha = 0.03F;

struct Candidate {
    Hit hit;
    float distance = infinity;
    float depth = 0; ///< As the 2D camera sorts it.
};

float alphaAt(const Material& material, vec2 uv) {
    if (!material.texture) {
        return material.color.a;
    }
    const ivec2 size = material.texture->size;
    return material.color.a *
           material.texture->at(glm::clamp(ivec2(glm::fract(uv) * vec2(size)), ivec2(0), size - 1)).rgba().a;
}

void trySurface(const SceneObject& object, const Surface& surface, const Ray& ray, Candidate& best) {
    const mat4 world = object.world * surface.local;
    const Geometry& geometry = *surface.geometry;
    if (!ray.meets(geometry.bounds.transformed(world))) {
        return;
    }
    const Material& material = surface.material;
    const bool blends = object.transparent || material.alpha == AlphaMode::Blend;
    const float threshold = object.reflective || object.refractive ? 0
                            : material.alpha == AlphaMode::Cutout  ? material.cutoff
                            : blends                               ? leastAlpha
                                                                   : 0;
    const float winding = glm::determinant(mat3(world)) < 0 ? -1 : 1;
    std::vector<vec3> points;
    points.reserve(geometry.vertices.size());
    for (const Vertex& vertex : geometry.vertices) {
        points.push_back(transformPoint(world, vertex.position));
    }
    for (size_t i = 0; i < geometry.indices.size(); i += 3) {
        const auto corners = std::span(geometry.indices).subspan(i, 3);
        const vec3 first = points[corners[1]] - points[corners[0]];
        const vec3 second = points[corners[2]] - points[corners[0]];
        const std::optional<vec3> at = ray.crossing(points[corners[0]], first, second);
        if (!at || at->x + at->y > 1 || at->z >= best.distance) {
            continue;
        }
        const vec3 normal = glm::normalize(glm::cross(first, second)) * winding;
        const bool front = glm::dot(normal, ray.direction) < 0;
        const vec2 uv = geometry.vertices[corners[0]].uv * (1 - at->x - at->y) +
                        geometry.vertices[corners[1]].uv * at->x + geometry.vertices[corners[2]].uv * at->y;
        if ((front || material.doubleSided) && alphaAt(material, uv) >= threshold) {
            const vec3 point = points[corners[0]] + first * at->x + second * at->y;
            best = {{&object, point, front ? normal : -normal}, at->z};
        }
    }
}

void trySprite(const SceneObject& object, const SpritePart& sprite, const Sight& sight, const Ray& ray,
               Candidate& best) {
    const SpriteQuad quad = placeSprite(sprite, object.world, sight.eye());
    const std::optional<vec3> at = ray.crossing(quad.topLeft, quad.right, quad.down);
    if (!at || at->x >= 1 || at->y >= 1 || at->z > best.distance) {
        return;
    }
    const PixelRect& texels = sprite.still().texels;
    const ivec2 texel = texels.start() + glm::min(ivec2(vec2(*at) * vec2(texels.size())), texels.size() - 1);
    if (sprite.still().image->at(texel).rgba().a >= leastAlpha) {
        best = {{&object, ray.at(at->z), -ray.direction}, at->z, stackingDepth(sight, quad, object.origin())};
    }
}

std::vector<Hit> hitsOf(const std::vector<Candidate>& candidates) {
    std::vector<Hit> hits(candidates.size());
    std::ranges::transform(candidates, hits.begin(), &Candidate::hit);
    return hits;
}

} // namespace

std::vector<Hit> meshesAlong(const Scene& scene, const Ray& ray) {
    std::vector<Candidate> found;
    scene.objects().forEachPassing([&](const Box& bounds) { return ray.meets(bounds); },
                                   [&](const SceneObject& object) {
                                       Candidate best;
                                       for (const Surface& surface : object.prefab->surfaces) {
                                           trySurface(object, surface, ray, best);
                                       }
                                       if (best.hit.object) {
                                           found.push_back(best);
                                       }
                                   });
    std::ranges::sort(found, {}, &Candidate::distance);
    return hitsOf(found);
}

std::vector<Hit> objectsAt(const Scene& scene, const Sight& sight, vec2 pixel) {
    const Ray seen = sight.rayThrough(pixel);
    std::vector<Candidate> found;
    const auto crosses = [&](const Box& bounds) { return seen.meets(bounds); };
    scene.forEachSeen(sight, crosses, [&](const SceneObject& object, vec3 shift) {
        const Ray ray{seen.origin - shift, seen.direction};
        Candidate best;
        for (const Surface& surface : object.prefab->surfaces) {
            trySurface(object, surface, ray, best);
        }
        best.depth = sight.depth(best.hit.point);
        for (const SpritePart& sprite : object.prefab->sprites) {
            trySprite(object, sprite, sight, ray, best);
        }
        if (best.hit.object) {
            best.depth -= shift.z;
            found.push_back(best);
        }
    });
    // Millimetres, so that rounding does not decide between things in one plane.
    std::ranges::sort(found, {}, [&](const Candidate& candidate) {
        const auto [layer, order] = scene.placeInFile(*candidate.hit.object);
        const int group = scene.look(layer).sortedIn;
        const bool byFile = group < 0 && scene.map().layers[layer].sort == LayerSort::File;
        return sight.isPerspective()
                   ? std::tuple(0, std::round(candidate.distance * 1000), -layer, -order)
                   : std::tuple(group < 0 ? -layer : -group, byFile ? 0 : std::round(candidate.depth * 1000),
                                -layer, -order);
    });
    return hitsOf(found);
}

std::vector<const SceneObject*> objectsIn(const Scene& scene, const Sight& sight, const PixelRect& rect) {
    const Sight narrow = sight.narrowedTo(rect);
    std::vector<const SceneObject*> result;
    if (narrow.rect().empty()) {
        return result;
    }
    const auto maySee = [&](const Box& bounds) { return narrow.maySee(bounds); };
    scene.forEachSeen(sight, maySee, [&](const SceneObject& object, vec3 shift) {
        const Prefab& prefab = *object.prefab;
        const auto meets = [&](const SpritePart& sprite) {
            return maySee(placeSprite(sprite, object.world, sight.eye()).bounds().movedBy(shift));
        };
        // A box that is drawn inside a large trigger is not meant for it.
        const auto isInside = [&](vec2 point) {
            return maySee(Box::around(transformPoint(object.world, onLevel(point)) + shift, 0));
        };
        // So with a room.
        const bool isWithin =
            std::ranges::all_of(object.bounds.corners(), [&](vec3 corner) { return maySee({corner, corner}); });
        if (object.shell ? isWithin
            : object.source->marker()
                ? std::ranges::any_of(outlineOf(*object.source->marker()), isInside)
                : prefab.drawsNothing() || std::ranges::any_of(prefab.sprites, meets) ||
                      !narrow.shiftedBy(shift).cover(prefab.surfaceBounds, object.world).empty()) {
            result.push_back(&object);
        }
    });
    return result;
}

} // namespace tarn
