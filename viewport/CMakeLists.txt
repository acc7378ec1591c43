tarn_library(tarn_render
    SOURCES
        render/DrawItems.cpp render/HeadlessContext.cpp render/LightGrid.cpp render/Planner.cpp render/Renderer.cpp
        render/SpriteShadows.cpp render/Ties.cpp
        render/gl/Backend.cpp render/gl/Objects.cpp render/gl/Programs.cpp render/gl/Resources.cpp
        render/gl/SpriteAtlas.cpp render/gl/Target.cpp
    PUBLIC tarn_model
    PRIVATE PkgConfig::epoxy)
target_include_directories(tarn_render PRIVATE ${PROJECT_BINARY_DIR})
target_compile_definitions(tarn_render PRIVATE EGL_NO_X11)

tarn_library(tarn_viewport
    SOURCES
        tools/Document.cpp tools/Gizmos.cpp tools/Handle.cpp tools/LightTool.cpp tools/Marks.cpp tools/MaskTool.cpp
        tools/LayerHandles.cpp tools/ObjectDrag.cpp tools/Overlay.cpp tools/SelectTool.cpp tools/Targets.cpp tools/Tool.cpp
        widget/CameraInput.cpp widget/Guides.cpp widget/Navigator.cpp widget/Viewport.cpp
    PUBLIC tarn_render Qt6::OpenGLWidgets)
set_target_properties(tarn_viewport PROPERTIES AUTOMOC ON)
target_precompile_headers(tarn_viewport PRIVATE
    <QCoreApplication> <QPainter> <QUndoStack> <QWidget> <glm/glm.hpp> <tl/expected.hpp> <unordered_set>)
