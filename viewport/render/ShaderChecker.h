#pragma once

#include "model/check/Problem.h"

namespace tarn {

namespace gl {
class Programs;
}

/// Compiles a map's shaders, which only a graphics driver can judge, and keeps its findings until they change.
/// One context must be current whenever it is used or destroyed.
class ShaderChecker {
public:
    ShaderChecker();
    ShaderChecker(const ShaderChecker&) = delete;
    ShaderChecker& operator=(const ShaderChecker&) = delete;
    ~ShaderChecker();

    /// Whether there is anything to check. This needs no context.
    static bool isNeededFor(const Map& map);

    Problems problems(const Map& map, const Assets& assets);

private:
    std::unique_ptr<gl::Programs> programs_;
};

} // namespace tarn
