#pragma once

#include "model/Assets.h"
#include "model/Math.h"
#include "viewport/render/gl/Objects.h"

#include <map>
#include <string>
#include <string_view>

namespace tarn::gl {

enum class Stages { Mesh, Sprite, Water, Shadow, Guide, Effect, Composite, Blocker };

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
    bool shadowed = false;
    bool fallbackTextured = false;
    bool refracts = false;
    bool showsLight = false;
    bool showsCrowding = false;
    int lightSlots = 0;

    auto operator<=>(const Variant&) const = default;
};

class Program {
public:
    /// For the effect and composite stages, users' code may take the place of the plain kind.
    explicit Program(const Variant& variant, const Shader* vertex = nullptr, const Shader* fragment = nullptr);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Why it cannot be used.
    struct Fault {
        bool inVertexStage = false;
        int line = 0;
        std::string message;
    };

    const std::optional<Fault>& fault() const { return fault_; }

    void use() const { glUseProgram(name_); }

    // These need the program in use. A uniform that the variant lacks is passed over.
    void set(std::string_view uniform, float value) const { glUniform1f(locate(uniform), value); }
    void set(std::string_view uniform, ivec2 value) const { glUniform2iv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, vec3 value) const { glUniform3fv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, vec4 value) const { glUniform4fv(locate(uniform), 1, &value.x); }
    void set(std::string_view uniform, const mat4& value) const {
        glUniformMatrix4fv(locate(uniform), 1, GL_FALSE, &value[0].x);
    }

    void set(std::string_view uniform, const mat3& value) const {
        glUniformMatrix3fv(locate(uniform), 1, GL_FALSE, &value[0].x);
    }

    /// Sets each uniform that the users' code declares, to the value given or else to its own.
    void setOwn(const std::vector<Uniform>& values) const;

private:
    void attach(std::string_view file, const std::string& defines, const Shader* custom);
    void noteOwnUniforms(const Shader& custom);
    GLint locate(std::string_view uniform) const;

    GLuint name_;
    std::optional<Fault> fault_;
    std::vector<ShaderUniform> own_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

using ShaderPtr = std::shared_ptr<const Shader>;

class Programs {
public:
    /// Compiles it if it is new. Throws if the driver rejects it: Tarn's own shaders always should pass.
    const Program& use(const Variant& variant);
    /// A layer's effect or composite, by the variant's stages. Null if it names no such shader that can be
    /// read. It may have a fault.
    const Program* findFor(const Variant& variant, const Layer& layer, const Assets& assets);
    /// Frees those whose code is gone. Call before each round of findFor, since new code may have its address.
    void forgetUnused();

private:
    const Program& find(const Variant& variant, const ShaderPtr& vertex, const ShaderPtr& fragment);

    std::map<std::tuple<Variant, const Shader*, const Shader*>, Program> programs_;
    std::map<const Shader*, std::weak_ptr<const Shader>> sources_;
};

} // namespace tarn::gl
