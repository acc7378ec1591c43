#include "model/check/Validators.h"

namespace tarn {
namespace {

constexpr std::uint8_t dimmestAmbient = 0x30;
constexpr Box everywhere{vec3(-infinity), vec3(infinity)};

bool reaches(const SceneLight& light, const Box& box) {
    return !box.empty() &&
           glm::distance(glm::clamp(light.position, box.min, box.max), light.position) < light.range;
}

bool reaches(const SceneLight& light, const SceneObject& object) {
    return object.shading != Shading::Unlit &&
           reaches(light,
                   object.shading == Shading::Origin ? Box{object.origin(), object.origin()} : object.bounds);
}

void checkIsLit(const Scene& scene, const SceneObject& object, Problems& problems) {
    if (!isDark(scene.map().settings) || !object.shown || !object.source->entity() ||
        object.shading == Shading::Unlit || object.reflective || object.refractive ||
        scene.lights().anyMeeting(object.bounds,
                                  [&](const SceneLight& light) { return reaches(light, object); })) {
        return;
    }
    const auto brighten = [](const Map& map, const Assets&) {
        Edit edit{.settings = map.settings};
        Color& ambient = edit.settings->ambient;
        const int lack = 2 * dimmestAmbient - std::max({ambient.r, ambient.g, ambient.b});
        for (std::uint8_t* channel : {&ambient.r, &ambient.g, &ambient.b}) {
            *channel += std::max(lack, 0);
        }
        return edit;
    };
    problems.push_back({.message = "no light reaches this entity, and the ambient is too dark to see it by",
                        .fix = Fix{"Brighten the ambient", brighten}});
}

/// Where tiles, images and coloured water may be. It errs on the large side, to stay quick.
std::vector<Box> litSheetsOf(const Scene& scene) {
    std::vector<Box> sheets;
    for (int index = 0; index < std::ssize(scene.map().layers); ++index) {
        const Layer& layer = scene.map().layers[index];
        if (!scene.look(index).shown || (!layer.takesLights && !layer.isFlat())) {
            continue;
        }
        if (layer.tiles.chunkCount() > 0) {
            const vec2 cell = vec2(layer.cellSize) / scene.map().settings.pixelsPerUnit;
            const PixelRect cells = layer.tiles.roughBounds();
            const std::optional<int> stand = scene.tileArts()->highestStand();
            const Box tiles{
                onLevel(vec2(cells.start()) * cell),
                onLevel(vec2(cells.end()) * cell, stand ? static_cast<float>(*stand + 1) * cell.y : 0)};
            sheets.push_back(scene.look(index).isOnTheGround() ? tiles.movedBy(scene.look(index).shift)
                                                               : everywhere);
        } else if (layer.kind == LayerKind::Image && !layer.image.empty()) {
            sheets.push_back(layer.repeatsX || layer.repeatsZ || !scene.look(index).isOnTheGround()
                                 ? everywhere
                                 : scene.groundOfLayer(index));
        } else if (layer.kind == LayerKind::Reflection && layer.waterColor.a > 0) {
            sheets.push_back(
                {onLevel(vec2(-infinity), layer.elevation), onLevel(vec2(infinity), layer.elevation)});
        }
    }
    return sheets;
}

/// An entity's own lights are left out: the same definition may well be of use elsewhere.
void checkLightsReach(const Scene& scene, Problems& problems) {
    const std::vector<Box> sheets = litSheetsOf(scene);
    if (sheets.empty() && !scene.objects().anyMeeting(everywhere, [](const SceneObject& object) {
            return !object.prefab->drawsNothing();
        })) {
        return; // The map is yet to be made.
    }
    scene.lights().forEach([&](const SceneLight& light) {
        const Object& owner = *light.owner->source;
        if (!owner.entity() &&
            std::ranges::none_of(sheets, [&](const Box& sheet) { return reaches(light, sheet); }) &&
            !scene.objects().anyMeeting(light.bounds(),
                                        [&](const SceneObject& object) { return reaches(light, object); })) {
            problems.push_back({.message = "this light reaches nothing that takes light",
                                .line = owner.source.line,
                                .fix = removing(owner),
                                .object = owner.id});
        }
    });
}

} // namespace

bool isDark(const MapSettings& settings) {
    return std::max({settings.ambient.r, settings.ambient.g, settings.ambient.b}) < dimmestAmbient;
}

const Validator darkEntities{.object = checkIsLit};
const Validator idleLights{.map = checkLightsReach};

} // namespace tarn
