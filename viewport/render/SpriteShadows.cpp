#include "viewport/render/SpriteShadows.h"

namespace tarn {
namespace {

/// In metres for each metre of height. A low light would throw shadows without end.
constexpr float longestCast = 2;

struct Cast {
    vec2 offset;
    float strength;
};

std::vector<Cast> castsOf(const Scene& scene, const Layer& layer, const SceneObject& object) {
    if (layer.shadowSource == ShadowSource::Sun) {
        return {{layer.shadowOffset, 1}};
    }
    std::vector<LightReach> reaching = scene.lightsReaching(object.origin());
    reaching.resize(std::min<size_t>(reaching.size(), scene.lightBudgetOf(object)));
    std::vector<Cast> casts;
    for (const LightReach& reach : reaching) {
        const SceneLight& light = *reach.light;
        const vec2 away = groundOf(object.origin() - light.position);
        const float height = light.position.y - layer.elevation;
        if (light.shadows && light.owner != &object && height > 0) {
            const float brightest = std::max({light.color.r, light.color.g, light.color.b});
            casts.push_back({away / std::max(height, glm::length(away) / longestCast),
                             std::min(brightest, 1.0F) * reach.falloff});
        }
    }
    return casts;
}

SpriteQuad leaning(SpriteQuad quad, vec2 offset, float elevation) {
    const vec3 perMetre(offset.x, 0, offset.y);
    quad.topLeft += perMetre * (quad.topLeft.y - elevation);
    quad.right += perMetre * quad.right.y;
    quad.down += perMetre * quad.down.y;
    return quad;
}

} // namespace

std::vector<DrawItem> shadowsInView(const Scene& scene, const View& view) {
    const Layer& layer = *view.flat;
    const vec2 most =
        layer.shadowSource == ShadowSource::Sun ? glm::abs(layer.shadowOffset) : vec2(longestCast);
    const auto mayFallInSight = [&](const Box& box) {
        const vec3 reach = vec3(most.x, 0, most.y) * std::max(box.max.y - layer.elevation, 0.0F);
        return view.sight.maySee({box.min - reach, box.max + reach});
    };
    std::vector<DrawItem> items;
    scene.objects().forEachPassing(mayFallInSight, [&](const SceneObject& object) {
        const int index = scene.layerIndex(object.layer);
        if (index < scene.layerIndex(layer.id) || !object.castsShadow || object.prefab->sprites.empty()) {
            return;
        }
        for (const Cast& cast : castsOf(scene, layer, object)) {
            for (const SpritePart& sprite : object.prefab->sprites) {
                const SpriteQuad quad =
                    leaning(placeSprite(sprite, object.world, view.sight.eye()), cast.offset, layer.elevation);
                if (view.sight.maySee(quad.bounds())) {
                    items.push_back({&object, nullptr, &sprite, quad, DrawItem::Pass::Blended, index, 0,
                                     quad.bounds(), cast.strength});
                }
            }
        }
    });
    return items;
}

} // namespace tarn
