#include "viewport/render/ShaderChecker.h"

#include "viewport/render/gl/Programs.h"

#include <algorithm>

namespace tarn {

ShaderChecker::ShaderChecker() : programs_(std::make_unique<gl::Programs>()) {}

ShaderChecker::~ShaderChecker() = default;

bool ShaderChecker::isNeededFor(const Map& map) {
    return std::ranges::any_of(map.layers, [](const Layer& layer) {
        return !layer.effect.empty() || !layer.effectVertex.empty() || !layer.composite.empty();
    });
}

Problems ShaderChecker::problems(const Map& map, const Assets& assets) {
    programs_->forgetUnused();
    Problems found;
    std::set<const gl::Program*> seen;
    for (const Layer& layer : map.layers) {
        for (const gl::Stages stages : {gl::Stages::Effect, gl::Stages::Composite}) {
            const gl::Program* program = programs_->findFor({.shader = stages}, layer, assets);
            if (!program || !program->fault() || !seen.insert(program).second) {
                continue;
            }
            const auto& [inVertexStage, line, message] = *program->fault();
            // A driver names the user's main by what the prelude has renamed it to.
            const bool lacksMain = line == 0 && message.find("tarn_draw") != std::string::npos;
            found.push_back(
                {.severity = Severity::Error,
                 .message = "the shader does not compile: " + (lacksMain ? "it has no main()" : message),
                 .line = line,
                 .layer = layer.id,
                 .file = stages == gl::Stages::Composite ? layer.composite
                         : inVertexStage                 ? layer.effectVertex
                                                         : layer.effect});
        }
    }
    return found;
}

} // namespace tarn
