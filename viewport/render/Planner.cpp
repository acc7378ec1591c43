#include "viewport/render/Planner.h"

#include "viewport/render/DrawItems.h"
#include "viewport/render/Ties.h"

#include <glm/gtc/packing.hpp>

#include <bit>
#include <numeric>
#include <utility>

namespace tarn {
namespace {

using Pass = DrawItem::Pass;
using Items = std::vector<const DrawItem*>;

/// Sorts on copied keys, and keeps the order of equals.
template <class Key>
void sortBy(Items& items, const Key& keyOf) {
    std::vector<std::pair<decltype(keyOf(*items.front())), const DrawItem*>> keyed;
    keyed.reserve(items.size());
    for (const DrawItem* item : items) {
        keyed.emplace_back(keyOf(*item), item);
    }
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, items.begin(), [](const auto& entry) { return entry.second; });
}

class ViewPlanner {
public:
    ViewPlanner(const Scene& scene, FramePlan& plan, int index)
        : map_(scene.map()), plan_(plan), view_(plan.views[index]), steps_(plan.steps[index]),
          items_(itemsInView(scene, view_)), layers_(map_.layers.size()), flatViews_(map_.layers.size(), -1) {
        for (const DrawItem& item : items_) {
            layers_[item.layer].push_back(&item);
        }
        for (int child = index + 1; child < std::ssize(plan.views); ++child) {
            if (const View& view = plan.views[child]; view.parent == index && view.flat) {
                flatViews_[scene.layerIndex(view.flat->id)] = child;
            } else if (view.parent == index) {
                mirrorViews_[view.mirror] = child;
            }
        }
    }

    /// The 2D camera paints layer over layer.
    void planLayerByLayer() {
        for (int layer = 0; layer < std::ssize(layers_); ++layer) {
            Items& items = layers_[layer];
            if (map_.layers[layer].sort == LayerSort::File) {
                addInFileOrder(items);
            } else if (needsDepth(items)) {
                steps_.emplace_back(ClearDepth{view_.sight.rect()});
                addAsOne(items, true);
            } else {
                addAsOne(items, false);
            }
            addFlatLayer(layer, {DepthUse::Ignore});
        }
    }

    void planInDepth() {
        steps_.emplace_back(ClearDepth{view_.sight.rect()});
        for (const DrawItem& item : items_) {
            if (item.pass == Pass::Flat) {
                ranks_.add(item.bounds, item.layer);
            }
        }
        Items blended;
        // Top layer first, since it tends to hide the ground.
        for (int layer = static_cast<int>(layers_.size()) - 1; layer >= 0; --layer) {
            addOpaque(layers_[layer], blended, DepthUse::Write);
        }
        sortFarToNear(blended);
        std::vector<int> flats;
        for (int layer = 0; layer < std::ssize(layers_); ++layer) {
            if (flatViews_[layer] >= 0) {
                flats.push_back(layer);
            }
        }
        std::ranges::stable_sort(flats, {}, [&](int layer) { return map_.layers[layer].elevation; });
        const auto addBlended = [&](const DrawItem* item) { add(*item, DepthUse::Test); };
        for (const int flat : flats) {
            const vec3 level(map_.layers[flat].elevation);
            const auto above = std::ranges::stable_partition(blended, [&](const DrawItem* item) {
                return item->bounds.max.y < level.y + (item->layer < flat ? planeThickness : -planeThickness);
            });
            std::for_each(blended.begin(), above.begin(), addBlended);
            blended.erase(blended.begin(), above.begin());
            addFlatLayer(flat, {DepthUse::Test, ranks_.rankOf({level, level}, flat) + 1});
        }
        std::ranges::for_each(blended, addBlended);
    }

private:
    /// A layer of sprites, or of ground in one plane, is right without a depth buffer, and faster.
    static bool needsDepth(const Items& items) {
        const auto isLevel = [&](const DrawItem* item) {
            return item->pass == Pass::Flat && item->bounds.size().y == 0 &&
                   item->bounds.min.y == items.front()->bounds.min.y;
        };
        return std::ranges::any_of(items, &DrawItem::surface) && !std::ranges::all_of(items, isLevel);
    }

