#include "model/scene/Prefab.h"

#include "model/Limits.h"
#include "model/Overloaded.h"
#include "model/Shapes.h"
#include "model/Tiling.h"
#include "model/scene/RoomMesh.h"

namespace tarn {
namespace {

class Flattener {
public:
    /// The scale is what will be applied to the whole, if that is known.
    Flattener(const MapSettings& settings, const Assets& assets, vec3 scale = vec3(1))
        : settings_(settings), assets_(assets), scale_(scale) {}

    void add(const std::vector<Node>& nodes, const std::vector<Override>& overrides, const mat4& parent) {
        for (const Node& stored : nodes) {
            const Node node = withOverrides({stored.name, stored.content, stored.transform}, overrides);
            const mat4 local = parent * node.transform.matrix();
            std::visit(
                Overloaded{[&](const Light& light) { prefab.lights.push_back({nodeCount_, local[3], light}); },
                           [&](const auto& drawn) { add(drawn, local); }},
                node.content);
            ++nodeCount_;
            add(stored.children, overrides, local);
        }
    }

    void add(const Mesh& mesh, const mat4& local) {
        if (mesh.src.empty()) {
            constexpr float stepHeight = 0.2F;
            const float steps =
                mesh.steps > 0 ? static_cast<float>(mesh.steps) : std::round(scaleOf(local).y / stepHeight);
            // fmax also catches the NaN that a huge scale can give.
            add({shapeGeometry(mesh.shape,
                               static_cast<int>(std::fmin(std::fmax(steps, 1), limits::stairSteps))),
                 {}},
                mesh, local);
        } else if (const Loaded<Model>& model = assets_.model(mesh.src)) {
            for (const Primitive& primitive : (*model)->primitives) {
                add(primitive, mesh, local);
            }
        } else {
            addPlaceholder(local);
        }
    }

    void add(const Sprite& sprite, const mat4& local) {
        if (Flipbook flipbook(sprite, settings_.filter, assets_); !flipbook.isClear()) {
            prefab.sprites.push_back(
                {std::move(flipbook), local, settings_.pixelsPerUnit, sprite.color.rgba(), sprite.billboard});
        }
    }

    void addPlaceholder(const mat4& local) {
        const Material checks{.texture = placeholderImage(), .sampling = {.nearest = true}};
        add({shapeGeometry(Shape::Box), checks}, {}, local * Transform{.position = {0, 0.5F, 0}}.matrix());
    }

    Prefab prefab;

private:
    vec3 scaleOf(const mat4& local) const {
        return glm::abs(scale_) * vec3(glm::length(local[0]), glm::length(local[1]), glm::length(local[2]));
    }

    void add(const Primitive& primitive, const Mesh& mesh, const mat4& local) {
        if (primitive.geometry->indices.empty() || (!mesh.part.empty() && mesh.part != primitive.part)) {
            return;
        }
        Material material = primitive.material;
        material.color *= mesh.color.rgba();
        std::shared_ptr<const Geometry> geometry = primitive.geometry;
        if (!mesh.texture.empty()) {
            material.texture = assets_.image(mesh.texture).value_or(placeholderImage());
            material.sampling.nearest = settings_.filter == Filter::Nearest;
            if (mesh.textureSize != vec2(0)) {
                geometry = withTiling(geometry, mesh.src.empty() ? mesh.shape : Shape::None, scaleOf(local),
                                      Tiling::of(mesh));
                material.sampling.u = material.sampling.v = Wrap::Repeat;
            } else if (mesh.src.empty()) { // A shape's face holds the image once, so its edges must not wrap.
                material.sampling.u = material.sampling.v = Wrap::Clamp;
            }
        }
        prefab.surfaces.push_back(
            {std::move(geometry), std::move(material), local, mesh.src.empty() ? mesh.shape : Shape::None});
        prefab.surfaceBounds.add(primitive.geometry->bounds.transformed(local));
    }

