#include "model/scene/Views.h"

#include "model/References.h"

namespace tarn {
namespace {

bool shows(const Scene& scene, const Layer& layer) {
    const LayerLook& look = scene.look(scene.layerIndex(layer.id));
    return look.shown && look.opacity > 0;
}

/// The pixels that a flat layer takes from its image: its own, and those that ripples bring in from the sides.
PixelRect imageRectOf(const Layer& layer, const MapSettings& settings, const Sight& sight) {
    const Polygon polygon = flatLayerInSight(layer, settings, sight);
    PixelRect rect = sight.cover(polygon);
    if (layer.ripple == 0) {
        return rect;
    }
    for (const float side : {-layer.ripple, layer.ripple}) {
        Polygon pushed = polygon;
        for (vec3& point : pushed) {
            point.x += side;
        }
        rect = rect.united(sight.cover(pushed));
    }
    return rect;
}

/// Likewise, less what walls hide.
PixelRect waterRectOf(const Layer& water, const MapSettings& settings, const View& view) {
    const PixelRect rect = imageRectOf(water, settings, view.sight);
    if (rect.empty() || view.reach.isOpen()) {
        return rect;
    }
    Box bounds;
    for (const vec3 corner : flatLayerInSight(water, settings, view.sight)) {
        bounds.add(corner);
    }
    const PixelRect seen = bounds.empty() ? PixelRect() : view.reach.cover(bounds, mat4(1));
    // Ripples and shaders bring in pixels from behind the edge of a doorway.
    return seen.empty() || (water.ripple == 0 && water.composite.empty()) ? rect.intersected(seen) : rect;
}

void addChildren(const Scene& scene, const View& view, int index, std::vector<View>& children) {
    const MapSettings& settings = scene.map().settings;
    if (view.level < settings.mirrorDepth) {
        std::vector<MirrorInSight> mirrors = mirrorsInSight(scene, view.sight, view.reach);
        mirrors.resize(std::min<size_t>(mirrors.size(), settings.maxMirrors));
        for (const MirrorInSight& mirror : mirrors) {
            children.push_back(
                {view.sight.reflectedIn(mirror.plane, mirror.rect), index, view.level + 1, mirror.object});
        }
    }
    for (const Layer& layer : scene.map().layers) {
        if (layer.kind != LayerKind::Reflection || !shows(scene, layer)) {
            continue;
        }
        if (const PixelRect rect = waterRectOf(layer, settings, view); !rect.empty()) {
            const Sight sight = layer.waterline
                                    ? view.sight.flippedAbout({0, layer.elevation, *layer.waterline}, rect)
                                    : view.sight.reflectedIn(Plane::level(layer.elevation), rect);
            children.push_back({sight, index, view.level + 1, nullptr, &layer});
        }
    }
}

/// They reflect nothing, so the limit on reflections does not count them.
void addShadowViews(const Scene& scene, std::vector<View>& views) {
    const int count = static_cast<int>(views.size());
    for (const Layer& layer : scene.map().layers) {
        for (int index = 0; layer.kind == LayerKind::Shadow && shows(scene, layer) && index < count; ++index) {
            const View& parent = views[index];
            if (const PixelRect rect =
                    parent.flat ? PixelRect() : imageRectOf(layer, scene.map().settings, parent.sight);
                !rect.empty()) {
                views.push_back({parent.sight.flattenedOnto(layer.elevation, rect), index, parent.level + 1,
                                 nullptr, &layer});
            }
        }
    }
}

} // namespace

std::optional<Plane> mirrorPlaneOf(const SceneObject& mirror) {
    const vec3 across = glm::cross(vec3(mirror.world[0]), vec3(mirror.world[1]));
    if (!(glm::length(across) > 0)) {
        return std::nullopt;
    }
    const float side = glm::dot(across, vec3(mirror.world[2])) < 0 ? -1 : 1;
    return Plane::through(mirror.origin(), glm::normalize(across) * side);
}

mat4 glassMatrix(const SceneObject& mirror) {
    const Box& bounds = mirror.prefab->surfaceBounds;
    const vec3 size = glm::max(bounds.size(), planeThickness);
    mat4 toWorld =
        mirror.world * Transform{{bounds.min.x, bounds.max.y, 0}, vec3(0), {size.x, -size.y, 1}}.matrix();
    toWorld[2] = vec4(glm::cross(vec3(toWorld[0]), vec3(toWorld[1])), 0); // Its depth may be scaled to nothing.
    return glm::inverse(toWorld);
}

std::vector<MirrorInSight> mirrorsInSight(const Scene& scene, const Sight& sight, const Reach& reach) {
    std::vector<MirrorInSight> result;
    for (const SceneObject* mirror : scene.mirrors()) {
        if (!sight.maySee(mirror->bounds) || (sight.clipPlane() && !mirror->reflected)) {
            continue;
        }
        if (const std::optional<Plane> plane = mirrorPlaneOf(*mirror); plane && sight.isInFrontOf(*plane)) {
            if (const PixelRect rect = reach.cover(mirror->prefab->surfaceBounds, mirror->world);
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

Polygon flatLayerInSight(const Layer& layer, const MapSettings& settings, const Sight& sight) {
    const bool reflects = layer.kind == LayerKind::Reflection;
    const bool isSideView = reflects && layer.waterline;
    // Side-view water is made from the 2D camera's own picture, so no other view has it.
    if (!sight.isInFrontOf(Plane::level(layer.elevation)) ||
        (isSideView && (sight.isPerspective() || sight.clipPlane()))) {
        return {};
    }
    Polygon polygon = sight.groundAround(layer.elevation);
    // A mask that cannot be read stands in as full over its ground.
    if (reflects && (layer.mask || (!layer.maskFile.empty() && layer.size))) {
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
    return sight.visiblePart(isSideView ? clipped(polygon, {{0, 0, 1}, -*layer.waterline}) : polygon);
}

bool isAnimated(const Scene& scene) {
    const auto moves = [&](const Layer& layer) {
        const auto usesTime = [&](const Reference& file) {
            return file.kind == AssetKind::Shader && scene.assets().shader(file.path) &&
                   (*scene.assets().shader(file.path))->usesTime;
        };
        const bool ripples = layer.kind == LayerKind::Reflection && layer.ripple > 0 && layer.rippleSpeed != 0;
        return shows(scene, layer) &&
               (ripples || (layer.tiles.chunkCount() > 0 && scene.tileArts()->anyMoves()) ||
                std::ranges::any_of(referencesOf(layer), usesTime));
    };
    return scene.hasMovingSprites() || std::ranges::any_of(scene.map().layers, moves);
}

std::vector<View> findViews(const Scene& scene, const Sight& main) {
    std::vector<View> views{{.sight = main, .reach = Reach::fromEye(scene, main)}};
    for (size_t first = 0; first < views.size();) {
        std::vector<View> children;
        for (; first < views.size(); ++first) {
            if (!views[first].flat) {
                addChildren(scene, views[first], static_cast<int>(first), children);
            }
        }
        std::ranges::stable_sort(children, std::greater(), [](const View& view) {
            return std::int64_t{view.sight.rect().width} * view.sight.rect().height;
        });
        const size_t room = 1 + limits::reflectionViews - views.size();
        for (View& child : std::span(children).first(std::min(children.size(), room))) {
            child.reach = child.mirror
                              ? Reach::fromMirror(scene, child.sight, *child.mirror)
                              : views[child.parent].reach.throughWater(scene, child.sight, *child.flat);
            views.push_back(std::move(child));
        }
    }
    addShadowViews(scene, views);
    return views;
}

} // namespace tarn
