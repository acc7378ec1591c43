#include "model/EditWeight.h"

namespace tarn {
namespace {

size_t bytesNotShared(const Mask* mask, const Mask* other) {
    size_t bytes = 0;
    if (mask && mask != other) {
        const bool isAlike = other && other->size() == mask->size();
        mask->forEachChunk([&](ivec2 index) {
            const bool isOwn = mask->chunk(index) && (!isAlike || other->chunk(index) != mask->chunk(index));
            bytes += sizeof(std::shared_ptr<void>) + (isOwn ? sizeof(Mask::Chunk) : 0);
        });
    }
    return bytes;
}

} // namespace

size_t bytesHeldBy(const Edit& undo, const Map& map) {
    size_t bytes = sizeof(Edit);
    for (const auto& [id, object] : undo.objects) {
        const Entity* entity = object ? object->entity() : nullptr;
        const Entity* now = entity && entity->tarnish && map.object(id) ? map.object(id)->entity() : nullptr;
        bytes += sizeof(Object) +
                 (entity ? bytesNotShared(entity->tarnish.get(), now ? now->tarnish.get() : nullptr) : 0);
    }
    for (const auto& [path, file] : undo.shared) {
        const Tileset* tileset = std::get_if<Tileset>(file.get());
        size_t entries = tileset ? tileset->tiles.size() : 0;
        for (const TerrainSet& set :
             tileset ? std::span(tileset->terrainSets) : std::span<const TerrainSet>()) {
            entries += set.tiles.size();
        }
        bytes += sizeof(SharedFile) + entries * sizeof(Tile);
    }
    const Layer gone;
    for (const Layer& layer : undo.layers ? std::span(*undo.layers) : std::span<const Layer>()) {
        const Layer& now = map.layer(layer.id) ? *map.layer(layer.id) : gone;
        bytes += sizeof(Layer) + bytesNotShared(layer.mask.get(), now.mask.get()) +
                 layer.tiles.chunksNotIn(now.tiles) * sizeof(TileGrid::Chunk);
    }
    return bytes;
}

} // namespace tarn
