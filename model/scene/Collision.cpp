#include "model/scene/Collision.h"

#include "model/Limits.h"

namespace tarn {
namespace {

template <class Place>
void addPlaced(std::vector<PlacedCollider>& placed, const std::vector<Collider>& colliders,
               const Place& place) {
    for (const Collider& collider : colliders) {
        Polygon& outline = placed.emplace_back(PlacedCollider{&collider}).outline;
        std::ranges::transform(outlineOf(collider), std::back_inserter(outline), place);
    }
}

} // namespace

std::vector<PlacedCollider> collidersOf(const Scene& scene, const SceneObject& object) {
    std::vector<PlacedCollider> placed;
    const Entity* entity = object.source->entity();
    if (const DefinitionPtr definition = entity ? scene.assets().findDefinition(entity->def) : nullptr) {
        addPlaced(placed, definition->colliders, [&](vec2 pixel) {
            return transformPoint(object.world,
                                  vec3(pixel.x, -pixel.y, 0) / scene.map().settings.pixelsPerUnit);
        });
    }
    return placed;
}

std::vector<PlacedCollider> tileCollidersIn(const Scene& scene, const Layer& layer, const Box& area) {
    const float pixelsPerUnit = scene.map().settings.pixelsPerUnit;
    const TileArts& arts = *scene.tileArts();
    const int margin =
        2 + static_cast<int>(arts.overhang(layer.cellSize)) / std::min(layer.cellSize.x, layer.cellSize.y);
    const PixelRect cells = PixelRect::between(cellUnder(area.min, layer, pixelsPerUnit),
                                               cellUnder(area.max, layer, pixelsPerUnit));
    std::vector<PlacedCollider> placed;
    layer.tiles.forEachTile(cells.grown(margin), [&](ivec2 at, Cell cell) {
        if (const TileArt& art = arts.of(cell); art.tile) {
            const TilePlacement placement(art, art.flipbook.at(0).whole.size, cell, at, layer.cellSize);
            addPlaced(placed, art.tile->colliders,
                      [&](vec2 pixel) { return onLevel(placement(pixel) / pixelsPerUnit); });
        }
    });
    return placed;
}

ivec2 cellUnder(vec3 point, const Layer& layer, float pixelsPerUnit) {
    constexpr float outside = 2.0F * limits::tileExtent;
    return glm::clamp(glm::floor(groundOf(point) * pixelsPerUnit / vec2(layer.cellSize)), -outside, outside);
}

} // namespace tarn
