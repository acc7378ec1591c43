#include "app/commands/TextureCommands.h"

#include "io/Opening.h"
#include "model/Texturing.h"

namespace tarn {

std::optional<TextureTarget> textureTargetAt(const ToolContext& context, const Pointer& pointer) {
    const Scene& scene = context.document.scene();
    const std::vector<Hit> hits =
        context.lens.isSpatial() ? objectsAt(scene, context.lens.sight, context.lens.toPixel(pointer.position))
                                 : std::vector<Hit>();
    if (hits.empty() || hits.front().object->source->entity() || hits.front().object->source->hatch() ||
        scene.isLocked(*hits.front().object)) {
        return std::nullopt;
    }
    const SceneObject& object = *hits.front().object;
    return TextureTarget{
        object.source->id,
        object.shell ? object.shell->sideAt(transformPoint(glm::inverse(object.world), hits.front().point))
                     : floorSide,
        pointer.modifiers.testFlag(Qt::ShiftModifier)};
}

std::optional<Edit> texturing(const Document& document, const TextureTarget& target, const Path& image) {
    const Assets& assets = document.assets();
    const ImagePtr read =
        assetKindOf(image) == AssetKind::Image ? assets.image(image).value_or(nullptr) : nullptr;
    const auto isClear = [](Color pixel) { return pixel.a == 0; };
    if (!read || std::ranges::any_of(read->pixels, isClear) ||
        !assets.locate(image.folder() / (baseName(image) + ".edef")).empty()) {
        return std::nullopt;
    }
    const DroppedTexture texture = droppedTexture(image, read->size, document.map().settings);
    return changeObjects(document.map(), {target.object}, [&](Object& object) {
        if (auto* room = std::get_if<Room>(&object.content)) {
            target.takesAllWalls ? applyToAllWalls(*room, texture) : applyTexture(*room, target.side, texture);
        } else if (auto* mesh = std::get_if<Mesh>(&object.content)) {
            // A small piece shows all of the image.
            const vec3 size = glm::abs(object.transform.scale);
            applyTexture(
                *mesh,
                {image, texture.size * std::min(std::max({size.x, size.y, size.z}) / texture.size.x, 1.0F)});
        } else if (auto& portal = std::get<Portal>(object.content);
                   std::exchange(portal.frameTexture, image).empty()) {
            portal.frameColor = Color();
        }
    });
}

} // namespace tarn
