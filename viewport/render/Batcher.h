#pragma once

#include "viewport/render/Blockers.h"
#include "viewport/render/DrawItems.h"
#include "viewport/render/FramePlan.h"

namespace tarn {

/// Writes one view's steps. It takes things in the order of drawing, and joins neighbours that are drawn alike.
class Batcher {
public:
    Batcher(const Scene& scene, FramePlan& plan, int view, Shade& shade);

    MeshStyle styleOf(const DrawItem& item, Depth depth) const;
    bool showsFlatLayer(int layer) const { return flatViews_[layer] >= 0; }

    void add(const DrawItem& item, Depth depth);
    void addMesh(const DrawItem& item, const MeshStyle& style);
    void addGround(int layer, const std::vector<PlacedPicture>& pictures, Depth depth);
    /// Does nothing unless it is water or shadows, and in sight.
    void addFlatLayer(int layer, Depth depth);
    void clearDepth(const PixelRect& rect) { steps_.emplace_back(ClearDepth{rect}); }

    /// What is added between these goes through the layer's composite shader.
    void beginImage(int layer);
    void joinImage(int layer);

private:
    Blend blendOf(int layer) const;
    vec3 lightOnSprite(const SceneObject& object, const SpriteQuad& quad) const;
    void addSprite(const SceneObject& object, int layer, const PlacedPicture& picture, vec4 color, Depth depth);
    void show(int child);
    void keepWhatIsBehind(const SceneObject& object);

    const Scene& scene_;
    FramePlan& plan_;
    Shade& shade_;
    const View& view_;
    std::vector<Step>& steps_;
    std::vector<int> flatViews_;
    std::unordered_map<const SceneObject*, int> mirrorViews_;
    vec3 ambient_;
    bool isShadow_;
    /// With no lights, or in a shadow, where only alpha counts, there is nothing to work out at each pixel.
    bool lightsPixels_;
    int shown_ = -1;
    int apart_ = -1; ///< The layer whose image was begun last.
};

} // namespace tarn
