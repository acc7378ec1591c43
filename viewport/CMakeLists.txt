tarn_library(tarn_render
    SOURCES
        render/DrawItems.cpp render/HeadlessContext.cpp render/LightGrid.cpp render/Planner.cpp render/Renderer.cpp
        render/gl/Backend.cpp render/gl/Objects.cpp render/gl/Programs.cpp render/gl/Resources.cpp
        render/gl/SpriteAtlas.cpp render/gl/Target.cpp
    PUBLIC tarn_model
    PRIVATE PkgConfig::epoxy)
target_include_directories(tarn_render PRIVATE ${PROJECT_BINARY_DIR})
target_compile_definitions(tarn_render PRIVATE EGL_NO_X11)
