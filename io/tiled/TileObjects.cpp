#include "io/tiled/TileObjects.h"

#include "io/native/NativeFormat.h"
#include "io/native/ValueText.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tiled.h"
#include "io/tiled/Tilesets.h"
#include "model/Authoring.h"

namespace tarn::tiled {
namespace {

constexpr const char* spriteNode = "sprite";

const Sprite* firstSpriteOf(const Definition& definition) {
    return definition.tree.nodes.empty() ? nullptr
                                         : std::get_if<Sprite>(&definition.tree.nodes.front().content);
}

/// What it says, in words that stay the same when it or its whole project moves.
std::string contentOf(Definition definition) {
    const auto& foreign = definition.source.foreign;
    if (shapeAsMade(definition) && foreign->attributes.empty() && foreign->children.size() == 1) {
        definition.source = {};
    }
    definition.tileset = {};
    const Sprite* sprite = firstSpriteOf(definition);
    return formatDefinition(definition, sprite ? sprite->src : Path());
}

/// As its tileset has it, for an image that is missing.
ivec2 storedSizeOf(const Tile* tile) {
    const XmlNode* image = tile ? childOf(keptIn(tile->source), "image") : nullptr;
    const auto side = [&](std::string_view name) {
        return image ? plainNumber(valueOr(*image, name)).value_or(0) : 0;
    };
    return side("width") > 0 && side("height") > 0 ? ivec2(side("width"), side("height"))
                                                   : placeholderImage()->size;
}

} // namespace

std::optional<TileShape> shapeOfTile(const Tileset& tileset, ivec2 at) {
    const Sprite sprite = spriteOfTile(tileset, at);
    if (sprite.src.empty() ||
        (sprite.rect && std::max(sprite.rect->end().x, sprite.rect->end().y) > limits::imageSide)) {
        return std::nullopt;
    }
    const vec2 size =
        sprite.rect ? sprite.rect->size() : imageSizeOf(sprite.src).value_or(storedSizeOf(tileset.tile(at)));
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
    XmlNode notes;
    putPair(notes, "size", shape.size);
    putPair(notes, "anchor", shape.anchor);
    put(notes, "made", fingerprint(contentOf(definition)));
    definition.source = keep(std::move(notes));
    return definition;
}

std::optional<Definition> remadeFromTile(const Definition& definition, const Assets& assets) {
    const TilesetPtr tileset = definition.tile ? assets.findTileset(definition.tileset) : nullptr;
    const std::optional<TileShape> shape = tileset ? shapeOfTile(*tileset, *definition.tile) : std::nullopt;
    if (!shape) {
        return std::nullopt;
    }
    // In Tiled, objects keep their size when their image is redrawn at another.
    const TileShape made = shapeAsMade(definition).value_or(*shape);
    const bool isRedrawn = made.size != shape->size && !spriteOfTile(*tileset, *definition.tile).rect;
    return definitionOfTile({definition.tileset, *definition.tile}, *tileset, isRedrawn ? made : *shape);
}

std::optional<TileShape> shapeAsMade(const Definition& definition) {
    const std::optional<vec2> size = pairIn(keptIn(definition.source), "size");
    const std::optional<vec2> anchor = pairIn(keptIn(definition.source), "anchor");
    return size && anchor && size->x > 0 && size->y > 0 ? std::optional(TileShape{*size, *anchor})
                                                        : std::nullopt;
}

bool isAsMade(const Definition& definition) {
    return shapeAsMade(definition) &&
           valueOr(keptIn(definition.source), "made") == fingerprint(contentOf(definition));
}

bool isPlainTile(const Definition& definition, const Assets& assets) {
    if (isAsMade(definition)) {
        return true;
    }
    const std::optional<Definition> made = remadeFromTile(definition, assets);
    return made && contentOf(definition) == contentOf(*made);
}

bool isMadeFrom(const Definition& definition, const TileName& tile, const TileRanges& ranges,
                const Assets& assets) {
    const auto isOwn = [&](const Path& tileset) {
        return tileset == definition.tileset ||
               (!assets.locate(tileset).empty() && assets.locate(tileset) == assets.locate(definition.tileset));
    };
    return definition.tile == tile.at &&
           (isOwn(tile.tileset) ||
            (isTarnTileset(tile.tileset) && std::ranges::none_of(ranges, isOwn, &TileRange::src)));
}

void putPair(XmlNode& node, std::string_view name, vec2 pair) {
    put(node, name, formatNumber(pair.x) + ' ' + formatNumber(pair.y));
}

std::optional<vec2> pairIn(const XmlNode& node, std::string_view name) {
    const std::vector<float> numbers = parseNumbers(valueOr(node, name)).value_or(std::vector<float>());
    return numbers.size() == 2 ? std::optional(vec2(numbers[0], numbers[1])) : std::nullopt;
}

vec2 pivotOf(const Definition& definition, const TileShape& shape) {
    const Sprite* sprite = firstSpriteOf(definition);
    return sprite ? sprite->pivot.value_or(defaultPivot(PixelRect::between({0, 0}, shape.size))) : shape.anchor;
}

Override flipOverride(Cell flips, vec2 size, vec2 pivot) {
    const glm::bvec2 flipped(flips & flipX, flips & flipY);
    return {spriteNode,
            {{"pivot", glm::mix(pivot, size - pivot, flipped)},
             {"scale", vec3(glm::mix(vec2(1), vec2(-1), flipped), 1)}}};
}

vec2 anchorOffset(const TileShape& shape, vec2 pivot, const Transform& transform, vec2 signs) {
    const auto topLeft = [&](vec2 origin, vec2 scale) {
        return glm::min(-origin * scale, (shape.size - origin) * scale);
    };
    const vec2 scale(transform.scale);
    return glm::mat2(rotationMatrix({0, 0, -transform.rotation.z})) *
           (topLeft(pivot, scale) - topLeft(shape.anchor, glm::abs(scale) * signs));
}

} // namespace tarn::tiled
