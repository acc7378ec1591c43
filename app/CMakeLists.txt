tarn_library(tarn_cli
    SOURCES cli/*.cpp
    PUBLIC Qt6::Core
    PRIVATE tarn_io tarn_render fmt::fmt)
target_compile_definitions(tarn_cli PUBLIC TARN_VERSION="${PROJECT_VERSION}")

tarn_library(tarn_editor
    SOURCES *.cpp actions/*.cpp commands/*.cpp definition/*.cpp dialogs/*.cpp inspector/*.cpp panels/*.cpp safety/*.cpp tiles/*.cpp
    PUBLIC tarn_io tarn_viewport
    PRIVATE tarn_cli tarn_resources)
set_target_properties(tarn_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(tarn_editor PRIVATE
    <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QListView> <QMenu> <QOpenGLWidget> <QPushButton>
    <QTimer> <QUndoStack> <glm/glm.hpp> <tl/expected.hpp> <unordered_set>)

add_executable(tarn main.cpp)
target_link_libraries(tarn PRIVATE tarn_cli tarn_editor)
set_target_properties(tarn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
