#pragma once

#include "model/scene/Views.h"
#include "viewport/render/LayerPictures.h"

namespace tarn {

/// One surface, sprite or standing tile that a view sees.
struct DrawItem {
    enum class Pass { Solid, Flat, Mirror, Blended };

    const SceneObject* object = nullptr;
    const Surface* surface = nullptr;
    const Cutout* cutout = nullptr;
    SpriteQuad quad;
    Pass pass = Pass::Solid;
    int layer = 0;
    float depth = 0; ///< Greater is farther.
    Box bounds;
    vec4 color{1};                                           ///< Of a sprite.
    const std::shared_ptr<const Geometry>* coarse = nullptr; ///< Takes the place of the surface's own.

    const std::shared_ptr<const Geometry>& geometry() const { return coarse ? *coarse : surface->geometry; }
};

struct ViewContents {
    /// In no order, except that one object's items are together and in the order of its nodes.
    std::vector<DrawItem> items;
    /// For each layer, the tiles and images that lie on the ground.
    std::vector<std::vector<PlacedPicture>> ground;
};

/// What tiles and images have in place of an object. They are lit as the map is, and come before a layer's
/// objects.
const SceneObject& groundObject();

/// False for the parts of a refractive entity that are plainly opaque, such as a frame.
bool refracts(const SceneObject& object, const Surface& surface);

/// Whether a view draws any of a layer's things. For a group, whether it draws all of them.
bool takesLayer(const Scene& scene, const View& view, int layer);
/// The index of the layer whose effect shader draws a layer's sprites in a view, or -1.
int effectIn(const Scene& scene, const View& view, int layer);

ViewContents contentsOf(const Scene& scene, const View& view, double seconds, PictureFinder& pictures);

} // namespace tarn
