#include "io/export/LevelGlb.h"

#include "io/assets/Files.h"
#include "io/export/GlbExtras.h"
#include "io/export/GlbMeshes.h"
#include "model/Limits.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <deque>
#include <numbers>

namespace tarn {
namespace {

class LevelWriter {
public:
    LevelWriter(const Scene& scene, Path file) : scene_(scene), file_(std::move(file)) {}

    Result<std::string> write() && {
        Json root{{"name", file_.stem()}, {"extras", extrasOf(map_.settings, folder_)}};
        addLayers(root, 0, static_cast<int>(map_.layers.size()));
        for (const Camera& camera : map_.cameras) {
            adopt(root, nodeOf(camera));
        }
        const size_t top = writer_.append("nodes", std::move(root));
        return std::move(writer_).finish({{"name", file_.stem()}, {"nodes", {top}}});
    }

private:
    using Json = GlbWriter::Json;

    void adopt(Json& parent, Json child) {
        parent["children"].push_back(writer_.append("nodes", std::move(child)));
    }

    static Json nodeAt(const std::string& name, const Transform& transform) {
        Json node{{"name", name}};
        if (transform.position != vec3(0)) {
            node["translation"] = listOf(transform.position);
        }
        if (transform.rotation != vec3(0)) {
            const glm::quat turn = glm::normalize(glm::quat_cast(rotationMatrix(transform.rotation)));
            node["rotation"] = listOf(glm::clamp(vec4(turn.x, turn.y, turn.z, turn.w), -1.0F, 1.0F));
        }
        if (transform.scale != vec3(1)) {
            node["scale"] = listOf(transform.scale);
        }
        return node;
    }

    Json nodeOf(const Camera& camera) {
        const bool isFlat = camera.projection == Projection::Oblique;
        // The 2D camera shows what this one does, stretched upwards by the root of 2.
        const vec2 half =
            vec2(1280, 720 / std::numbers::sqrt2) / (2 * map_.settings.pixelsPerUnit * camera.zoom);
        const float away = 100 + 2 * half.y;
        Json node =
            nodeAt(camera.name,
                   isFlat ? Transform{onLevel(groundOf(camera.position)) + vec3(0, away, away), {-45, 0, 0}}
                          : Transform{camera.position, camera.rotation});
        const char* type = isFlat ? "orthographic" : "perspective";
        const Json lens = isFlat ? Json{{"xmag", half.x}, {"ymag", half.y}, {"znear", 0.05}, {"zfar", 4 * away}}
                                 : Json{{"yfov", glm::radians(camera.fov)}, {"znear", 0.05}, {"zfar", 2000}};
        node["camera"] = writer_.append("cameras", {{"name", camera.name}, {"type", type}, {type, lens}});
        return node;
    }

    void addLayers(Json& parent, int first, int end) {
        for (int index = first; index < end; index = scene_.look(index).end) {
            const Layer& layer = map_.layers[index];
            Json node = nodeAt(layer.name, {onLevel(layer.shift)});
            node["extras"] = extrasOf(layer, folder_);
            if (const std::optional<size_t> mesh =
                    scene_.look(index).shown ? meshes_.ofLayer(index) : std::nullopt) {
                // glTF has no order of drawing, so flat layers lie a millimetre over each other.
                Json sheet = nodeAt(layer.name + " sheet", {{0, static_cast<float>(++sheets_) / 1000, 0}});
                sheet["mesh"] = *mesh;
                adopt(node, std::move(sheet));
            }
            for (const Object* object : objects_[index]) {
                adopt(node, nodeOf(*scene_.object(object->id)));
            }
            addLayers(node, index + 1, scene_.look(index).end);
            adopt(parent, std::move(node));
        }
    }

    Json nodeOf(const SceneObject& object) {
        const Object& source = *object.source;
        Json node = nodeAt(displayName(source), source.transform);
        node["extras"] = extrasOf(source, scene_.assets(), folder_);
        const DefinitionPtr definition =
            source.entity() ? scene_.assets().findDefinition(source.entity()->def) : nullptr;
        if (!object.shown) { // glTF cannot hide things, so it only keeps their places.
            return node;
        }
        if (definition) {
            addNodes(node, definition->tree.nodes, object, mat4(1));
        } else if (const auto* light = std::get_if<Light>(&source.content)) {
            addLight(node, *light);
        } else if (const std::optional<size_t> mesh =
                       meshes_.of(*object.prefab, object, std::string(kindName(source)))) {
            node["mesh"] = *mesh;
        }
        return node;
    }

