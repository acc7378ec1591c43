#include "viewport/render/gl/Programs.h"

#include "model/Text.h"

#include <algorithm>
#include <regex>
#include <stdexcept>

namespace tarn::gl {
namespace {

std::string_view sourceOf(std::string_view file) {
    static const std::map<std::string_view, std::string_view> sources{
#include "generated/Shaders.inc"
    };
    return sources.at(file);
}

std::string definesOf(const Variant& variant) {
    std::string defines;
    for (const auto& [name, on] : {std::pair("TEXTURED", variant.textured),
                                   {"CUTOUT", variant.cutout},
                                   {"MIRROR", variant.mirror},
                                   {"MASKED", variant.masked},
                                   {"TINTED", variant.tinted},
                                   {"RIPPLED", variant.rippled},
                                   {"SURFACE_LIT", variant.surfaceLit},
                                   {"SHADOWED", variant.shadowed},
                                   {"FALLBACK_TEXTURED", variant.fallbackTextured},
                                   {"REFRACTS", variant.refracts},
                                   {"SHOWS_LIGHT", variant.showsLight},
                                   {"SHOWS_CROWDING", variant.showsCrowding}}) {
        defines += on ? std::string("#define ") + name + "\n" : "";
    }
    return variant.lightSlots > 0 ? defines + "#define LIGHT_SLOTS " + std::to_string(variant.lightSlots) + "\n"
                                  : defines;
}

std::vector<std::string_view> filesOf(const Variant& variant) {
    constexpr std::array<std::array<std::string_view, 2>, 8> stages{{{"mesh.vert", "mesh.frag"},
                                                                     {"sprite.vert", "sprite.frag"},
                                                                     {"ground.vert", "water.frag"},
                                                                     {"ground.vert", "shadow.frag"},
                                                                     {"ground.vert", "guide.frag"},
                                                                     {"effect.vert", "effect.frag"},
                                                                     {"composite.vert", "composite.frag"},
                                                                     {"blocker.vert", "blocker.frag"}}};
    const auto& [vertex, fragment] = stages[static_cast<size_t>(variant.shader)];
    std::vector files{vertex, fragment};
    if (variant.refracts) {
        files.emplace_back("refraction.frag");
    }
    if (variant.surfaceLit || variant.showsCrowding) {
        files.emplace_back("surface_light.frag");
    }
    if (variant.shadowed) {
        files.emplace_back("shadow_map.frag");
    }
    return files;
}

/// The first error of a log. Drivers place one as "1:5(10): error:", "1(5) : error C0000:" or "ERROR: 1:5:".
Program::Fault faultIn(const std::string& log, bool inVertexStage) {
    static const std::regex placed(
        R"((?:ERROR: \d+:(\d{1,9}):|\d+[:(](\d{1,9})[^\n ]* ?:? (?:preprocessor )?error[^:\n]*:) *([^\n]*))");
    if (std::smatch match; std::regex_search(log, match, placed)) {
        return {inVertexStage, std::stoi(match[match[1].matched ? 1 : 2]), match[3]};
    }
    const std::string_view first = trimmed(std::string_view(log).substr(0, log.find('\n')));
    return {inVertexStage, 0, std::string(first.substr(first.starts_with("error: ") ? 7 : 0))};
}

} // namespace

void Program::attach(std::string_view file, const std::string& defines, const Shader* custom) {
    std::string source(sourceOf(file));
    source.insert(source.find('\n') + 1,
                  custom ? custom->extensions + defines + "#define CUSTOM\n"
                         : defines); // #version must stay first.
    if (custom) {
        source += "#define main tarn_draw\n#line 1 1\n" + custom->body + "\n";
    }
    const GLuint shader = glCreateShader(file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled && !fault_) {
        std::array<char, 2048> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        fault_ = faultIn(log.data(), file.ends_with(".vert"));
    }
    glAttachShader(name_, shader);
    glDeleteShader(shader);
}

Program::Program(const Variant& variant, const Shader* vertex, const Shader* fragment)
    : name_(glCreateProgram()) {
    const std::array<const Shader*, 5> custom{vertex, fragment};
    for (size_t stage = 0; const std::string_view file : filesOf(variant)) {
        attach(file, definesOf(variant), custom[stage++]);
    }
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        fault_ = fault_.value_or(faultIn(log.data(), !fragment));
        return;
    }
    for (const Shader* shader : custom) {
        if (shader) {
            noteOwnUniforms(*shader);
        }
    }
    use();
    for (const auto& [sampler, unit] : {std::pair("u_tex0", SurfaceUnit),
                                        {"u_tex1", MaskUnit},
                                        {"u_reflection", ReflectionUnit},
                                        {"u_light_lists", LightListUnit},
                                        {"u_lights", LightUnit},
                                        {"u_shadow_places", ShadowPlaceUnit},
                                        {"u_shadows", ShadowUnit},
                                        {"u_fallback_texture", FallbackUnit},
                                        {"u_behind", BehindUnit},
                                        {"u_behind_depth", BehindDepthUnit}}) {
        glUniform1i(locate(sampler), unit);
    }
}

