#pragma once

#include "model/scene/Scene.h"
#include "viewport/render/HeadlessContext.h"
#include "viewport/render/Renderer.h"

namespace tarn::test {

/// How far a picture may stray and still count as right.
struct Tolerance {
    int reach = 0;  ///< Pixels that an edge may move.
    int levels = 0; ///< By which a channel may differ.
};

/// The share of pixels that are wrong, without their alpha. All are if the sizes differ.
double wrongShare(const Image& expected, const Image& actual, Tolerance tolerance = {});

Image readPicture(const Path& file);

/// The real renderer in a context of its own, with no display.
class Studio {
public:
    Studio();

    /// Through the map's default camera.
    Image picture(const Scene& scene, ivec2 size, int samples = 1, double seconds = 0);
    FrameStats stats(const Scene& scene, ivec2 size);

    Renderer& renderer() { return renderer_; }

private:
    std::unique_ptr<HeadlessContext> context_;
    Renderer renderer_;
};

} // namespace tarn::test
