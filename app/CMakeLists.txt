tarn_library(tarn_cli
    SOURCES cli/CheckAndConvert.cpp cli/CommandLine.cpp cli/Input.cpp cli/RenderAndBench.cpp
    PUBLIC Qt6::Core
    PRIVATE tarn_io tarn_render fmt::fmt)
target_compile_definitions(tarn_cli PUBLIC TARN_VERSION="${PROJECT_VERSION}")

tarn_library(tarn_editor
    SOURCES
        Actions.cpp ActionTable.cpp AssetWatcher.cpp Drops.cpp MainWindow.cpp Theme.cpp ToolOptions.cpp Workspace.cpp
        commands/BuiltIns.cpp commands/FileCommands.cpp commands/MapCommands.cpp commands/ObjectCommands.cpp
        commands/Placer.cpp
        dialogs/Background.cpp dialogs/Messages.cpp dialogs/NewMapDialog.cpp dialogs/SheetView.cpp
        dialogs/SpriteDialog.cpp
        inspector/DefinitionSections.cpp inspector/FieldEditor.cpp inspector/Inspector.cpp
        inspector/MapSections.cpp inspector/NumberEditor.cpp inspector/ObjectSections.cpp
        inspector/PropertySection.cpp inspector/SectionView.cpp inspector/TypedField.cpp
        panels/BrowserPanel.cpp panels/LayersPanel.cpp panels/OutlineModel.cpp panels/OutlinePanel.cpp
        panels/ProblemsPanel.cpp panels/ProjectFiles.cpp panels/Thumbnails.cpp
    PUBLIC tarn_io tarn_viewport
    PRIVATE tarn_resources)
set_target_properties(tarn_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(tarn_editor PRIVATE
    <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QListView> <QMenu> <QOpenGLWidget> <QPushButton>
    <QTimer> <QUndoStack> <glm/glm.hpp> <tl/expected.hpp> <unordered_set>)

add_executable(tarn main.cpp)
target_link_libraries(tarn PRIVATE tarn_cli tarn_editor)
set_target_properties(tarn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
