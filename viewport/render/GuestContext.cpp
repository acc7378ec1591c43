#include "viewport/render/GuestContext.h"

#include "viewport/render/gl/Objects.h"

namespace tarn {
namespace {

void resetContext() {
    for (const GLenum capability : {GL_BLEND, GL_COLOR_LOGIC_OP, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DEPTH_TEST,
                                    GL_FRAMEBUFFER_SRGB, GL_PRIMITIVE_RESTART, GL_RASTERIZER_DISCARD,
                                    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        glDisable(capability);
    }
    glEnable(GL_DITHER);
    glEnable(GL_MULTISAMPLE);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ZERO);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClearDepth(1);
    glDepthFunc(GL_LESS);
    glDepthRange(0, 1);
    glCullFace(GL_BACK);
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum skipped : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS}) {
        glPixelStorei(skipped, 0);
    }
    for (GLuint unit = 0; unit <= gl::BehindDepthUnit; ++unit) {
        glBindSampler(unit, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    glUseProgram(0);
}

} // namespace

bool isContextFit() {
    return epoxy_is_desktop_gl() && epoxy_gl_version() >= 33;
}

GuestContext::GuestContext()
    : drawn_(gl::integer(GL_DRAW_FRAMEBUFFER_BINDING)), read_(gl::integer(GL_READ_FRAMEBUFFER_BINDING)) {
    resetContext();
}

GuestContext::~GuestContext() {
    resetContext();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_);
}

} // namespace tarn
