#include "model/scene/Views.h"

namespace tarn {
namespace {

std::optional<Plane> planeOf(const SceneObject& mirror) {
    const vec3 across = glm::cross(vec3(mirror.world[0]), vec3(mirror.world[1]));
    if (!(glm::length(across) > 0)) {
        return std::nullopt;
    }
    const float side = glm::dot(across, vec3(mirror.world[2])) < 0 ? -1 : 1;
    return Plane::through(mirror.origin(), glm::normalize(across) * side);
}

void addChildren(const Scene& scene, const View& view, int index, std::vector<View>& children) {
    const MapSettings& settings = scene.map().settings;
    if (view.level < settings.mirrorDepth) {
        std::vector<MirrorInSight> mirrors = mirrorsInSight(scene, view.sight);
        mirrors.resize(std::min<size_t>(mirrors.size(), settings.maxMirrors));
        for (const MirrorInSight& mirror : mirrors) {
            children.push_back(
                {view.sight.reflectedIn(mirror.plane, mirror.rect), index, view.level + 1, mirror.object});
        }
    }
    for (const Layer& layer : scene.map().layers) {
        if (layer.kind == LayerKind::Reflection && layer.visible && layer.opacity * layer.reflectivity > 0) {
            if (const PixelRect rect = view.sight.cover(waterInSight(layer, settings, view.sight));
                !rect.empty()) {
                children.push_back({view.sight.reflectedIn(Plane::level(layer.elevation), rect), index,
                                    view.level + 1, nullptr, &layer});
            }
        }
    }
}

} // namespace

std::vector<MirrorInSight> mirrorsInSight(const Scene& scene, const Sight& sight) {
    std::vector<MirrorInSight> result;
    for (const SceneObject* mirror : scene.mirrors()) {
        if (!sight.maySee(mirror->bounds) || (sight.clipPlane() && !mirror->reflected)) {
            continue;
        }
        if (const std::optional<Plane> plane = planeOf(*mirror); plane && sight.isInFrontOf(*plane)) {
            if (const PixelRect rect = sight.cover(mirror->prefab->surfaceBounds, mirror->world);
                !rect.empty()) {
                result.push_back({mirror, *plane, rect});
            }
        }
    }
    std::ranges::sort(result, {}, [&](const MirrorInSight& mirror) {
        return std::pair(sight.remoteness(mirror.object->origin()), scene.placeInFile(*mirror.object));
    });
    return result;
}

Polygon waterInSight(const Layer& layer, const MapSettings& settings, const Sight& sight) {
    if (!sight.isInFrontOf(Plane::level(layer.elevation))) {
        return {};
    }
    Polygon polygon = sight.groundAround(layer.elevation);
    // A mask that cannot be read stands in as full over its ground.
    if (layer.mask || (!layer.maskFile.empty() && layer.size)) {
        vec2 from(0);
        vec2 to(1);
        if (layer.mask) {
            const PixelRect painted = layer.mask->painted();
            if (painted.empty()) {
                return {};
            }
            // Filtering spreads a texel by half its width.
            from = glm::max(vec2(painted.grown(1).start()) / vec2(layer.mask->size()), 0.0F);
            to = glm::min(vec2(painted.grown(1).end()) / vec2(layer.mask->size()), 1.0F);
        }
        const vec2 low = layer.origin + from * maskExtent(layer, settings);
        const vec2 high = layer.origin + to * maskExtent(layer, settings);
        const float y = layer.elevation;
        polygon = {{low.x, y, low.y}, {low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y}};
    }
    return sight.visiblePart(polygon);
}

std::vector<View> findViews(const Scene& scene, const Sight& main) {
    std::vector<View> views{{main}};
    for (size_t first = 0; first < views.size();) {
        std::vector<View> children;
        for (; first < views.size(); ++first) {
            if (!views[first].water) {
                addChildren(scene, views[first], static_cast<int>(first), children);
            }
        }
        std::ranges::stable_sort(children, std::greater(), [](const View& view) {
            return std::int64_t{view.sight.rect().width} * view.sight.rect().height;
        });
        const size_t room = 1 + limits::reflectionViews - views.size();
        views.insert(views.end(), children.begin(), children.begin() + std::min(children.size(), room));
    }
    return views;
}

} // namespace tarn
