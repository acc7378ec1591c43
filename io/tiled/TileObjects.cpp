#include "io/tiled/TileObjects.h"

#include "io/native/NativeFormat.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tilesets.h"
#include "model/Authoring.h"

namespace tarn::tiled {
namespace {

constexpr const char* spriteNode = "sprite";

} // namespace

std::optional<TileShape> shapeOfTile(const Tileset& tileset, ivec2 at) {
    const Sprite sprite = spriteOfTile(tileset, at);
    if (sprite.src.empty() ||
        (sprite.rect && std::max(sprite.rect->end().x, sprite.rect->end().y) > limits::imageSide)) {
        return std::nullopt;
    }
    const vec2 size =
        sprite.rect ? sprite.rect->size() : imageSizeOf(sprite.src).value_or(placeholderImage()->size);
    return TileShape{size, size * objectAnchorOf(tileset) - tileset.offset};
}

Definition definitionOfTile(const TileName& tile, const Tileset& tileset, const TileShape& shape) {
    Definition definition{.tileset = tile.tileset, .tile = tile.at};
    Sprite sprite = spriteOfTile(tileset, tile.at);
    sprite.pivot = shape.anchor;
    definition.tree.nodes.push_back({spriteNode, std::move(sprite)});
    definition.tree.lighting = Lighting::Surface;
    if (const Tile* described = tileset.tile(tile.at)) {
        definition.properties = described->properties;
        definition.colliders = described->colliders;
        for (Collider& collider : definition.colliders) {
            collider.position -= shape.anchor;
            collider.source = {};
        }
    }
    return definition;
}

std::optional<Definition> remadeFromTile(const Definition& definition, const Assets& assets) {
    const TilesetPtr tileset = definition.tile ? assets.findTileset(definition.tileset) : nullptr;
    const std::optional<TileShape> shape = tileset ? shapeOfTile(*tileset, *definition.tile) : std::nullopt;
    return shape ? std::optional(definitionOfTile({definition.tileset, *definition.tile}, *tileset, *shape))
                 : std::nullopt;
}

bool isPlainTile(const Definition& definition, const Assets& assets) {
    const std::optional<Definition> made = remadeFromTile(definition, assets);
    return made && formatDefinition(definition, {}) == formatDefinition(*made, {});
}

Override flipOverride(Cell flips, vec2 size, vec2 pivot) {
    const glm::bvec2 flipped(flips & flipX, flips & flipY);
    return {spriteNode,
            {{"pivot", glm::mix(pivot, size - pivot, flipped)},
             {"scale", vec3(glm::mix(vec2(1), vec2(-1), flipped), 1)}}};
}

vec2 anchorOffset(const TileShape& shape, vec2 pivot, const Transform& transform) {
    const vec2 scale(transform.scale);
    const vec2 topLeft = glm::min(-pivot * scale, (shape.size - pivot) * scale);
    return glm::mat2(rotationMatrix({0, 0, -transform.rotation.z})) *
           (topLeft + shape.anchor * glm::abs(scale));
}

} // namespace tarn::tiled
