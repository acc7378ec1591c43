#include "viewport/render/HeadlessContext.h"

#include <array>

#if __has_include(<epoxy/egl.h>)
#include <epoxy/egl.h>

namespace tarn {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    const auto unavailable =
        failure("drawing needs OpenGL 3.3 through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri");
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        return unavailable;
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) {
        return unavailable;
    }
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        return unavailable;
    }
    return std::make_unique<HeadlessContext>(display, context);
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

} // namespace tarn

#else

namespace tarn {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    return failure("drawing with no window needs EGL, which this system lacks");
}

HeadlessContext::~HeadlessContext() = default;

} // namespace tarn

#endif