    const MapSettings& settings_;
    const Assets& assets_;
    vec3 scale_;
    size_t nodeCount_ = 0;
};

} // namespace

Box SpriteQuad::bounds() const {
    return {topLeft + glm::min(right, 0.0F) + glm::min(down, 0.0F) + glm::min(twist, 0.0F),
            topLeft + glm::max(right, 0.0F) + glm::max(down, 0.0F) + glm::max(twist, 0.0F)};
}

bool Prefab::moves() const {
    return std::ranges::any_of(sprites, [](const SpritePart& sprite) { return sprite.flipbook.moves(); });
}

Node withOverrides(Node node, const std::vector<Override>& overrides) {
    for (const Override& override : overrides) {
        if (!node.name.empty() && override.node == node.name) {
            for (const auto& [name, value] : override.values) {
                setAttribute(node, name, value);
            }
        }
    }
    return node;
}

Prefab flatten(const MeshTree& tree, const std::vector<Override>& overrides, const MapSettings& settings,
               const Assets& assets) {
    Flattener flattener(settings, assets);
    flattener.add(tree.nodes, overrides, mat4(1));
    flattener.prefab.flags = tree.flags;
    flattener.prefab.lighting = tree.lighting;
    flattener.prefab.refraction = tree.refraction;
    return std::move(flattener.prefab);
}

Prefab flatten(const Object& object, const MapSettings& settings, const Assets& assets) {
    Flattener flattener(settings, assets, object.transform.scale);
    const auto addEntity = [&](const Entity& entity) {
        if (const DefinitionPtr definition = assets.findDefinition(entity.def)) {
            flattener.prefab = flatten(definition->tree, entity.overrides, settings, assets);
        } else {
            flattener.addPlaceholder(mat4(1));
            flattener.prefab.flags = Flags().with(Flag::Unlit);
        }
    };
    const auto addGeometry = [&](const Mesh& mesh) {
        flattener.add(mesh, mat4(1));
        flattener.prefab.lighting = Lighting::Surface;
    };
    const auto addLight = [&](const Light& light) { flattener.prefab.lights.push_back({.light = light}); };
    const auto addFrame = [&](const Portal& portal) { flattener.prefab = frameOf(portal, settings, assets); };
    const auto addLining = [&](const Hatch& hatch) { flattener.prefab = liningOf(hatch); };
    std::visit(Overloaded{addEntity, addGeometry, addLight, addFrame, addLining, [](const auto&) {}},
               object.content);
    return std::move(flattener.prefab);
}

SpriteQuad placeSprite(const SpritePart& sprite, const Cutout& shown, const mat4& world,
                       const std::optional<vec3>& eye) {
    const mat3 axes(world);
    const vec3 pivot = transformPoint(world, sprite.local[3]);
    vec3 across = axes * vec3(sprite.local[0]);
    vec3 up = axes * vec3(sprite.local[1]);
    if (sprite.billboard && eye) {
        const vec3 normal = axes * vec3(sprite.local[2]);
        const vec2 facing = groundOf(normal);
        const vec2 toEye = groundOf(*eye - pivot);
        // One that lies flat has no front to turn.
        if (glm::length(facing) > 1e-3F * glm::length(normal) && glm::length(toEye) > 0) {
            const vec2 from = glm::normalize(facing);
            const vec2 to = glm::normalize(toEye);
            const float cosine = glm::dot(from, to);
            const float sine = from.y * to.x - from.x * to.y;
            const mat3 turn(cosine, 0, -sine, 0, 1, 0, sine, 0, cosine);
            across = turn * across;
            up = turn * up;
        }
    }
    const vec2 corner = shown.topLeft / sprite.pixelsPerUnit;
    const vec2 size = shown.size / sprite.pixelsPerUnit;
    return {pivot, pivot + across * corner.x - up * corner.y, across * size.x, -up * size.y};
}

Box boundsOf(const Prefab& prefab, const mat4& world) {
    Box bounds = prefab.surfaceBounds.transformed(world);
    for (const SpritePart& sprite : prefab.sprites) {
        Box pixels;
        for (const Picture& picture : sprite.flipbook.pictures()) {
            if (const Cutout& shown = picture.trimmed; !shown.texels.empty()) {
                pixels.add({vec3(shown.topLeft, 0), vec3(shown.topLeft + shown.size, 0)});
            }
        }
        const SpriteQuad quad =
            placeSprite(sprite, {.topLeft = pixels.min, .size = pixels.size()}, world, std::nullopt);
        bounds.add(quad.bounds());
        for (const vec3 corner : quad.corners()) {
            const float radius = sprite.billboard ? glm::length(groundOf(corner - quad.pivot)) : 0;
            const vec3 axis(quad.pivot.x, corner.y, quad.pivot.z);
            bounds.add({axis - vec3(radius, 0, radius), axis + vec3(radius, 0, radius)});
        }
    }
    return bounds;
}

} // namespace tarn
