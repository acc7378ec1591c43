#include "viewport/render/gl/Glass.h"

namespace tarn::gl {
namespace {

mat4 worldOf(const SceneObject& object, const Scene& scene, const Sight& sight) {
    mat4 world = object.world;
    world[3] += vec4(scene.parallaxShift(scene.layerIndex(object.layer), sight), 0);
    return world;
}

/// As refraction.frag numbers them.
int bodyOf(const Surface& surface) {
    return surface.shape == Shape::Sphere ? 2 : surface.shape == Shape::Cylinder ? 3 : 1;
}

void allocate(Unit unit, GLuint texture, ivec2 size, GLint format, GLenum channels, GLenum attachment) {
    bindTexture(unit, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, channels, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

} // namespace

void prepareMirror(const Program& program, const MeshStyle& style, const Scene& scene, const Sight& sight,
                   Resources& resources) {
    const MapSettings& settings = scene.map().settings;
    program.set("u_fallback", vec4(settings.mirrorFallback.rgb(), style.mirroring == Mirroring::Live ? 0 : 1));
    if (!style.object) {
        return;
    }
    program.set("u_to_glass",
                glassMatrix(*style.object) *
                    Transform{vec3(style.object->world[3] - worldOf(*style.object, scene, sight)[3])}.matrix());
    if (style.object->source->entity()->tarnish) {
        resources.bindTarnish(*style.object->source);
    }
    if (const Path& texture = settings.mirrorFallbackTexture; !texture.empty()) {
        resources.bind(scene.assets().image(texture).value_or(placeholderImage()),
                       {Wrap::Clamp, Wrap::Clamp, settings.filter == Filter::Nearest}, true, FallbackUnit);
    }
}

void Behind::keep(const PixelRect& rect, ivec2 size, bool isMultisampled) {
    kept_ = {rect.x, size.y - rect.end().y, rect.width, rect.height};
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    if (glm::any(glm::lessThan(size_, size))) {
        size_ = glm::max(size_, size);
        allocate(BehindUnit, color_, size_, GL_RGBA8, GL_RGBA, GL_COLOR_ATTACHMENT0);
        allocate(BehindDepthUnit, depth_, size_, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_DEPTH_ATTACHMENT);
    }
    // A blit needs the same format on both sides, and a copy cannot read samples.
    const ivec2 start = kept_.start();
    if (isMultisampled) {
        glDepthMask(GL_TRUE);
        glBlitFramebuffer(start.x, start.y, kept_.end().x, kept_.end().y, start.x, start.y, kept_.end().x,
                          kept_.end().y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    for (const auto& [unit, texture] :
         {std::pair<Unit, GLuint>(BehindUnit, color_), {BehindDepthUnit, depth_}}) {
        bindTexture(unit, texture);
        if (!isMultisampled) {
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, start.x, start.y, start.x, start.y, rect.width, rect.height);
        }
    }
}

void Behind::prepare(const Program& program, const DrawMeshes& step, const Scene& scene,
                     const Sight& sight) const {
    const SceneObject& object = *step.style.object;
    const Box& bounds = step.surface->geometry->bounds;
    const mat4 body = worldOf(object, scene, sight) * step.surface->local *
                      Transform{bounds.centre(), vec3(0), bounds.size() / 2.0F}.matrix();
    const bool hasInside = glm::determinant(body) != 0;
    program.set("u_to_body", hasInside ? glm::inverse(body) : mat4(1));
    program.set("u_body", static_cast<float>(hasInside ? bodyOf(*step.surface) : 0));
    program.set("u_index", object.prefab->refraction);
    program.set("u_eye", vec4(sight.towardsEye(vec3(0)), sight.isPerspective() ? 1 : 0));
    program.set("u_size", sight.size());
    program.set("u_drawn", vec4(vec2(kept_.start()) + 0.01F, vec2(kept_.end()) - 0.01F));
}

} // namespace tarn::gl
