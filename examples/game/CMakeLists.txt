cmake_minimum_required(VERSION 3.25)
project(TarnSampleGame LANGUAGES CXX)

if(NOT TARGET Tarn::runtime)
    find_package(Tarn 0.2 REQUIRED)
endif()
find_package(OpenGL REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

add_executable(tarn_sample_game main.cpp)
target_link_libraries(tarn_sample_game PRIVATE Tarn::runtime OpenGL::GL $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
set_target_properties(tarn_sample_game PROPERTIES OUTPUT_NAME tarn-sample-game RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
