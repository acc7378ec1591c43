#pragma once

#include "model/MaskFilters.h"
#include "viewport/render/Renderer.h"

namespace tarn::cli {

struct Shot {
    Camera camera;
    ivec2 size{0};
    int samples = 1;
    double seconds = 0;
};

/// As a PNG. A failure leaves the file as it was.
Result<> writePicture(
    Renderer& renderer, const Scene& scene, const Shot& shot, const Path& file,
    const KeepGoing& keepGoing = [](float) { return true; });

} // namespace tarn::cli
