#include "viewport/render/DrawItems.h"

#include "model/scene/Stacking.h"
#include "viewport/render/SpriteShadows.h"

namespace tarn {
namespace {

DrawItem::Pass passOf(const SceneObject& object, const Surface& surface, const LayerLook& layer) {
    using enum DrawItem::Pass;
    if (layer.opacity * layer.tint.a < 1 || layer.blend != Blend::Normal) {
        return Blended;
    }
    if (object.reflective) {
        return Mirror;
    }
    if (refracts(object, surface) || object.transparent || surface.material.alpha == AlphaMode::Blend) {
        return Blended;
    }
    const vec3 size = surface.geometry->bounds.size();
    return size.x * size.y * size.z == 0 && !object.shell ? Flat : Solid;
}

/// Whether any of a box's reflection may fall where the water's mask is painted.
bool mayShowIn(const Layer& water, const MapSettings& settings, const Sight& sight, const Box& box) {
    // A composite may read the image anywhere.
    if (!water.mask || water.waterline || sight.isPerspective() || !water.composite.empty()) {
        return true;
    }
    const vec3 eye = sight.towardsEye(vec3(0));
    const vec2 slide = groundOf(eye) / -eye.y;
    const vec2 fromLow = slide * (box.min.y - water.elevation);
    const vec2 fromHigh = slide * (box.max.y - water.elevation);
    const vec2 perMetre = vec2(water.mask->size()) / maskExtent(water, settings);
    const auto texel = [&](vec2 ground) {
        return ivec2(glm::floor(glm::clamp((ground - water.origin) * perMetre, -4.0F, 1e6F)));
    };
    const vec2 pushed = vec2(water.ripple, 0) + sight.metresPerPixel(vec3(0));
    const ivec2 first = texel(groundOf(box.min) + glm::min(fromLow, fromHigh) - pushed);
    const ivec2 last = texel(groundOf(box.max) + glm::max(fromLow, fromHigh) + pushed);
    return water.mask->isPaintedIn(PixelRect::between(first - 1, last + 2));
}

} // namespace

const SceneObject& groundObject() {
    static const SceneObject object{.order = std::numeric_limits<std::int64_t>::min(),
                                    .shading = Shading::Surface};
    return object;
}

bool refracts(const SceneObject& object, const Surface& surface) {
    const Material& material = surface.material;
    return object.refractive &&
           (material.color.a < 1 || material.texture || material.alpha == AlphaMode::Blend);
}

bool takesLayer(const Scene& scene, const View& view, int layer) {
    const LayerLook& look = scene.look(layer);
    const int own = view.flat ? scene.layerIndex(view.flat->id) : -1;
    const bool takesThoseBefore = view.flat && view.flat->kind == LayerKind::Reflection && view.flat->waterline;
    return look.shown && look.opacity > 0 && (takesThoseBefore ? look.end <= own : layer > own);
}

int effectIn(const Scene& scene, const View& view, int layer) {
    const int own = view.flat ? scene.layerIndex(view.flat->id) : -1;
    if (view.flat && view.flat->kind == LayerKind::Shadow) {
        return -1;
    }
    return view.flat && scene.look(own).effectFrom == own ? own : scene.look(layer).effectFrom;
}

ViewContents contentsOf(const Scene& scene, const View& view, double seconds, PictureFinder& pictures) {
    const Map& map = scene.map();
    ViewContents contents{{}, std::vector<std::vector<PlacedPicture>>(map.layers.size())};
    if (view.flat && view.flat->kind == LayerKind::Shadow) {
        contents.items = shadowsInView(scene, view, seconds, pictures);
        return contents;
    }
    const Sight& sight = view.sight;
    const std::optional<vec3> eye = sight.eye();
    const auto maySee = [&](const Box& box) { return sight.maySee(box); };
    const bool staysInBounds = std::ranges::all_of(map.layers, &Path::empty, &Layer::effectVertex);
    const auto shows = [&](const Box& box) {
        return maySee(box) && (!view.flat || !staysInBounds || mayShowIn(*view.flat, map.settings, sight, box));
    };
    const auto addSprite = [&](const SceneObject& object, int layer, const Cutout& cutout,
                               const SpriteQuad& quad, vec4 color) {
        if (const Box box = quad.bounds(); !cutout.texels.empty() && shows(box)) {
            contents.items.push_back({&object, nullptr, &cutout, quad, DrawItem::Pass::Blended, layer,
                                      stackingDepth(sight, quad, object.origin()), box, color});
        }
    };
    const auto addObject = [&](const SceneObject& object, vec3 shift) {
        const int layer = scene.layerIndex(object.layer);
        if (!takesLayer(scene, view, layer) || (view.level > 0 && !object.reflected)) {
            return;
        }
        for (const Surface& surface : object.prefab->surfaces) {
            if (const Box box =
                    surface.geometry->bounds.transformed(object.world * surface.local).movedBy(shift);
                shows(box)) {
                contents.items.push_back({&object,
                                          &surface,
                                          nullptr,
                                          {},
                                          passOf(object, surface, scene.look(layer)),
                                          layer,
                                          sight.depth(box.centre()),
                                          box});
            }
        }
        for (const SpritePart& sprite : object.prefab->sprites) {
            const Picture& picture = sprite.flipbook.at(seconds);
            const Cutout& cutout = effectIn(scene, view, layer) < 0 ? picture.trimmed : picture.whole;
            SpriteQuad quad = placeSprite(sprite, cutout, object.world, eye);
            quad.topLeft += shift;
            addSprite(object, layer, cutout, quad, sprite.color);
        }
    };
    if (view.reach.isOpen()) {
        scene.forEachSeen(sight, maySee, addObject);
    } else {
        for (const SceneObject* object : view.reach.objects(scene)) {
            addObject(*object, vec3(0));
        }
    }
    const bool seesGround =
        !sight.clipPlane() || sight.clipPlane()->reach({{-1e9F, 0, -1e9F}, {1e9F, 0, 1e9F}}) >= 0;
    for (int layer = 0; layer < std::ssize(map.layers); ++layer) {
        if (takesLayer(scene, view, layer)) {
            LayerPictures found = pictures.find(
                scene, {layer, &sight, maySee, seconds, effectIn(scene, view, layer) >= 0, seesGround});
            contents.ground[layer] = std::move(found.flat);
            for (const auto& [cutout, quad] : found.standing) {
                addSprite(groundObject(), layer, *cutout, quad, vec4(1));
            }
        }
    }
    return contents;
}

} // namespace tarn
