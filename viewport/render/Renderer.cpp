#include "viewport/render/Renderer.h"

#include "viewport/render/Planner.h"
#include "viewport/render/gl/Backend.h"

namespace tarn {

struct Renderer::Parts {
    Planner planner{static_cast<size_t>(std::min(gl::integer(GL_MAX_TEXTURE_BUFFER_SIZE), 1 << 20))};
    gl::Backend backend;
    std::optional<gl::Target> offscreen;

    const gl::Target& offscreenOf(ivec2 size, int samples) {
        if (!offscreen || !offscreen->matches(size, samples)) {
            offscreen.emplace(size, samples);
        }
        return *offscreen;
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}

Renderer::~Renderer() = default;

void Renderer::setCullsByRooms(bool culls) {
    parts_->planner.cullsByRooms = culls;
}

int Renderer::mostSamples() {
    return gl::integer(GL_MAX_SAMPLES);
}

bool Renderer::isSoftware() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe") ||
           name.find("Software") != std::string_view::npos;
}

void Renderer::finish() {
    glFinish();
}

FrameStats Renderer::draw(const Scene& scene, const Sight& sight, const RenderTarget& target,
                          const Guides& guides) {
    if (!target.corner) {
        return parts_->backend.draw(scene, parts_->planner.plan(scene, sight, target.seconds), target, guides);
    }
    const int samples = std::min(target.samples, mostSamples());
    const gl::Target& own = parts_->offscreenOf(sight.size(), samples);
    const FrameStats stats = draw(scene, sight, {own.framebuffer(), samples, target.seconds}, guides);
    own.copyTo(target.framebuffer, *target.corner);
    return stats;
}

Result<FrameStats> Renderer::drawOffscreen(const Scene& scene, const Sight& sight, int samples,
                                           double seconds) {
    samples = std::min(samples, mostSamples());
    const gl::Target& target = parts_->offscreenOf(sight.size(), samples);
    if (!target.isComplete()) {
        return failure("the graphics driver cannot make a picture of that size");
    }
    const FrameStats stats = draw(scene, sight, {target.framebuffer(), samples, seconds});
    finish();
    return stats;
}

Result<Image> Renderer::picture(const Scene& scene, const Sight& sight, int samples, double seconds) {
    return drawOffscreen(scene, sight, samples, seconds).map([&](const FrameStats&) {
        return parts_->offscreen->read();
    });
}

} // namespace tarn
