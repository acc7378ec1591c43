#pragma once

#include "viewport/render/DrawItems.h"

namespace tarn {

/// The sprites and standing tiles of a shadow layer's view, each leaning the way that its shadow falls. The
/// view presses them flat.
std::vector<DrawItem> shadowsInView(const Scene& scene, const View& view, double seconds,
                                    PictureFinder& pictures);

} // namespace tarn
