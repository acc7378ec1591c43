#include "viewport/render/DrawItems.h"

#include "model/scene/Stacking.h"
#include "viewport/render/SpriteShadows.h"

namespace tarn {
namespace {

DrawItem::Pass passOf(const SceneObject& object, const Surface& surface, const Layer& layer) {
    using enum DrawItem::Pass;
    if (layer.opacity < 1) {
        return Blended;
    }
    if (object.reflective) {
        return Mirror;
    }
    if (object.transparent || surface.material.alpha == AlphaMode::Blend) {
        return Blended;
    }
    const vec3 size = surface.geometry->bounds.size();
    return size.x * size.y * size.z == 0 ? Flat : Solid;
}

/// Whether any of a box's reflection may fall where the water's mask is painted.
bool mayShowIn(const Layer& water, const MapSettings& settings, const Sight& sight, const Box& box) {
    if (!water.mask || water.waterline || sight.isPerspective()) {
        return true;
    }
    const vec3 eye = sight.towardsEye(vec3(0));
    const vec2 slide = groundOf(eye) / -eye.y;
    const vec2 fromLow = slide * (box.min.y - water.elevation);
    const vec2 fromHigh = slide * (box.max.y - water.elevation);
    const vec2 perMetre = vec2(water.mask->size()) / maskExtent(water, settings);
    const auto texel = [&](vec2 ground) {
        return ivec2(glm::clamp((ground - water.origin) * perMetre, -2.0F, 1e6F));
    };
    const vec2 pushed(water.ripple, 0);
    const ivec2 first = texel(groundOf(box.min) + glm::min(fromLow, fromHigh) - pushed);
    const ivec2 last = texel(groundOf(box.max) + glm::max(fromLow, fromHigh) + pushed);
    return water.mask->mayBePainted(PixelRect::between(first, last).grown(2));
}

} // namespace

std::vector<DrawItem> itemsInView(const Scene& scene, const View& view) {
    if (view.flat && view.flat->kind == LayerKind::Shadow) {
        return shadowsInView(scene, view);
    }
    const Map& map = scene.map();
    const Sight& sight = view.sight;
    const std::optional<vec3> eye = sight.eye();
    const int ownLayer = view.flat ? scene.layerIndex(view.flat->id) : -1;
    const bool takesLayersBefore = view.flat && view.flat->waterline;
    const auto maySee = [&](const Box& box) { return sight.maySee(box); };
    const auto shows = [&](const Box& box) {
        return maySee(box) && (!view.flat || mayShowIn(*view.flat, map.settings, sight, box));
    };

    std::vector<DrawItem> items;
    scene.objects().forEachPassing(maySee, [&](const SceneObject& object) {
        const int index = scene.layerIndex(object.layer);
        const Layer& layer = map.layers[index];
        if ((takesLayersBefore ? index >= ownLayer : index <= ownLayer) || layer.opacity <= 0 ||
            (view.level > 0 && !object.reflected)) {
            return;
        }
        for (const Surface& surface : object.prefab->surfaces) {
            if (const Box box = surface.geometry->bounds.transformed(object.world * surface.local);
                shows(box)) {
                items.push_back({&object,
                                 &surface,
                                 nullptr,
                                 {},
                                 passOf(object, surface, layer),
                                 index,
                                 sight.depth(box.centre()),
                                 box});
            }
        }
        for (const SpritePart& sprite : object.prefab->sprites) {
            const SpriteQuad quad = placeSprite(sprite, object.world, eye);
            if (const Box box = quad.bounds(); shows(box)) {
                items.push_back({&object, nullptr, &sprite, quad, DrawItem::Pass::Blended, index,
                                 stackingDepth(sight, quad, object.origin()), box});
            }
        }
    });
    return items;
}

} // namespace tarn
