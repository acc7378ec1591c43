#pragma once

#include "model/Assets.h"
#include "model/scene/Flipbook.h"

namespace tarn {

struct Surface {
    std::shared_ptr<const Geometry> geometry;
    Material material; ///< With the node's texture and colour applied.
    mat4 local{1};
    Shape shape = Shape::None;
};

struct SpritePart {
    Flipbook flipbook;
    mat4 local{1};
    float pixelsPerUnit = 1;
    vec4 color{1};
    bool billboard = false;

    /// What it shows while time stands still.
    const Cutout& still() const { return flipbook.at(0).trimmed; }
};

struct LightPart {
    size_t node = 0; ///< Its place in flattenedNodes.
    vec3 position{0};
    Light light;
};

/// What an object draws and lights, flattened, in its own space. Instances share their definition's.
struct Prefab {
    std::vector<Surface> surfaces;
    std::vector<SpritePart> sprites;
    std::vector<LightPart> lights;
    Box surfaceBounds;
    Flags flags;
    Lighting lighting = Lighting::Origin;
    float refraction = 1;

    bool moves() const;
    bool drawsNothing() const { return surfaces.empty() && sprites.empty(); }
};

/// Four corners in the world.
struct SpriteQuad {
    vec3 pivot{0};
    vec3 topLeft{0};
    vec3 right{0};
    vec3 down{0};
    vec3 twist{0}; ///< How far the bottom right corner is from a parallelogram's.

    std::array<vec3, 4> corners() const {
        return {topLeft, topLeft + down, topLeft + down + right + twist, topLeft + right};
    }
    Box bounds() const;
};

/// The node as one entity has it.
Node withOverrides(Node node, const std::vector<Override>& overrides);

Prefab flatten(const MeshTree& tree, const std::vector<Override>& overrides, const MapSettings& settings,
               const Assets& assets);
/// Anything that cannot be read becomes a placeholder. A room, which depends on its portals, is made in
/// RoomMesh.h.
Prefab flatten(const Object& object, const MapSettings& settings, const Assets& assets);

/// Where a sprite stands. A billboard turns to the eye, if there is one.
SpriteQuad placeSprite(const SpritePart& sprite, const Cutout& shown, const mat4& world,
                       const std::optional<vec3>& eye);

inline SpriteQuad placeSprite(const SpritePart& sprite, const mat4& world, const std::optional<vec3>& eye) {
    return placeSprite(sprite, sprite.still(), world, eye);
}

/// In the world, however its billboards turn and whichever frames they show.
Box boundsOf(const Prefab& prefab, const mat4& world);

} // namespace tarn
