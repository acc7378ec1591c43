#include "viewport/render/Planner.h"

#include "viewport/render/Batcher.h"
#include "viewport/render/Ties.h"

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
    ViewPlanner(const Scene& scene, FramePlan& plan, int index, Shade& shade, ViewContents contents)
        : scene_(scene), map_(scene.map()), view_(plan.views[index]), batcher_(scene, plan, index, shade),
          contents_(std::move(contents)), layers_(map_.layers.size()) {
        for (const DrawItem& item : contents_.items) {
            layers_[item.layer].push_back(&item);
        }
    }

    /// The 2D camera paints layer over layer: here, those from one index to another, with all that they hold.
    void planLayerByLayer(int first, int end) {
        for (int index = first; index < end; index = scene_.look(index).end) {
            const Layer& layer = map_.layers[index];
            const bool isShadow = view_.flat && view_.flat->kind == LayerKind::Shadow;
            const bool isApart =
                !layer.composite.empty() && !layer.isFlat() && !isShadow && takesLayer(scene_, view_, index);
            if (isApart) {
                batcher_.beginImage(index);
            }
            if (scene_.look(index).sortedIn == index) {
                addGroupAsOne(index);
            } else {
                batcher_.addGround(index, contents_.ground[index], {DepthUse::Ignore});
                layer.sort == LayerSort::File ? addInFileOrder(layers_[index])
                                              : addByDepth(layers_[index], view_.sight.rect());
                batcher_.addFlatLayer(index, {DepthUse::Ignore});
                planLayerByLayer(index + 1, scene_.look(index).end);
            }
            if (isApart) {
                batcher_.joinImage(index);
            }
        }
    }

    void planInDepth() {
        if (const SceneObject* mirror = view_.mirror; !view_.flat) {
            ownRoom_ =
                roomHolding(scene_, mirror ? mirror->bounds.centre() + view_.sight.clipPlane()->normal * 0.01F
                                           : *view_.sight.eye());
        }
        batcher_.clearDepth(view_.sight.rect());
        for (const DrawItem& item : contents_.items) {
            if (item.pass == Pass::Flat) {
                ranks_.add(item.bounds, item.layer);
            } else if (item.object->shell) {
                ranks_.addFloor(item.object->bounds.min.y, item.layer);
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
            if (batcher_.showsFlatLayer(layer) || !contents_.ground[layer].empty()) {
                flats.push_back(layer);
            }
        }
        const auto heightOf = [&](int layer) {
            return map_.layers[layer].isFlat() ? map_.layers[layer].elevation : 0;
        };
        std::ranges::stable_sort(flats, {}, heightOf);
        const auto addBlended = [&](const DrawItem* item) { add(*item, DepthUse::Test); };
        for (const int flat : flats) {
            const vec3 level(heightOf(flat));
            const auto above = std::ranges::stable_partition(blended, [&](const DrawItem* item) {
                return item->bounds.max.y < level.y + (item->layer < flat ? planeThickness : -planeThickness);
            });
            std::for_each(blended.begin(), above.begin(), addBlended);
            blended.erase(blended.begin(), above.begin());
            // Water and shadows lie on a room's floor from any layer, or its walls could not show in them.
            const int rank = ranks_.rankOf({level, level}, flat) + 1;
            const Depth depth{DepthUse::Test, map_.layers[flat].isFlat() ? std::max(rank, 1) : rank};
            batcher_.addGround(flat, contents_.ground[flat], depth);
            batcher_.addFlatLayer(flat, depth);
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

    /// What lies flat goes layer by layer, under all that stands.
    void addGroupAsOne(int group) {
        Items items;
        for (int index = group; index < scene_.look(group).end; ++index) {
            batcher_.addGround(index, contents_.ground[index], {DepthUse::Ignore});
            batcher_.addFlatLayer(index, {DepthUse::Ignore});
            items.insert(items.end(), layers_[index].begin(), layers_[index].end());
        }
        addByDepth(items, view_.sight.rect());
    }

    /// They must lie within the rectangle.
    void addByDepth(const Items& items, const PixelRect& rect) {
        const bool useDepth = needsDepth(items);
        if (useDepth) {
            batcher_.clearDepth(rect);
        }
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
            Box bounds;
            for (const DrawItem* item : own) {
                bounds.add(item->bounds);
            }
            addByDepth(own, needsDepth(own) ? view_.sight.cover(bounds, mat4(1)) : PixelRect());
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
        sortBy(opaque, [](const DrawItem& item) { return std::pair(item.layer, item.object->order); });
        // Numbered as they come, so that no address decides a tie in depth.
        std::map<MeshStyle, size_t> numbers;
        std::vector<const std::pair<const MeshStyle, size_t>*> styles;
        for (const DrawItem* item : opaque) {
            styles.push_back(
                &*numbers.try_emplace(batcher_.styleOf(*item, depthOf(*item, use)), numbers.size()).first);
        }
        const bool perspective = view_.sight.isPerspective();
        const std::vector<int> waves =
            perspective ? std::vector<int>()
                        : overlapWaves(opaque, [&](size_t a, size_t b) { return styles[a] == styles[b]; });
        // In perspective, rooms go near to far, and then solids within their batches, which spares hidden
        // pixels.
        const auto keyOf = [&](size_t i) {
            const bool isSolid = opaque[i]->pass == Pass::Solid;
            const int wave = !perspective ? waves[i] : isSolid ? -1 : static_cast<int>(i);
            const SceneObject& object = *opaque[i]->object;
            const float roomDepth = !perspective || !object.shell ? infinity
                                    : &object == ownRoom_         ? -infinity
                                                                  : view_.sight.depth(object.bounds.centre());
            return std::make_tuple(opaque[i]->pass == Pass::Mirror, wave, roomDepth, styles[i]->second,
                                   perspective ? opaque[i]->depth : 0, i);
        };
        std::vector<decltype(keyOf(0))> order;
        order.reserve(opaque.size());
        for (size_t i = 0; i < opaque.size(); ++i) {
            order.push_back(keyOf(i));
        }
        std::ranges::sort(order);
        for (const auto& key : order) {
            const size_t i = std::get<5>(key);
            batcher_.addMesh(*opaque[i], styles[i]->first);
        }
    }

    Depth depthOf(const DrawItem& item, DepthUse use) const {
        // The next room's walls end in this one's corners, where they would show as specks.
        if (item.pass == Pass::Solid && item.object->shell && ownRoom_ && item.object != ownRoom_) {
            return {use, -1};
        }
        if (use == DepthUse::Ignore || item.pass == Pass::Solid) {
            return {use};
        }
        if (item.object->reflective && item.surface) { // It wins over a wall in its own plane.
            return {use, ranks_.rankOf(item.bounds, static_cast<int>(layers_.size())) + 2};
        }
        return {use, ranks_.rankOf(item.bounds, item.layer) + (item.pass == Pass::Blended ? 1 : 0)};
    }

    void add(const DrawItem& item, DepthUse use) { batcher_.add(item, depthOf(item, use)); }

    const Scene& scene_;
    const Map& map_;
    const View& view_;
    Batcher batcher_;
    ViewContents contents_;
    std::vector<Items> layers_;
    CoplanarRanks ranks_;
    const SceneObject* ownRoom_ = nullptr; ///< That a perspective view starts in.
};

} // namespace

void Planner::findShadowedLights(const Scene& scene) {
    shade_.forgetUnused();
    plan_.shadowed.clear();
    for (const View& view : plan_.views) {
        if (view.flat && view.flat->kind == LayerKind::Shadow) {
            continue;
        }
        const Sight& sight = view.sight;
        // An entity takes a light that reaches only its origin, which may be out of sight.
        constexpr float entityReach = 2;
        scene.lights().forEachPassing(
            [&](const Box& box) { return view.reach.maySee(box.grown(entityReach)); },
            [&](const SceneLight& light) {
                if (plan_.lights.indices.contains(&light) && shade_.mayBeBlocked(scene, light)) {
                    const float away =
                        sight.isPerspective()
                            ? std::max(sight.remoteness(light.position) - light.range / 2, light.range / 8)
                            : 0;
                    const vec3 nearest = sight.rayThrough(vec2(sight.size()) / 2.0F).at(away);
                    float& pixels = plan_.shadowed[&light];
                    pixels = std::max(pixels, 2 * light.range / sight.metresPerPixel(nearest));
                }
            });
    }
}

const FramePlan& Planner::plan(const Scene& scene, const Sight& sight, double seconds) {
    pictures_.beginFrame();
    coarseMeshes_.forgetUnused();
    plan_.views = findViews(scene, sight);
    plan_.steps.assign(plan_.views.size(), {});
    plan_.meshes.clear();
    plan_.sprites.clear();
    if (plan_.lights.revision != scene.lightsRevision()) {
        plan_.lights = buildLightGrid(scene, longestLightLists_);
    }
    findShadowedLights(scene);
    for (View& view : cullsByRooms ? std::span<View>() : plan_.views) {
        view.reach = Reach(view.sight);
    }
    for (int view = 0; view < std::ssize(plan_.views); ++view) {
        ViewContents contents = contentsOf(scene, plan_.views[view], seconds, pictures_);
        coarseMeshes_.coarsen(contents.items, plan_.views[view].sight);
        ViewPlanner planner(scene, plan_, view, shade_, std::move(contents));
        if (sight.isPerspective()) {
            planner.planInDepth();
        } else {
            planner.planLayerByLayer(0, static_cast<int>(scene.map().layers.size()));
        }
    }
    return plan_;
}

} // namespace tarn
