tarn_library(tarn_cli
    SOURCES cli/CommandLine.cpp cli/DrawCommands.cpp cli/FileCommands.cpp cli/Input.cpp
    PUBLIC Qt6::Core
    PRIVATE tarn_io tarn_render fmt::fmt)
target_compile_definitions(tarn_cli PRIVATE TARN_VERSION="${PROJECT_VERSION}")

add_executable(tarn main.cpp)
target_link_libraries(tarn PRIVATE tarn_cli)
set_target_properties(tarn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
