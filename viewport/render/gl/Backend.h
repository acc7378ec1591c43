#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/Renderer.h"
#include "viewport/render/gl/Resources.h"
#include "viewport/render/gl/SpriteAtlas.h"
#include "viewport/render/gl/Target.h"

namespace tarn::gl {

/// Carries out a plan. It decides nothing about what is seen.
class Backend {
public:
    Backend();

    FrameStats draw(const Scene& scene, const FramePlan& plan, const RenderTarget& target,
                    const Guides& guides);

private:
    struct SpriteVertex {
        vec3 position;
        vec2 uv;
        vec4 tint;
    };

    void sendSprites();
    void drawView(int index);
    void enter(const View& view);
    const Program& prepare(const View& view, const Variant& variant, Depth depth);
    void drawOnGround(GLenum mode, const std::vector<vec3>& points);
    void placeMask(const Program& program, const Layer& layer);
    void drawGuides(const Guides& guides);

    void run(const View& view, const DrawMeshes& step);
    void run(const View& view, const DrawSprites& step);
    void run(const View& view, const DrawView& step);
    void run(const View& view, const DrawFlatLayer& step);
    void run(const View& view, const ClearDepth& step);

    Programs programs_;
    Resources resources_;
    SpriteAtlas atlas_;
    /// One for each level of the tree of views. Siblings take turns.
    std::vector<std::unique_ptr<Target>> images_;
    Buffer instances_;
    VertexArray spriteArray_;
    Buffer spriteVertices_;
    Buffer spriteIndices_;
    size_t spriteCapacity_ = 0;
    std::vector<SpriteVertex> spriteCorners_;
    std::vector<int> spritePages_;
    VertexArray groundArray_;
    Buffer groundVertices_;

    // For the frame being drawn.
    const Scene* scene_ = nullptr;
    const FramePlan* plan_ = nullptr;
    RenderTarget target_;
    FrameStats stats_;
};

} // namespace tarn::gl
