#include "model/Fields.h"
#include "model/scene/Framing.h"
#include "runtime/Copies.h"
#include "runtime/LevelState.h"

namespace tarn::runtime {
namespace {

std::vector<Id> idsInFileOrder(const Map& map, std::vector<const tarn::Object*> objects) {
    map.sortInFileOrder(objects);
    std::vector<Id> ids(objects.size());
    std::ranges::transform(objects, ids.begin(), &tarn::Object::id);
    return ids;
}

template <class Test>
std::vector<Id> idsWhere(const Map& map, const Test& passes) {
    std::vector<const tarn::Object*> found;
    for (const auto& [id, object] : map.objects) {
        if (passes(*object)) {
            found.push_back(object.get());
        }
    }
    return idsInFileOrder(map, std::move(found));
}

/// As the renderer reads it.
float maskAt(const tarn::Layer& layer, const MapSettings& settings, vec2 point) {
    if (!layer.mask) {
        return 1;
    }
    const vec2 share = (point - layer.origin) / maskExtent(layer, settings);
    if (share != glm::clamp(share, 0.0F, 1.0F)) {
        return 0;
    }
    const vec2 texel = share * vec2(layer.mask->size()) - 0.5F;
    const auto at = [&](int right, int down) -> float {
        return layer.mask->at(
            glm::clamp(ivec2(glm::floor(texel)) + ivec2(right, down), ivec2(0), layer.mask->size() - 1));
    };
    const vec2 within = glm::fract(texel);
    return glm::mix(glm::mix(at(0, 0), at(1, 0), within.x), glm::mix(at(0, 1), at(1, 1), within.x), within.y) /
           255;
}

} // namespace

Properties Level::properties() const {
    return copyOf(state_->map.settings.properties);
}

float Level::pixelsPerUnit() const {
    return state_->map.settings.pixelsPerUnit;
}

std::vector<Camera> Level::cameras() const {
    std::vector<Camera> copies;
    for (const tarn::Camera& camera : state_->map.cameras) {
        copies.push_back(copyOf(camera));
    }
    return copies;
}

Camera Level::defaultCamera(ivec2 size) const {
    return copyOf(tarn::defaultCamera(state_->scene, size));
}

std::vector<Layer> Level::layers() const {
    std::vector<Layer> copies;
    for (int index = 0; const tarn::Layer& layer : state_->map.layers) {
        copies.push_back({layer.name,
                          std::string(findField(layer, "kind")->choices[static_cast<size_t>(layer.kind)]),
                          layer.className, state_->scene.look(index++).shown,
                          vec2(layer.cellSize) / pixelsPerUnit(), copyOf(layer.properties)});
    }
    return copies;
}

std::optional<Object> Level::object(const Id& id) const {
    const SceneObject* found = state_->scene.object(id);
    return found ? std::optional(copyOf(*found, state_->scene, state_->folder)) : std::nullopt;
}

std::vector<Id> Level::objects() const {
    return idsWhere(state_->map, [](const tarn::Object&) { return true; });
}

std::vector<Id> Level::named(std::string_view name) const {
    return idsWhere(state_->map, [&](const tarn::Object& one) { return one.name == name; });
}

std::vector<Id> Level::ofClass(std::string_view className) const {
    return idsWhere(state_->map, [&](const tarn::Object& one) { return one.className == className; });
}

std::vector<Id> Level::objectsIn(vec2 low, vec2 high) const {
    std::vector<const tarn::Object*> found;
    state_->scene.objects().forEachMeeting({onLevel(low, -infinity), onLevel(high, infinity)},
                                           [&](const SceneObject& one) { found.push_back(one.source.get()); });
    return idsInFileOrder(state_->map, std::move(found));
}

std::optional<Tile> Level::tileAt(std::string_view layer, vec2 point) const {
    const Scene& scene = state_->scene;
    const auto found = std::ranges::find_if(scene.map().layers, [&](const tarn::Layer& one) {
        return one.kind == LayerKind::Tiles && one.name == layer;
    });
    if (found == scene.map().layers.end()) {
        return std::nullopt;
    }
    const ivec2 place =
        cellUnder(onLevel(point) - scene.look(scene.layerIndex(found->id)).shift, *found, pixelsPerUnit());
    const Cell cell = found->tiles.at(place);
    const std::optional<TileName> name = tileOf(scene.map().tileRanges, cell);
    if (!name) {
        return std::nullopt;
    }
    const tarn::Tile* said = scene.tileArts()->of(cell).tile;
    return Tile{place,
                name->tileset.relativeTo(state_->folder),
                name->at,
                said ? said->className : "",
                (cell & flipX) != 0,
                (cell & flipY) != 0,
                (cell & flipDiagonal) != 0,
                said ? copyOf(said->properties) : Properties()};
}

std::vector<Shape> Level::collidersIn(vec2 low, vec2 high) const {
    const Scene& scene = state_->scene;
    const Box area{onLevel(low), onLevel(high)};
    std::vector<Shape> shapes;
    const auto addAll = [&](std::vector<PlacedCollider> colliders, vec3 shift, const Id& owner) {
        for (PlacedCollider& placed : colliders) {
            std::ranges::for_each(placed.outline, [&](vec3& point) { point += shift; });
            if (Shape shape = copyOf(placed, owner); groundUnder(shape.outline).meets(area)) {
                shapes.push_back(std::move(shape));
            }
        }
    };
    for (int index = 0; const tarn::Layer& layer : scene.map().layers) {
        const vec3 shift = scene.look(index++).shift;
        addAll(tileCollidersIn(scene, layer, area.movedBy(-shift)), shift, {});
    }
    state_->colliders.forEachMeeting(
        area, [&](const Id& id) { addAll(collidersOf(scene, *scene.object(id)), vec3(0), id); });
    return shapes;
}

float Level::reflectivityAt(vec2 point) const {
    float dry = 1;
    for (int index = 0; const tarn::Layer& layer : state_->map.layers) {
        if (const LayerLook& look = state_->scene.look(index++);
            look.shown && layer.kind == LayerKind::Reflection &&
            point.y >= layer.waterline.value_or(-infinity)) {
            dry *= 1 - layer.reflectivity * look.opacity * maskAt(layer, state_->map.settings, point);
        }
    }
    return 1 - dry;
}

} // namespace tarn::runtime
