#include "viewport/render/SpriteShadows.h"

#include <algorithm>

namespace tarn {
namespace {

/// In metres for each metre of height. A low light would throw shadows without end.
constexpr float longestCast = 2;

struct Cast {
    const SceneLight* light; ///< Null for the sun.
    float strength;
};

std::vector<Cast> castsOf(const Scene& scene, const Layer& layer, const SceneObject& object, vec3 foot) {
    if (layer.shadowSource == ShadowSource::Sun) {
        return {{nullptr, 1}};
    }
    std::vector<LightReach> reaching = scene.lightsReaching(foot);
    reaching.resize(std::min<size_t>(reaching.size(), scene.lightBudgetOf(object)));
    std::vector<Cast> casts;
    for (const LightReach& reach : reaching) {
        if (const SceneLight& light = *reach.light;
            light.shadows && light.owner != &object && light.position.y > layer.elevation) {
            casts.push_back({&light, std::min(std::max({light.color.r, light.color.g, light.color.b}), 1.0F) *
                                         reach.falloff});
        }
    }
    return casts;
}

vec2 offsetAt(const Layer& layer, const Cast& cast, vec3 foot) {
    if (!cast.light) {
        return layer.shadowOffset;
    }
    const vec2 away = groundOf(foot - cast.light->position);
    return away / std::max(cast.light->position.y - layer.elevation, glm::length(away) / longestCast);
}

/// An entity's shadow falls one way, from its foot. With no foot each corner goes its own way, so that the
/// tiles of one tree stay joined.
SpriteQuad leaning(const SpriteQuad& quad, const Layer& layer, const Cast& cast,
                   const std::optional<vec3>& foot) {
    std::array<vec3, 4> corners = quad.corners();
    for (vec3& corner : corners) {
        corner += onLevel(offsetAt(layer, cast, foot.value_or(corner))) * (corner.y - layer.elevation);
    }
    const auto [topLeft, bottomLeft, bottomRight, topRight] = corners;
    return {quad.pivot, topLeft, topRight - topLeft, bottomLeft - topLeft,
            (bottomRight - bottomLeft) - (topRight - topLeft)};
}

} // namespace

std::vector<DrawItem> shadowsInView(const Scene& scene, const View& view, double seconds,
                                    PictureFinder& pictures) {
    const Layer& layer = *view.flat;
    const vec2 most =
        layer.shadowSource == ShadowSource::Sun ? glm::abs(layer.shadowOffset) : vec2(longestCast);
    const auto mayFallInSight = [&](const Box& box) {
        const vec3 reach = onLevel(most) * std::max(box.max.y - layer.elevation, 0.0F);
        return view.sight.maySee({box.min - reach, box.max + reach});
    };
    std::vector<DrawItem> items;
    const auto add = [&](const SceneObject& object, int index, const Cutout& cutout, const SpriteQuad& quad,
                         float alpha) {
        if (!cutout.texels.empty() && view.sight.maySee(quad.bounds())) {
            items.push_back({&object,
                             nullptr,
                             &cutout,
                             quad,
                             DrawItem::Pass::Blended,
                             index,
                             0,
                             quad.bounds(),
                             {1, 1, 1, alpha}});
        }
    };
    scene.forEachSeen(view.sight, mayFallInSight, [&](const SceneObject& object, vec3 shift) {
        const int index = scene.layerIndex(object.layer);
        if (!takesLayer(scene, view, index) || !object.castsShadow || object.prefab->sprites.empty()) {
            return;
        }
        for (const Cast& cast : castsOf(scene, layer, object, object.origin())) {
            for (const SpritePart& sprite : object.prefab->sprites) {
                const Cutout& cutout = sprite.flipbook.at(seconds).trimmed;
                SpriteQuad quad = leaning(placeSprite(sprite, cutout, object.world, view.sight.eye()), layer,
                                          cast, object.origin());
                quad.topLeft += shift;
                add(object, index, cutout, quad, sprite.color.a * cast.strength);
            }
        }
    });
    for (int index = 0; index < std::ssize(scene.map().layers); ++index) {
        if (!takesLayer(scene, view, index)) {
            continue;
        }
        for (const auto& [cutout, quad] :
             pictures.find(scene, {index, &view.sight, mayFallInSight, seconds, false, false}).standing) {
            for (const Cast& cast : castsOf(scene, layer, groundObject(), quad.pivot)) {
                add(groundObject(), index, *cutout, leaning(quad, layer, cast, std::nullopt), cast.strength);
            }
        }
    }
    return items;
}

} // namespace tarn
