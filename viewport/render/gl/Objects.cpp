#include "viewport/render/gl/Objects.h"

#include <array>

namespace tarn::gl {

GLuint create(Kind kind) {
    const std::array generators{glGenBuffers,  glGenFramebuffers, glGenRenderbuffers,
                                glGenSamplers, glGenTextures,     glGenVertexArrays};
    GLuint name = 0;
    generators[static_cast<size_t>(kind)](1, &name);
    return name;
}

void destroy(Kind kind, GLuint name) {
    const std::array deleters{glDeleteBuffers,  glDeleteFramebuffers, glDeleteRenderbuffers,
                              glDeleteSamplers, glDeleteTextures,     glDeleteVertexArrays};
    deleters[static_cast<size_t>(kind)](1, &name);
}

void bindTexture(Unit unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

void setEnabled(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t start, GLuint divisor) {
    glEnableVertexAttribArray(location);
    if (type == GL_UNSIGNED_INT) {
        glVertexAttribIPointer(location, count, type, static_cast<GLsizei>(stride), offset(start));
    } else {
        glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, static_cast<GLsizei>(stride),
                              offset(start));
    }
    glVertexAttribDivisor(location, divisor);
}

} // namespace tarn::gl
