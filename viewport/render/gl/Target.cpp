#include "viewport/render/gl/Target.h"

#include <algorithm>

namespace tarn::gl {
namespace {

void attachStorage(GLenum attachment, const Renderbuffer& buffer, GLenum format, ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

} // namespace

Target::Target(ivec2 size, int samples) : size_(size), samples_(samples) {
    bindTexture(ReflectionUnit, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, plain_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    bindTexture(ReflectionUnit, 0);
    if (samples > 1) {
        glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.emplace().framebuffer);
        attachStorage(GL_COLOR_ATTACHMENT0, multisampled_->color, GL_RGBA8, size, samples);
    }
    attachStorage(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, size, samples);
    complete_ = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

GLuint Target::resolve(const PixelRect& rect) const {
    if (multisampled_) {
        scissor(rect, size_);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, plain_);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    return texture_;
}

void Target::copyTo(GLuint framebuffer, ivec2 corner) const {
    resolve({0, 0, size_.x, size_.y});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plain_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, corner.x, corner.y, corner.x + size_.x, corner.y + size_.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

Image Target::read() const {
    Image image(size_);
    resolve(image.rect());
    glBindFramebuffer(GL_FRAMEBUFFER, plain_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size_.y / 2; ++y) {
        std::swap_ranges(&image.at({0, y}), &image.at({0, y}) + size_.x, &image.at({0, size_.y - 1 - y}));
    }
    return image;
}

void scissor(const PixelRect& rect, ivec2 size) {
    setEnabled(GL_SCISSOR_TEST, rect.size() != size);
    glScissor(rect.x, size.y - rect.end().y, rect.width, rect.height);
}

} // namespace tarn::gl