    void addNodes(Json& parent, const std::vector<Node>& nodes, const SceneObject& object, const mat4& frame) {
        const Entity& entity = *object.source->entity();
        for (const Node& stored : nodes) {
            const Node node = withOverrides({stored.name, stored.content, stored.transform}, entity.overrides);
            const mat4 local = frame * node.transform.matrix();
            Json child = nodeAt(node.name.empty() ? std::string(kindName(node)) : node.name, node.transform);
            if (const auto* light = std::get_if<Light>(&node.content)) {
                addLight(child, *light);
            } else if (const std::optional<size_t> mesh = meshOf(stored, node, local, object)) {
                child["mesh"] = *mesh;
            }
            if (const auto* sprite = std::get_if<Sprite>(&node.content)) {
                child["extras"]["billboard"] = sprite->billboard;
                bringForward(child, node.transform, object);
            }
            addNodes(child, stored.children, object, local);
            adopt(parent, std::move(child));
        }
    }

    /// Of upright sprites in one plane the later is in front, which glTF has no way to say.
    void bringForward(Json& node, const Transform& transform, const SceneObject& object) {
        const Box own{{object.bounds.min.x, object.bounds.min.y, object.origin().z},
                      {object.bounds.max.x, object.bounds.max.y, object.origin().z}};
        int& behind = spritesBehind_.emplace_back(0);
        sprites_.forEachMeeting(own, [&](int earlier) { behind = std::max(behind, earlier + 1); });
        behind %= 16; // A row of overlapping sprites would go on without end.
        sprites_.insert(&behind, own);
        if (behind > 0) {
            node["translation"] = listOf(transform.position + vec3(0, 0, static_cast<float>(behind) / 1000));
        }
    }

    std::optional<size_t> meshOf(const Node& stored, const Node& overridden, const mat4& local,
                                 const SceneObject& object) {
        const Entity& entity = *object.source->entity();
        const auto [known, isNew] = nodeMeshes_.try_emplace(
            {&stored, object.prefab.get(), object.layer, entity.flags.value_or(object.prefab->flags).known});
        if (isNew) {
            // Repeating textures and stairs go by the scale.
            const Transform scaled{
                .scale = {glm::length(local[0]), glm::length(local[1]), glm::length(local[2])}};
            known->second = meshes_.of(flatten(MeshTree{.nodes = {{{}, overridden.content, scaled}}}, {},
                                               map_.settings, scene_.assets()),
                                       object, entity.def.stem());
        }
        return known->second;
    }

    void addLight(Json& node, const Light& light) {
        if (light.range <= 0) {
            return;
        }
        // glTF's light falls with the square of the distance. This is as bright as Tarn's at half of its range.
        const double candela =
            std::numbers::pi * light.intensity * falloff(0.5F, 1) * light.range * light.range / 4;
        writer_.extension(node, "KHR_lights_punctual")["light"] =
            writer_.share("lights", {{"type", "point"},
                                     {"color", listOf(vec3(linearColor(light.color.rgba())))},
                                     {"intensity", std::max(candela, 0.0)},
                                     {"range", light.range},
                                     {"extras", extrasOf(light)}});
    }

    const Scene& scene_;
    Path file_;
    Path folder_ = file_.folder();
    const Map& map_ = scene_.map();
    std::vector<std::vector<const Object*>> objects_ = map_.objectsByLayer();
    GlbWriter writer_;
    GlbMeshes meshes_{writer_, scene_};
    std::map<std::tuple<const Node*, const Prefab*, LayerId, int>, std::optional<size_t>> nodeMeshes_;
    int sheets_ = 0;
    std::deque<int> spritesBehind_;
    SpatialIndex<int> sprites_;
};

} // namespace

Result<std::string> formatLevelGlb(const Scene& scene, const Path& file) {
    std::ptrdiff_t tiles = 0;
    for (int index = 0; const Layer& layer : scene.map().layers) {
        if (scene.look(index++).shown) {
            layer.tiles.forEachChunk([&](ivec2, const TileGrid::Chunk& cells) {
                tiles += std::ssize(cells) - std::ranges::count(cells, 0);
            });
        }
    }
    if (2 * tiles > limits::modelTriangles) {
        return failure(fmt::format("its {} tiles are past the limit of {} in a .glb file", tiles,
                                   limits::modelTriangles / 2),
                       file.text());
    }
    return LevelWriter(scene, file).write();
}

Result<> checkIsNotInUse(const Path& target, const Assets& assets) {
    const Path real = realPath(target);
    if (std::ranges::any_of(assets.filesInUse(), [&](const Path& used) { return realPath(used) == real; })) {
        return failure("the level uses this file, so it cannot take its place", target.text());
    }
    return {};
}

} // namespace tarn
