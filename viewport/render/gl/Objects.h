#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <utility>
#include <vector>

namespace tarn::gl {

enum class Kind { Buffer, Framebuffer, Renderbuffer, Sampler, Texture, VertexArray };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

/// Owns one OpenGL object. Its context must be current when it is made and when it goes.
template <Kind ObjectKind>
class Object {
public:
    Object() : name_(create(ObjectKind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy(ObjectKind, name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<Kind::Buffer>;
using Framebuffer = Object<Kind::Framebuffer>;
using Renderbuffer = Object<Kind::Renderbuffer>;
using Sampler = Object<Kind::Sampler>;
using Texture = Object<Kind::Texture>;
using VertexArray = Object<Kind::VertexArray>;

/// The texture unit of each sampler in the shaders.
enum Unit : GLint {
    SurfaceUnit,
    MaskUnit,
    ReflectionUnit,
    LightListUnit,
    LightUnit,
    ShadowPlaceUnit,
    ShadowUnit,
    FallbackUnit,
    BehindUnit,
    BehindDepthUnit
};

void bindTexture(Unit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);
void setEnabled(GLenum capability, bool on);
GLint integer(GLenum name);

/// Binds the buffer and replaces its contents.
template <class T>
void upload(GLenum target, const Buffer& buffer, const std::vector<T>& data, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(data.size() * sizeof(T)), data.data(), usage);
}

/// OpenGL takes offsets into buffers as pointers.
inline const void* offset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// Feeds an attribute from the bound array buffer. Bytes become 0 to 1, and unsigned ints stay whole.
void attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t start, GLuint divisor = 0);

} // namespace tarn::gl