Program::~Program() {
    glDeleteProgram(name_);
}

GLint Program::locate(std::string_view uniform) const {
    auto found = locations_.find(uniform);
    if (found == locations_.end()) {
        const std::string name(uniform);
        found = locations_.emplace(name, glGetUniformLocation(name_, name.c_str())).first;
    }
    return found->second;
}

void Program::noteOwnUniforms(const Shader& custom) {
    for (ShaderUniform uniform : custom.uniforms) {
        if (locate(uniform.name) >= 0) {
            glGetUniformfv(name_, locate(uniform.name), &uniform.initial.x);
            own_.push_back(std::move(uniform));
        }
    }
}

void Program::setOwn(const std::vector<Uniform>& values) const {
    for (const ShaderUniform& uniform : own_) {
        const auto given = std::ranges::find(values, uniform.name, &Uniform::name);
        const vec4 value = given == values.end() ? uniform.initial : given->value;
        if (uniform.type == FieldType::Int) {
            glUniform1i(locate(uniform.name), static_cast<GLint>(std::lround(value.x)));
        } else {
            std::array{glUniform1fv, glUniform2fv, glUniform3fv,
                       glUniform4fv}[uniform.count - 1](locate(uniform.name), 1, &value.x);
        }
    }
}

const Program& Programs::find(const Variant& variant, const ShaderPtr& vertex, const ShaderPtr& fragment) {
    const auto [entry, isNew] =
        programs_.try_emplace({variant, vertex.get(), fragment.get()}, variant, vertex.get(), fragment.get());
    for (const ShaderPtr& shader : {vertex, fragment}) {
        if (isNew && shader) {
            sources_.emplace(shader.get(), shader);
        }
    }
    return entry->second;
}

const Program* Programs::findFor(const Variant& variant, const Layer& layer, const Assets& assets) {
    const auto read = [&](const Path& file) {
        return file.empty() ? nullptr : assets.shader(file).value_or(nullptr);
    };
    const bool isEffect = variant.shader == Stages::Effect;
    const ShaderPtr vertex = isEffect ? read(layer.effectVertex) : nullptr;
    const ShaderPtr fragment = read(isEffect ? layer.effect : layer.composite);
    return vertex || fragment ? &find(variant, vertex, fragment) : nullptr;
}

const Program& Programs::use(const Variant& variant) {
    const Program& program = find(variant, nullptr, nullptr);
    if (program.fault()) {
        throw std::runtime_error("the graphics driver rejects a shader: " + program.fault()->message);
    }
    program.use();
    return program;
}

void Programs::forgetUnused() {
    std::erase_if(sources_, [&](const auto& source) {
        if (!source.second.expired()) {
            return false;
        }
        std::erase_if(programs_, [&](const auto& entry) {
            return std::get<1>(entry.first) == source.first || std::get<2>(entry.first) == source.first;
        });
        return true;
    });
}

} // namespace tarn::gl