    void addAsOne(const Items& items, bool useDepth) {
        Items blended;
        addOpaque(items, blended, useDepth ? DepthUse::Write : DepthUse::Ignore);
        sortFarToNear(blended);
        for (const DrawItem* item : blended) {
            add(*item, useDepth ? DepthUse::Test : DepthUse::Ignore);
        }
    }

    /// Depth decides only within each object.
    void addInFileOrder(Items& items) {
        sortBy(items, [](const DrawItem& item) { return item.object->order; });
        for (auto first = items.begin(); first != items.end();) {
            const SceneObject& object = *(*first)->object;
            const auto last =
                std::find_if(first, items.end(), [&](const DrawItem* item) { return item->object != &object; });
            const Items own(first, last);
            const bool useDepth = needsDepth(own);
            if (useDepth) {
                steps_.emplace_back(ClearDepth{view_.sight.cover(object.bounds, mat4(1))});
            }
            addAsOne(own, useDepth);
            first = last;
        }
    }

    static void sortFarToNear(Items& items) {
        sortBy(items,
               [](const DrawItem& item) { return std::tuple(-item.depth, item.layer, item.object->order); });
    }

    /// Draws what is opaque, and hands the rest on.
    void addOpaque(const Items& items, Items& blended, DepthUse use) {
        Items opaque;
        for (const DrawItem* item : items) {
            (item->pass == Pass::Blended ? blended : opaque).push_back(item);
        }
        sortBy(opaque, [](const DrawItem& item) { return item.object->order; });
        std::vector<MeshStyle> styles;
        for (const DrawItem* item : opaque) {
            styles.push_back(styleOf(*item, depthOf(*item, use)));
        }
        const bool perspective = view_.sight.isPerspective();
        const std::vector<int> waves =
            perspective ? std::vector<int>()
                        : overlapWaves(opaque, [&](size_t a, size_t b) { return styles[a] == styles[b]; });
        // In perspective, solids go near to far within their batches, which spares hidden pixels.
        const auto keyOf = [&](size_t i) {
            const bool isSolid = opaque[i]->pass == Pass::Solid;
            const int wave = !perspective ? waves[i] : isSolid ? -1 : static_cast<int>(i);
            return std::make_tuple(opaque[i]->pass == Pass::Mirror, wave, std::cref(styles[i]),
                                   perspective ? opaque[i]->depth : 0, i);
        };
        std::vector<size_t> order(opaque.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, keyOf);
        for (const size_t i : order) {
            add(*opaque[i], use);
        }
    }

    Depth depthOf(const DrawItem& item, DepthUse use) const {
        if (use == DepthUse::Ignore || item.pass == Pass::Solid) {
            return {use};
        }
        if (item.object->reflective && item.surface) { // It wins over a wall in its own plane.
            return {use, ranks_.rankOf(item.bounds, static_cast<int>(layers_.size())) + 2};
        }
        return {use, ranks_.rankOf(item.bounds, item.layer) + (item.pass == Pass::Blended ? 1 : 0)};
    }

    void add(const DrawItem& item, DepthUse use) {
        const Depth depth = depthOf(item, use);
        if (item.sprite) {
            addSprite(item, depth);
            return;
        }
        const MeshStyle style = styleOf(item, depth);
        if (style.mirroring == Mirroring::Live) {
            show(mirrorViews_.at(item.object));
        }
        auto* last = steps_.empty() ? nullptr : std::get_if<DrawMeshes>(&steps_.back());
        if (last && last->style == style) {
            ++last->count;
        } else {
            steps_.emplace_back(DrawMeshes{style, item.surface, static_cast<int>(plan_.meshes.size()), 1});
        }
        MeshInstance instance{
            glm::transpose(item.object->world * item.surface->local), item.surface->material.color, {}};
        std::ranges::transform(item.object->lightShares, instance.lights.begin(), [](const LightShare& share) {
            return glm::uvec4(glm::floatBitsToUint(share.position), glm::packF3x9_E1x5(share.color));
        });
        plan_.meshes.push_back(instance);
    }

