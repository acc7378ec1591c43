#pragma once

#include "model/Image.h"
#include "viewport/render/gl/Objects.h"

namespace tarn::gl {

/// An image to draw into, with a depth buffer.
class Target {
public:
    Target(ivec2 size, int samples);

    bool matches(ivec2 size, int samples) const { return size == size_ && samples == samples_; }
    bool isComplete() const { return complete_; }
    GLuint framebuffer() const { return multisampled_ ? multisampled_->framebuffer : plain_; }

    /// The texture that holds what was drawn in a rectangle. It may leave another framebuffer bound.
    GLuint resolve(const PixelRect& rect) const;
    Image read() const;
    /// It leaves that framebuffer bound.
    void copyTo(GLuint framebuffer, ivec2 corner) const;

private:
    struct Multisampled {
        Framebuffer framebuffer;
        Renderbuffer color;
    };

    ivec2 size_;
    int samples_;
    bool complete_ = false;
    Framebuffer plain_;
    Texture texture_;
    Renderbuffer depth_;
    std::optional<Multisampled> multisampled_;
};

/// Limits drawing, clearing and resolving to a rectangle of a picture of that size.
void scissor(const PixelRect& rect, ivec2 size);

} // namespace tarn::gl
