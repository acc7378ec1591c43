#pragma once

#include "model/Math.h"
#include "viewport/render/gl/Objects.h"

#include <map>
#include <string>
#include <string_view>

namespace tarn::gl {

enum class Stages { Mesh, Sprite, Water, Shadow, Guide };

/// A shader with the features that one draw needs and no more, since a software rasteriser pays for each.
struct Variant {
    Stages shader = Stages::Mesh;
    bool textured = false;
    bool cutout = false;
    bool mirror = false;
    bool masked = false;
    bool tinted = false;
    bool rippled = false;
    bool surfaceLit = false;
    int lightSlots = 0;

    auto operator<=>(const Variant&) const = default;
};

class Program {
public:
    /// Throws if a shader does not compile: Tarn's own always should.
    explicit Program(const Variant& variant);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void use() const { glUseProgram(name_); }

    // These need the program in use. A uniform that the variant lacks is passed over.
    void set(std::string_view uniform, float value) const { glUniform1f(locate(uniform), value); }
    void set(std::string_view uniform, ivec2 value) const { glUniform2iv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, vec3 value) const { glUniform3fv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, vec4 value) const { glUniform4fv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, const mat4& value) const {
        glUniformMatrix4fv(locate(uniform), 1, GL_FALSE, &value[0].x);
    }

private:
    GLint locate(std::string_view uniform) const;

    GLuint name_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

class Programs {
public:
    /// Compiles it if it is new.
    const Program& use(const Variant& variant);

private:
    std::map<Variant, Program> programs_;
};

} // namespace tarn::gl
