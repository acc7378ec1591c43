# Shared, so that a game needs none of the libraries' headers that it is built from, and sees none of their names.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tarn_runtime SHARED ${sources})
add_library(Tarn::runtime ALIAS tarn_runtime)
target_compile_features(tarn_runtime PUBLIC cxx_std_20)
target_include_directories(tarn_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(tarn_runtime PUBLIC glm::glm tl::expected PRIVATE tarn_assets tarn_render)
target_link_options(tarn_runtime PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(tarn_runtime PROPERTIES
    EXPORT_NAME runtime
    OUTPUT_NAME tarn-runtime
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
