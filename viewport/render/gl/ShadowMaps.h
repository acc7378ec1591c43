#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/gl/Programs.h"
#include "viewport/render/gl/Resources.h"
#include "viewport/render/gl/ShadowSlots.h"

namespace tarn::gl {

/// What each light sees around it, as depths, kept until something in its range changes. OpenGL 3.3 has no
/// arrays of cube maps, so the six faces lie side by side in a page.
class ShadowMaps {
public:
    /// Draws those that the plan needs and it lacks, and returns how many. It leaves another framebuffer bound.
    int update(const Scene& scene, const FramePlan& plan, Programs& programs, Resources& resources);
    void bind() const;

private:
    void grow();
    void draw(const Scene& scene, const SceneLight& light, Programs& programs, Resources& resources);

    ShadowSlots slots_;
    int pageCount_ = 0;
    Texture pages_;
    Framebuffer framebuffer_;
    Buffer instances_;
    /// For each of the grid's lights: its map's corner in texels, its page and the side of a face, which is 0
    /// for none.
    std::vector<vec4> places_;
    Buffer placeBuffer_;
    Texture placeTexture_;
};

} // namespace tarn::gl
