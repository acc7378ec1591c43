tarn_library(tarn_test_support
    SOURCES support/Pictures.cpp support/Program.cpp support/TempFolder.cpp support/TestMap.cpp
    PUBLIC tarn_io tarn_render fmt::fmt Qt6::Test Qt6::Widgets)
target_compile_definitions(tarn_test_support PUBLIC
    TARN_PROGRAM="${PROJECT_BINARY_DIR}/tarn" TARN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Public, since the precompiled header serves only what is compiled alike. Tests build faster unoptimised.
target_compile_options(tarn_test_support PUBLIC ${CMAKE_CXX_COMPILE_OPTIONS_PIC} -O0)
target_precompile_headers(tarn_test_support PRIVATE <QTest> <fmt/core.h> <glm/glm.hpp> <tl/expected.hpp> <random>)

function(tarn_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE tarn_test_support ${arg_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM tarn_test_support)
    add_dependencies(${name} tarn)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

tarn_test(ConformanceTest SOURCES render/ConformanceTest.cpp)
