#include "model/scene/Walker.h"
#include "runtime/LevelState.h"

namespace tarn::runtime {

struct Walker::State : tarn::Walker {
    using tarn::Walker::Walker;
};

Walker::Walker(const Level& level, vec3 above) : state_(std::make_unique<State>(level.state_->scene, above)) {}
Walker::Walker(Walker&&) noexcept = default;
Walker& Walker::operator=(Walker&&) noexcept = default;
Walker::~Walker() = default;

vec3 Walker::advance(const Level& level, vec2 step, float seconds) {
    constexpr float longestStep = 4;
    if (const float length = glm::length(step); std::isfinite(length + seconds)) {
        state_->advance(level.state_->scene, step * (longestStep / std::max(length, longestStep)),
                        std::clamp(seconds, 0.0F, 1.0F));
    }
    return state_->eye();
}

} // namespace tarn::runtime
