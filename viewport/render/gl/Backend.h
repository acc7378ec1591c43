#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/Renderer.h"
#include "viewport/render/gl/Glass.h"
#include "viewport/render/gl/Resources.h"
#include "viewport/render/gl/ShadowMaps.h"
#include "viewport/render/gl/SpriteBuffers.h"
#include "viewport/render/gl/Target.h"

namespace tarn::gl {

/// Carries out a plan. It decides nothing about what is seen.
class Backend {
public:
    Backend();

    FrameStats draw(const Scene& scene, const FramePlan& plan, const RenderTarget& target,
                    const Guides& guides);

private:
    bool hasShadows() const { return !plan_->shadowed.empty(); }
    Variant analysed(Variant variant) const;
    void drawView(int index);
    void enter(const View& view);
    void pushImage(const View& view);
    /// Goes back to the image under it, and gives the texture of what was drawn.
    GLuint popImage(const View& view, const PixelRect& drawn);
    const Program& prepare(const View& view, const Variant& variant, Depth depth, Blend blend = Blend::Normal,
                           const Program* custom = nullptr);
    /// With a layer's own shaders or, if those cannot be used, the plain ones.
    const Program& prepareCustom(const View& view, const Variant& variant, Depth depth, Blend blend,
                                 const Layer& layer);
    const Program* workingProgramOf(const Variant& variant, const Layer& layer);
    void composite(const View& view, const Layer& layer, GLuint image, vec4 color, const DrawFlatLayer* flat);
    void drawOnGround(GLenum mode, const std::vector<vec3>& points);
    void placeMask(const Program& program, const Layer& layer);
    void drawGuides(const Guides& guides);

    void run(const View& view, const DrawMeshes& step);
    void run(const View& view, const DrawSprites& step);
    void run(const View& view, const DrawView& step);
    void run(const View& view, const DrawFlatLayer& step);
    void run(const View& view, const BeginImage& step);
    void run(const View& view, const JoinImage& step);
    void run(const View& view, const ClearDepth& step);
    void run(const View& view, const StampDepth& step);
    void run(const View& view, const KeepBehind& step);

    Programs programs_;
    Resources resources_;
    SpriteBuffers sprites_;
    ShadowMaps shadows_;
    Behind behind_;
    /// A stack, for views in views and layers that are drawn apart. Siblings take turns.
    std::vector<std::unique_ptr<Target>> images_;
    Buffer instances_;
    VertexArray groundArray_;
    Buffer groundVertices_;

    // For the frame being drawn.
    const Scene* scene_ = nullptr;
    const FramePlan* plan_ = nullptr;
    RenderTarget target_;
    Analysis analysis_ = Analysis::None;
    FrameStats stats_;
    size_t imagesInUse_ = 0;
    GLuint shownImage_ = 0;
    bool fillsClearPixels_ = false;
};

} // namespace tarn::gl
