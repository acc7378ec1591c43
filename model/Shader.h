#pragma once

#include "model/Fields.h"

namespace tarn {

/// A uniform that a shader declares for itself.
struct ShaderUniform {
    std::string name;
    /// Bool, Int, Float, Vec2, Vec3 or Vec4. A vector whose name says so is a Color.
    FieldType type = FieldType::Float;
    int count = 1;
    vec4 initial{0};
};

/// A user's GLSL file.
struct Shader {
    /// Without its #version and its declarations of what Tarn declares, but with each line where it was.
    std::string body;
    std::vector<ShaderUniform> uniforms;
    bool usesTime = false;
    std::string extensions; ///< Its #extension lines, which must come before the prelude.
};

Shader parseShader(std::string_view text);

} // namespace tarn
