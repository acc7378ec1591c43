#pragma once

#include "model/scene/Views.h"
#include "viewport/render/LightGrid.h"

namespace tarn {

struct MeshInstance {
    glm::mat3x4 worldRows;
    vec4 color;
    /// The bits of a position, and a colour as RGB9E5, since OpenGL 3.3 promises only 16 vertex attributes. In
    /// a shadowed style, x is the light's index in the grid instead.
    std::array<glm::uvec4, limits::entityLights> lights;
};

struct SpriteInstance {
    const Cutout* cutout;
    SpriteQuad quad;
    vec4 color;
    vec3 light; ///< Unless it is lit at each pixel.
};

enum class DepthUse { Ignore, Test, Write };

struct Depth {
    DepthUse use = DepthUse::Write;
    int rank = 0; ///< Of two things in one plane, the higher rank shows.

    auto operator<=>(const Depth&) const = default;
};

enum class Mirroring { None, Fallback, Live };

/// What meshes must have in common to be drawn together.
struct MeshStyle {
    const Geometry* geometry = nullptr;
    const Image* texture = nullptr;
    Sampling sampling;
    Shading shading = Shading::Unlit;
    int lightSlots = 0;
    bool shadowed = false; ///< One of those lights may be blocked.
    bool flipped = false;  ///< By a negative scale.
    bool doubleSided = false;
    float cutoff = 0;
    bool usesAlpha = false;
    float opacity = 1;
    Blend blend = Blend::Normal;
    Mirroring mirroring = Mirroring::None;
    bool refracts = false;
    /// Set where the shader needs more of an object than an instance holds, so that it is drawn alone.
    const SceneObject* object = nullptr;
    Depth depth;

    auto operator<=>(const MeshStyle&) const = default;
};

struct DrawMeshes {
    MeshStyle style;
    const Surface* surface; ///< Any of them: it owns the texture.
    const std::shared_ptr<const Geometry>* geometry;
    int first;
    int count;
};

/// The same for sprites.
struct SpriteStyle {
    bool surfaceLit = false;
    Depth depth;
    Blend blend = Blend::Normal;
    const Layer* effect = nullptr; ///< The layer whose shaders draw them.

    bool operator==(const SpriteStyle&) const = default;
};

struct DrawSprites {
    SpriteStyle style;
    int first;
    int count;
};

/// Draws another view into the image that the mirror or flat layer after it shows.
struct DrawView {
    int view;
};

struct DrawFlatLayer {
    const Layer* layer;
    Polygon polygon;
    Depth depth;
};

/// The steps from here to the matching JoinImage draw into a clear image.
struct BeginImage {};

/// Lays that over the picture through a layer's composite shader.
struct JoinImage {
    const Layer* layer;
};

struct ClearDepth {
    PixelRect rect;
};

/// Writes the depth of sprites that have been drawn, so that refraction finds them.
struct StampDepth {
    DrawSprites sprites;
};

/// Keeps the picture so far, with its depth, for the refractive meshes after it to show.
struct KeepBehind {
    PixelRect rect;
};

using Step = std::variant<DrawMeshes, DrawSprites, DrawView, DrawFlatLayer, BeginImage, JoinImage, ClearDepth,
                          StampDepth, KeepBehind>;

/// All that a frame draws, in order. It points into the scene, and holds until that changes.
struct FramePlan {
    std::vector<View> views;
    std::vector<std::vector<Step>> steps; ///< For each view.
    std::vector<MeshInstance> meshes;
    std::vector<SpriteInstance> sprites;
    LightGrid lights;
    /// The lights that need shadow maps, each with the pixels that its range spans.
    std::unordered_map<const SceneLight*, float> shadowed;
};

} // namespace tarn
