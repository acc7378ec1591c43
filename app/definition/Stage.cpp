#include "app/definition/Stage.h"

#include "model/Limits.h"

namespace tarn {
namespace {

const ObjectId entityId = "entity";
constexpr LayerId groundLayer = 0;
constexpr LayerId thingsLayer = 1;

Object groundPatch(vec3 middle, float side, Color color) {
    return {.layer = groundLayer,
            .content = Mesh{.shape = Shape::Quad, .color = color},
            .transform = {middle, {-90, 0, 0}, {side, side, 1}}};
}

} // namespace

const SceneObject* Stage::entity() const {
    return scene_.object(entityId);
}

Box Stage::bounds() const {
    const Box own = entity() ? entity()->bounds : Box();
    return own.empty() || glm::length(own.size()) < 0.01F ? Box{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}} : own;
}

void Stage::put(Object object, Change& change) {
    object.order = map_.nextOrder++;
    const ObjectId& id =
        change.objects.emplace_back(object.id.empty() ? std::to_string(object.order) : object.id);
    object.id = id;
    map_.objects[id] = std::make_shared<const Object>(std::move(object));
}

void Stage::show(const Path& definition, const MapSettings& settings, bool hasKeyLight) {
    Change change{.settings = true, .files = true};
    for (const auto& [id, object] : std::exchange(map_.objects, {})) {
        change.objects.push_back(id);
    }
    map_.nextOrder = 0;
    map_.settings = {.pixelsPerUnit = settings.pixelsPerUnit,
                     .background = {0x16, 0x18, 0x1e},
                     .ambient = hasKeyLight ? Color{0x70, 0x70, 0x78} : Color{0x30, 0x32, 0x3c},
                     .entityLights =
                         std::min(settings.entityLights + (hasKeyLight ? 1 : 0), limits::entityLights),
                     .mirrorFallback = settings.mirrorFallback,
                     .filter = settings.filter};
    if (!definition.empty()) {
        put({.id = entityId, .layer = thingsLayer, .content = Entity{definition}}, change);
    }
    scene_.update(change);
    if (entity()) {
        Change scenery;
        addScenery(hasKeyLight, scenery);
        scene_.update(scenery);
    }
}

void Stage::followDrag() {
    if (entity()) {
        scene_.update({.shared = {entity()->source->entity()->def}});
    }
}

void Stage::addScenery(bool hasKeyLight, Change& change) {
    const Box box = bounds();
    const float size = std::max({box.size().x, box.size().y, box.size().z});
    // Under what hangs below its origin, as a wall's torch does, and clear of what lies flat.
    const vec3 foot = onLevel(groundOf(box.centre()), std::min(box.min.y, 0.0F) - size * 0.002F);
    const Flags& flags = entity()->prefab->flags;
    if (hasKeyLight) {
        put({.layer = thingsLayer,
             .content = Light{.color = {0xff, 0xfa, 0xf0}, .intensity = 0.6F, .range = 40 * size},
             .transform = {box.centre() + vec3(-1.2F, 3, 2.6F) * size}},
            change);
    }
    if (!flags.has(Flag::Reflective) && !flags.has(Flag::Refractive) && !flags.has(Flag::Transparent)) {
        put(groundPatch(foot, std::max(16 * size, 40.0F), {0x60, 0x63, 0x6c}), change);
        return;
    }
    constexpr int squares = 12;
    for (int square = 0; square < squares * squares; ++square) {
        const ivec2 at(square % squares, square / squares);
        const Color color = (at.x + at.y) % 2 == 0 ? Color{0x48, 0x4b, 0x54} : Color{0x88, 0x8c, 0x96};
        put(groundPatch(foot + onLevel(vec2(at) - (squares - 1) / 2.0F) * size / 2.0F, size / 2, color),
            change);
    }
    // From the first view, one is seen in a mirror and another through glass. None is in the way.
    for (const auto& [place, color] : {std::pair(vec2(-0.45F, 0.85F), Color{0xe0, 0x58, 0x48}),
                                       {vec2(-0.45F, -0.85F), Color{0x50, 0xb8, 0x68}},
                                       {vec2(0.95F, -0.6F), Color{0x50, 0x88, 0xe8}}}) {
        const vec3 middle =
            foot + onLevel(place * size + glm::sign(place) * groundOf(box.size()) * vec2(0, 0.5F), size / 8);
        put({.layer = thingsLayer,
             .content = Mesh{.shape = Shape::Sphere, .color = color},
             .transform = {middle, vec3(0), vec3(size / 4)}},
            change);
    }
}

} // namespace tarn
