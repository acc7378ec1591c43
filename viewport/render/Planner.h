#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/LayerPictures.h"

namespace tarn {

/// Decides what each view sees and in which order. It uses no OpenGL.
class Planner {
public:
    /// The plan is the planner's own, so that its memory serves the next frame too.
    const FramePlan& plan(const Scene& scene, const Sight& sight, double seconds);

private:
    FramePlan plan_;
    PictureFinder pictures_;
};

} // namespace tarn
