#include "app/cli/Picture.h"

#include "io/SaveTransaction.h"
#include "io/assets/Png.h"
#include "io/export/LevelGlb.h"

#include <algorithm>
#include <future>

namespace tarn::cli {
namespace {

/// A whole tile map can be huge. It is drawn in bands, so long as nothing in it depends on what the view holds.
int bandHeight(const Scene& scene, const Shot& shot) {
    constexpr int bandPixels = 1 << 19;
    const auto dependsOnView = [](const Layer& layer) {
        return layer.isFlat() || !layer.effect.empty() || !layer.effectVertex.empty() ||
               !layer.composite.empty();
    };
    const bool canBeCut = shot.camera.projection == Projection::Oblique && !shot.camera.parallax &&
                          scene.mirrors().empty() && std::ranges::none_of(scene.map().layers, dependsOnView);
    return canBeCut ? bandPixels / shot.size.x : shot.size.y;
}

} // namespace

Result<> writePicture(Renderer& renderer, const Scene& scene, const Shot& shot, const Path& file,
                      const KeepGoing& keepGoing) {
    if (Result<> isFree = checkIsNotInUse(file, scene.assets()); !isFree) {
        return isFree;
    }
    const float pixelsPerUnit = scene.map().settings.pixelsPerUnit;
    const int band = bandHeight(scene, shot);
    return writeInPieces(file, [&](const ByteSink& sink) -> Result<> {
        PngStream png(shot.size, sink);
        std::future<Result<>> encoding; // Of one band, while the next is drawn.
        for (int top = 0; top < shot.size.y; top += band) {
            const ivec2 size(shot.size.x, std::min(band, shot.size.y - top));
            const int below = top + size.y / 2 - shot.size.y / 2;
            Camera camera = shot.camera;
            camera.position.z += static_cast<float>(below) / (pixelsPerUnit * camera.zoom);
            Result<Image> rows =
                renderer.picture(scene, {camera, pixelsPerUnit, size}, shot.samples, shot.seconds);
            if (const Result<> encoded = encoding.valid() ? encoding.get() : Result<>(); !encoded || !rows) {
                return failure(encoded ? rows.error() : encoded.error());
            }
            encoding =
                std::async(std::launch::async, [&png, image = std::move(*rows)] { return png.add(image); });
        }
        return encoding.get().and_then([&] { return keepGoing(1) ? Result<>() : failure("it was cancelled"); });
    });
}

} // namespace tarn::cli
