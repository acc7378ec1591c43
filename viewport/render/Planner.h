#pragma once

#include "viewport/render/Blockers.h"
#include "viewport/render/CoarseMeshes.h"
#include "viewport/render/FramePlan.h"
#include "viewport/render/LayerPictures.h"

namespace tarn {

/// Decides what each view sees and in which order. It uses no OpenGL.
class Planner {
public:
    /// As buildLightGrid takes it.
    explicit Planner(size_t longestLightLists) : longestLightLists_(longestLightLists) {}

    /// Off, what walls hide is drawn too, to the same picture.
    bool cullsByRooms = true;

    /// The plan is the planner's own, so that its memory serves the next frame too.
    const FramePlan& plan(const Scene& scene, const Sight& sight, double seconds);

private:
    void findShadowedLights(const Scene& scene);

    FramePlan plan_;
    PictureFinder pictures_;
    CoarseMeshes coarseMeshes_;
    Shade shade_;
    size_t longestLightLists_;
};

} // namespace tarn
