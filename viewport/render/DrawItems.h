#pragma once

#include "viewport/render/FramePlan.h"

namespace tarn {

/// One surface or sprite that a view sees.
struct DrawItem {
    enum class Pass { Solid, Flat, Mirror, Blended };

    const SceneObject* object = nullptr;
    const Surface* surface = nullptr;
    const SpritePart* sprite = nullptr;
    SpriteQuad quad;
    Pass pass = Pass::Solid;
    int layer = 0;
    float depth = 0; ///< Greater is farther.
    Box bounds;
    float strength = 1; ///< Of a shadow.
};

/// In no order, except that one object's items are together and in the order of its nodes.
std::vector<DrawItem> itemsInView(const Scene& scene, const View& view);

} // namespace tarn
