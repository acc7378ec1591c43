#include "viewport/render/gl/Programs.h"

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
                                   {"SURFACE_LIT", variant.surfaceLit}}) {
        defines += on ? std::string("#define ") + name + "\n" : "";
    }
    return variant.lightSlots > 0 ? defines + "#define LIGHT_SLOTS " + std::to_string(variant.lightSlots) + "\n"
                                  : defines;
}

std::vector<std::string_view> filesOf(const Variant& variant) {
    constexpr std::array<std::array<std::string_view, 2>, 5> stages{{{"mesh.vert", "mesh.frag"},
                                                                     {"sprite.vert", "sprite.frag"},
                                                                     {"ground.vert", "water.frag"},
                                                                     {"ground.vert", "shadow.frag"},
                                                                     {"ground.vert", "guide.frag"}}};
    const auto& [vertex, fragment] = stages[static_cast<size_t>(variant.shader)];
    return variant.surfaceLit ? std::vector<std::string_view>{vertex, fragment, "surface_light.frag"}
                              : std::vector{vertex, fragment};
}

void attach(GLuint program, std::string_view file, const std::string& defines) {
    std::string source(sourceOf(file));
    source.insert(source.find('\n') + 1, defines); // #version must stay first.
    const GLuint shader = glCreateShader(file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Program::Program(const Variant& variant) : name_(glCreateProgram()) {
    for (const std::string_view file : filesOf(variant)) {
        attach(name_, file, definesOf(variant));
    }
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        glDeleteProgram(name_);
        throw std::runtime_error(std::string("the graphics driver rejects a shader: ") + log.data());
    }
    use();
    for (const auto& [sampler, unit] : {std::pair("u_tex0", SurfaceUnit),
                                        {"u_tex1", MaskUnit},
                                        {"u_reflection", ReflectionUnit},
                                        {"u_light_lists", LightListUnit},
                                        {"u_lights", LightUnit}}) {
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

const Program& Programs::use(const Variant& variant) {
    const Program& program = programs_.try_emplace(variant, variant).first->second;
    program.use();
    return program;
}

} // namespace tarn::gl