    MeshStyle styleOf(const DrawItem& item, Depth depth) const {
        const SceneObject& object = *item.object;
        const Material& material = item.surface->material;
        MeshStyle style{
            .geometry = item.surface->geometry.get(),
            .texture = material.texture.get(),
            .sampling = material.sampling,
            .shading = object.shading,
            .lightSlots =
                object.lightShares.empty() ? 0 : static_cast<int>(std::bit_ceil(object.lightShares.size())),
            .flipped = glm::determinant(mat3(object.world)) * glm::determinant(mat3(item.surface->local)) < 0,
            .doubleSided = material.doubleSided,
            .opacity = map_.layers[item.layer].opacity,
            .depth = depth};
        if (&object == view_.mirror) { // Its frame may show in it, but its glass must not block the view.
            style.cutoff = 0.5F;
        } else if (object.reflective) {
            style.mirroring = mirrorViews_.contains(&object) ? Mirroring::Live : Mirroring::Fallback;
        } else if (material.alpha == AlphaMode::Cutout) {
            style.cutoff = material.cutoff;
        }
        style.usesAlpha = !object.reflective && (object.transparent || material.alpha == AlphaMode::Blend);
        if (!style.usesAlpha &&
            depth.use == DepthUse::Test) { // Faded only by its layer, it still hides its far side.
            style.depth.use = DepthUse::Write;
        }
        return style;
    }

    void addSprite(const DrawItem& item, Depth depth) {
        const SceneObject& object = *item.object;
        const bool isShadow =
            view_.flat && view_.flat->kind == LayerKind::Shadow; // Then only its alpha counts.
        const bool surfaceLit = object.shading == Shading::Surface && !isShadow;
        auto* last = steps_.empty() ? nullptr : std::get_if<DrawSprites>(&steps_.back());
        if (last && last->surfaceLit == surfaceLit && last->depth == depth) {
            ++last->count;
        } else {
            steps_.emplace_back(DrawSprites{surfaceLit, depth, static_cast<int>(plan_.sprites.size()), 1});
        }
        const vec3 light = object.shading == Shading::Origin ? ambient_ + object.spriteLight : vec3(1);
        plan_.sprites.push_back(
            {item.sprite, item.quad,
             item.sprite->color * vec4(light, map_.layers[item.layer].opacity * item.strength)});
    }

    void addFlatLayer(int layer, Depth depth) {
        if (flatViews_[layer] >= 0) {
            show(flatViews_[layer]);
            const Layer& flat = map_.layers[layer];
            steps_.emplace_back(
                DrawFlatLayer{&flat, flatLayerInSight(flat, map_.settings, view_.sight), depth});
        }
    }

    void show(int child) {
        if (std::exchange(shown_, child) != child) {
            steps_.emplace_back(DrawView{child});
        }
    }

    const Map& map_;
    FramePlan& plan_;
    const View& view_;
    std::vector<Step>& steps_;
    std::vector<DrawItem> items_;
    std::vector<Items> layers_;
    std::vector<int> flatViews_;
    std::unordered_map<const SceneObject*, int> mirrorViews_;
    vec3 ambient_ = map_.settings.ambient.rgb();
    CoplanarRanks ranks_;
    int shown_ = -1;
};

} // namespace

const FramePlan& Planner::plan(const Scene& scene, const Sight& sight) {
    plan_.views = findViews(scene, sight);
    plan_.steps.assign(plan_.views.size(), {});
    plan_.meshes.clear();
    plan_.sprites.clear();
    for (int view = 0; view < std::ssize(plan_.views); ++view) {
        ViewPlanner planner(scene, plan_, view);
        if (sight.isPerspective()) {
            planner.planInDepth();
        } else {
            planner.planLayerByLayer();
        }
    }
    return plan_;
}

} // namespace tarn
