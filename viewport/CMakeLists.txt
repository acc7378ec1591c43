tarn_library(tarn_render
    SOURCES render/*.cpp render/gl/*.cpp
    PUBLIC tarn_model
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::epoxy)
target_include_directories(tarn_render PRIVATE ${PROJECT_BINARY_DIR})
target_compile_definitions(tarn_render PRIVATE EGL_NO_X11)

if(NOT TARN_EDITOR)
    return()
endif()

tarn_library(tarn_viewport
    SOURCES tools/*.cpp tools/*/*.cpp widget/*.cpp
    PUBLIC tarn_render Qt6::OpenGLWidgets)
set_target_properties(tarn_viewport PROPERTIES AUTOMOC ON)
target_precompile_headers(tarn_viewport PRIVATE
    <QCoreApplication> <QPainter> <QUndoStack> <QWidget> <glm/glm.hpp> <tl/expected.hpp> <unordered_set>)
