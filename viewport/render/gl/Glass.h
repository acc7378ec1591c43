#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/gl/Resources.h"

namespace tarn::gl {

/// Sets what the mesh shader needs for a mirror's fallback and tarnish. Its program must be in use.
void prepareMirror(const Program& program, const MeshStyle& style, const Scene& scene, const Sight& sight,
                   Resources& resources);

/// A copy of the picture and its depth, which refraction.frag looks through.
class Behind {
public:
    /// From the framebuffer that is bound. It may leave another bound.
    void keep(const PixelRect& rect, ivec2 size, bool isMultisampled);
    /// The program must be in use.
    void prepare(const Program& program, const DrawMeshes& step, const Scene& scene, const Sight& sight) const;

private:
    ivec2 size_{0};
    PixelRect kept_; ///< From the bottom left.
    Texture color_;
    Texture depth_;
    Framebuffer framebuffer_;
};

} // namespace tarn::gl
