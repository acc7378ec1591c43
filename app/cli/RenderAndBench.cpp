#include "app/cli/Input.h"
#include "app/cli/Picture.h"
#include "model/scene/Framing.h"
#include "viewport/render/HeadlessContext.h"
#include "viewport/render/Renderer.h"

#include <fmt/core.h>

#include <chrono>

namespace tarn::cli {
namespace {

constexpr ivec2 usualSize(1280, 720);

/// A tile map with no camera is drawn at its own size, as far as a picture can be.
ivec2 pictureSize(const Input& input) {
    const std::optional<PixelRect> frame =
        input.opened.map.cameras.empty() ? tileMapFrame(input.scene) : std::nullopt;
    const int longest = frame ? std::max(frame->width, frame->height) : 0;
    if (longest <= limits::imageSide) {
        return frame ? frame->size() : usualSize;
    }
    const int shrink = (longest + limits::imageSide / 2 - 1) / (limits::imageSide / 2);
    warn({fmt::format("{} x {} pixels is past the limit of {} a side, so the map is drawn at 1:{}",
                      frame->width, frame->height, limits::imageSide, shrink),
          input.given.text()},
         input.given);
    return (frame->size() + shrink - 1) / shrink;
}

Result<Camera> chooseCamera(const Input& input, const Options& options, ivec2 size) {
    if (!options.camera) {
        return defaultCamera(input.scene, size);
    }
    std::string names;
    for (const Camera& camera : input.opened.map.cameras) {
        if (camera.name == *options.camera) {
            return camera;
        }
        names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", camera.name);
    }
    return failure(fmt::format("there is no camera named \"{}\"; the map has {}", *options.camera,
                               names.empty() ? "none" : names),
                   input.given.text());
}

/// Opens the file and a renderer, and calls draw(renderer, scene, camera, size).
template <class Draw>
ExitStatus withRenderer(const Options& options, std::optional<ivec2> askedSize, const Draw& draw) {
    const Path& file = options.files.front();
    const Result<> result = Input::open(file).and_then([&](const std::unique_ptr<Input>& input) {
        input->warn();
        const ivec2 size = askedSize ? *askedSize : pictureSize(*input);
        return chooseCamera(*input, options, size).and_then([&](const Camera& camera) {
            return HeadlessContext::create().and_then([&](const std::unique_ptr<HeadlessContext>&) {
                Renderer renderer;
                return draw(renderer, input->scene, camera, size);
            });
        });
    });
    return result ? Done : fail(result.error(), file);
}

} // namespace

ExitStatus render(const Options& options) {
    return withRenderer(
        options, options.size, [&](Renderer& renderer, const Scene& scene, const Camera& camera, ivec2 size) {
            if (options.samples > Renderer::mostSamples()) {
                fmt::print(stderr, "tarn: warning: the graphics driver takes at most {} samples\n",
                           Renderer::mostSamples());
            }
            return writePicture(renderer, scene, {camera, size, options.samples, options.seconds},
                                options.output);
        });
}

ExitStatus bench(const Options& options) {
    return withRenderer(
        options, options.size.value_or(usualSize),
        [&](Renderer& renderer, const Scene& scene, Camera camera, ivec2 size) -> Result<> {
            constexpr int warmUpFrames = 5;
            const float pixelsPerUnit = scene.map().settings.pixelsPerUnit;
            const float step =
                camera.projection == Projection::Oblique ? 1 / (pixelsPerUnit * camera.zoom) : 0.002F;
            const float start = camera.position.x;
            std::vector<double> times;
            FrameStats stats;
            for (int frame = 0; frame < warmUpFrames + options.frames; ++frame) {
                // Out and back, so that a long run stays on the same things.
                camera.position.x = start + step * static_cast<float>(100 - std::abs(frame % 200 - 100));
                const auto began = std::chrono::steady_clock::now();
                const Result<FrameStats> drawn =
                    renderer.drawOffscreen(scene, {camera, pixelsPerUnit, size}, 1, frame / 60.0);
                if (!drawn) {
                    return failure(drawn.error());
                }
                stats = *drawn;
                if (frame >= warmUpFrames) {
                    times.push_back(
                        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                            .count());
                }
            }
            std::ranges::sort(times);
            fmt::print("{{\"median_ms\": {:.3f}, \"p99_ms\": {:.3f}, \"draw_calls\": {}, \"triangles\": {}, "
                       "\"views\": {}}}\n",
                       times[times.size() / 2], times[times.size() * 99 / 100], stats.drawCalls,
                       stats.triangles, stats.views);
            return {};
        });
}

} // namespace tarn::cli
