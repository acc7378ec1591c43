#include "viewport/render/Batcher.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <bit>

namespace tarn {

Batcher::Batcher(const Scene& scene, FramePlan& plan, int view, Shade& shade)
    : scene_(scene), plan_(plan), shade_(shade), view_(plan.views[view]), steps_(plan.steps[view]),
      flatViews_(scene.map().layers.size(), -1), ambient_(scene.map().settings.ambient.rgb()),
      isShadow_(view_.flat && view_.flat->kind == LayerKind::Shadow),
      lightsPixels_(!isShadow_ && !scene.lights().empty()) {
    for (int index = view + 1; index < std::ssize(plan.views); ++index) {
        if (const View& child = plan.views[index]; child.parent == view && child.flat) {
            flatViews_[scene.layerIndex(child.flat->id)] = index;
        } else if (child.parent == view) {
            mirrorViews_[child.mirror] = index;
        }
    }
}

Blend Batcher::blendOf(int layer) const {
    // A layer that is drawn apart has its mode where it joins the picture.
    return isShadow_ || layer == apart_ ? Blend::Normal : scene_.look(layer).blend;
}

MeshStyle Batcher::styleOf(const DrawItem& item, Depth depth) const {
    const SceneObject& object = *item.object;
    const Material& material = item.surface->material;
    MeshStyle style{
        .geometry = item.geometry().get(),
        .texture = material.texture.get(),
        .sampling = material.sampling,
        .shading = object.shading,
        .lightSlots =
            object.lightShares.empty() ? 0 : static_cast<int>(std::bit_ceil(object.lightShares.size())),
        .shadowed = std::ranges::any_of(
            object.lightShares, [&](const LightShare& share) { return plan_.shadowed.contains(share.light); }),
        .flipped = glm::determinant(mat3(object.world)) * glm::determinant(mat3(item.surface->local)) < 0,
        .doubleSided = material.doubleSided,
        .opacity = scene_.look(item.layer).opacity * scene_.look(item.layer).tint.a,
        .blend = blendOf(item.layer),
        .depth = depth};
    if (&object == view_.mirror) { // Its frame may show in it, but its glass must not block the view.
        style.cutoff = 0.5F;
    } else if (object.reflective) {
        style.mirroring = mirrorViews_.contains(&object) ? Mirroring::Live : Mirroring::Fallback;
        const bool isMapped =
            object.source->entity()->tarnish || !scene_.map().settings.mirrorFallbackTexture.empty();
        style.object = isMapped ? &object : nullptr;
    } else if (refracts(object, *item.surface)) {
        style.refracts = true;
        style.object = &object;
    } else if (material.alpha == AlphaMode::Cutout) {
        style.cutoff = material.cutoff;
    }
    style.usesAlpha =
        !object.reflective && !style.refracts && (object.transparent || material.alpha == AlphaMode::Blend);
    if (!style.usesAlpha &&
        depth.use == DepthUse::Test) { // Faded only by its layer, it still hides its far side.
        style.depth.use = DepthUse::Write;
    }
    return style;
}

void Batcher::add(const DrawItem& item, Depth depth) {
    if (item.cutout) {
        addSprite(*item.object, item.layer, {item.cutout, item.quad}, item.color, depth);
    } else {
        addMesh(item, styleOf(item, depth));
    }
}

void Batcher::addMesh(const DrawItem& item, const MeshStyle& style) {
    if (style.mirroring == Mirroring::Live) {
        show(mirrorViews_.at(item.object));
    } else if (style.refracts) {
        keepWhatIsBehind(*item.object);
    }
    auto* last = steps_.empty() ? nullptr : std::get_if<DrawMeshes>(&steps_.back());
    if (last && last->style == style && !style.refracts) {
        ++last->count;

    } else {
        steps_.emplace_back(
            DrawMeshes{style, item.surface, &item.geometry(), static_cast<int>(plan_.meshes.size()), 1});
    }
    const vec3 shift = scene_.parallaxShift(item.layer, view_.sight);
    mat4 world = item.object->world * item.surface->local;
    world[3] += vec4(shift, 0);
    MeshInstance instance{
        glm::transpose(world), item.surface->material.color * vec4(vec3(scene_.look(item.layer).tint), 1), {}};
    std::ranges::transform(item.object->lightShares, instance.lights.begin(), [&](const LightShare& share) {
        const auto index = style.shadowed ? plan_.lights.indices.find(share.light) : plan_.lights.indices.end();
        const glm::uvec3 place = style.shadowed
                                     ? glm::uvec3(index == plan_.lights.indices.end() ? 0 : index->second)
                                     : glm::floatBitsToUint(share.light->position + shift);
        return glm::uvec4(place, glm::packF3x9_E1x5(share.color));
    });
    plan_.meshes.push_back(instance);
}

void Batcher::keepWhatIsBehind(const SceneObject& object) {
    if (const auto* last = steps_.empty() ? nullptr : std::get_if<DrawMeshes>(&steps_.back());
        last && last->style.refracts && last->style.object == &object) {
        return;
    }
    // Those since the depth was last cleared, or brought up to date.
    std::vector<Step> stamps;
    for (auto step = steps_.rbegin(); step != steps_.rend() && !std::holds_alternative<ClearDepth>(*step) &&
                                      !std::holds_alternative<KeepBehind>(*step);
         ++step) {
        if (const auto* sprites = std::get_if<DrawSprites>(&*step);
            sprites && sprites->style.depth.use == DepthUse::Test && !sprites->style.effect) {
            stamps.emplace_back(StampDepth{*sprites});
        }
    }
    steps_.insert(steps_.end(), stamps.begin(), stamps.end());
    // Bent rays land beside it too.
    const Sight sight =
        view_.sight.shiftedBy(scene_.parallaxShift(scene_.layerIndex(object.layer), view_.sight));
    const PixelRect own = sight.cover(object.prefab->surfaceBounds, object.world);
    steps_.emplace_back(
        KeepBehind{own.grown(std::max(own.width, own.height) / 2 + 16).intersected(sight.rect())});
}

vec3 Batcher::lightOnSprite(const SceneObject& object, const SpriteQuad& quad) const {
    if (plan_.shadowed.empty() || object.lightsInReach == 0 || isShadow_) {
        return object.spriteLight;
    }
    // Above its pivot, so that the answer is the same however a billboard turns.
    const vec3 middle = onLevel(groundOf(quad.pivot), quad.bounds().centre().y);
    std::vector<LightReach> reaching = scene_.lightsReaching(object.origin());
    reaching.resize(std::min<size_t>(reaching.size(), scene_.lightBudgetOf(object)));
    vec3 sum(0);
    for (const LightReach& reach : reaching) {
        sum += shade_.isBlocked(scene_, *reach.light, middle) ? vec3(0) : reach.light->color * reach.falloff;
    }
    return sum;
}

void Batcher::addSprite(const SceneObject& object, int layer, const PlacedPicture& picture, vec4 color,
                        Depth depth) {
    const int effect = effectIn(scene_, view_, layer);
    const bool takesLights = &object != &groundObject() || scene_.map().layers[layer].takesLights;
    const SpriteStyle style{object.shading == Shading::Surface && lightsPixels_ && takesLights, depth,
                            blendOf(layer), effect < 0 ? nullptr : &scene_.map().layers[effect]};
    auto* last = steps_.empty() ? nullptr : std::get_if<DrawSprites>(&steps_.back());
    if (last && last->style == style) {
        ++last->count;
    } else {
        steps_.emplace_back(DrawSprites{style, static_cast<int>(plan_.sprites.size()), 1});
    }
    const LayerLook& look = scene_.look(layer);
    plan_.sprites.push_back({picture.cutout, picture.quad, color * look.tint * vec4(1, 1, 1, look.opacity),
                             object.shading == Shading::Unlit || style.surfaceLit
                                 ? vec3(1)
                                 : ambient_ + lightOnSprite(object, picture.quad)});
}

void Batcher::addGround(int layer, const std::vector<PlacedPicture>& pictures, Depth depth) {
    for (const PlacedPicture& picture : pictures) {
        addSprite(groundObject(), layer, picture, vec4(1), depth);
    }
}

void Batcher::addFlatLayer(int layer, Depth depth) {
    if (showsFlatLayer(layer)) {
        show(flatViews_[layer]);
        const Layer& flat = scene_.map().layers[layer];
        steps_.emplace_back(
            DrawFlatLayer{&flat, flatLayerInSight(flat, scene_.map().settings, view_.sight), depth});
    }
}

void Batcher::beginImage(int layer) {
    steps_.emplace_back(BeginImage());
    apart_ = layer;
    shown_ = -1;
}

void Batcher::joinImage(int layer) {
    steps_.emplace_back(JoinImage{&scene_.map().layers[layer]});
    shown_ = -1;
}

void Batcher::show(int child) {
    if (std::exchange(shown_, child) != child) {
        steps_.emplace_back(DrawView{child});
    }
}

} // namespace tarn
