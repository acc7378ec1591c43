#include "runtime/Copies.h"
#include "runtime/LevelState.h"
#include "viewport/render/GuestContext.h"
#include "viewport/render/Renderer.h"

namespace tarn::runtime {

struct Renderer::State : tarn::Renderer {};

Result<Renderer> Renderer::create() {
    if (!isContextFit()) {
        return refusal("drawing needs a current context of OpenGL 3.3 or later");
    }
    const GuestContext guest;
    return Renderer(std::make_unique<State>());
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::draw(const Level& level, const Camera& camera, const Frame& frame) {
    if (frame.size.x <= 0 || frame.size.y <= 0) { // As in a window that is minimised.
        return {};
    }
    if (frame.sharesDepth && frame.samples > 1) {
        return refusal("a frame that shares its depth has one sample a pixel");
    }
    const GuestContext guest;
    try {
        state_->draw(level.state_->scene, {inModel(camera), level.pixelsPerUnit(), frame.size},
                     {guest.framebuffer(), std::max(frame.samples, 1), frame.seconds,
                      frame.sharesDepth ? std::nullopt : std::optional(ivec2(0))});
    } catch (const std::runtime_error& rejected) {
        return refusal(rejected.what());
    }
    return {};
}

mat4 viewProjection(const Level& level, const Camera& camera, ivec2 size) {
    return Sight(inModel(camera), level.pixelsPerUnit(), size).viewProjection();
}

} // namespace tarn::runtime
