#include "model/scene/Framing.h"

namespace tarn {
namespace {

/// A whole zoom keeps art pixels even.
float evenZoom(float fit) {
    return fit > 1 ? std::min(std::floor(fit), 64.0F) : fit;
}

} // namespace

Camera framing(Camera camera, const Box& box, float pixelsPerUnit, ivec2 size) {
    constexpr float filled = 0.94F;
    const Box shown = box.empty() ? Box::around(vec3(0), 8) : box;
    const vec3 centre = shown.centre();
    if (camera.projection == Projection::Oblique) {
        const float rise = camera.overhead ? 0 : 1;
        const vec2 pixels =
            glm::max(vec2(shown.size().x, rise * shown.size().y + shown.size().z) * pixelsPerUnit, 1.0F);
        const float fit = filled * std::min(size.x / pixels.x, size.y / pixels.y);
        camera.zoom = evenZoom(fit);
        camera.position = roundTo(vec3(centre.x, 0, centre.z - rise * centre.y), 1 / pixelsPerUnit);
        return camera;
    }
    const mat3 axes = rotationMatrix(camera.rotation);
    const vec2 slope =
        filled * std::tan(glm::radians(camera.fov) / 2) * vec2(static_cast<float>(size.x) / size.y, 1);
    float distance = 0;
    for (const vec3 corner : shown.corners()) {
        const vec3 offset = (corner - centre) * axes;
        distance = std::max(
            distance, offset.z + std::max({std::abs(offset.x) / slope.x, std::abs(offset.y) / slope.y, 0.06F}));
    }
    camera.position = centre + axes[2] * distance;
    return camera;
}

std::optional<PixelRect> tileMapFrame(const Scene& scene) {
    constexpr double farthest = 1 << 29;
    const Map& map = scene.map();
    PixelRect frame = map.settings.bounds.value_or(PixelRect());
    vec2 least(0);
    vec2 most(0);
    for (int index = 0; index < std::ssize(map.layers); ++index) {
        const Layer& layer = map.layers[index];
        const PixelRect cells = layer.tiles.bounds();
        const auto pixelOf = [&](ivec2 cell) {
            return ivec2(glm::clamp(glm::dvec2(cell) * glm::dvec2(layer.cellSize), -farthest, farthest));
        };
        frame = frame.united(PixelRect::between(pixelOf(cells.start()), pixelOf(cells.end())));
        if (layer.kind != LayerKind::Group) {
            const vec2 shift =
                glm::clamp(groundOf(scene.look(index).shift) * map.settings.pixelsPerUnit, -1e8F, 1e8F);
            least = glm::min(least, shift);
            most = glm::max(most, shift);
        }
    }
    constexpr float slack = 1e-3F; // A whole number of pixels may not come back whole from metres.
    return frame.empty() ? std::nullopt
                         : std::optional(PixelRect::between(frame.start() + ivec2(glm::floor(least + slack)),
                                                            frame.end() + ivec2(glm::ceil(most - slack))));
}

Camera overviewOf(const Scene& scene, ivec2 size) {
    const float pixelsPerUnit = scene.map().settings.pixelsPerUnit;
    if (const std::optional<PixelRect> frame = tileMapFrame(scene)) {
        const vec2 fit = vec2(size) / vec2(frame->size());
        return {.position = onLevel(vec2(frame->start() + frame->size() / 2) / pixelsPerUnit),
                .zoom = evenZoom(std::min(fit.x, fit.y)),
                .parallax = false};
    }
    int meshesOverSprites = 0;
    Box unturned; // Billboards do not turn in the 2D camera, so it need leave them no room.
    scene.objects().forEach([&](const SceneObject& object) {
        const bool stands = object.prefab->surfaceBounds.transformed(object.world).size().y > planeThickness;
        meshesOverSprites += stands ? 1 : object.prefab->sprites.empty() ? 0 : -1;
        unturned.add(object.prefab->surfaceBounds.transformed(object.world));
        for (const SpritePart& sprite : object.prefab->sprites) {
            unturned.add(placeSprite(sprite, object.world, std::nullopt).bounds());
        }
    });
    for (int layer = 0; layer < std::ssize(scene.map().layers); ++layer) {
        unturned.add(scene.look(layer).shown ? scene.groundOfLayer(layer) : Box());
    }
    if (meshesOverSprites > 0) {
        return framing({.projection = Projection::Perspective, .rotation = {-25, 25, 0}, .fov = 45},
                       scene.bounds(), pixelsPerUnit, size);
    }
    return framing({.parallax = false}, unturned.empty() ? scene.bounds() : unturned, pixelsPerUnit, size);
}

Camera defaultCamera(const Scene& scene, ivec2 size) {
    return scene.map().cameras.empty() ? overviewOf(scene, size) : scene.map().cameras.front();
}

} // namespace tarn
