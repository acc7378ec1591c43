find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

tarn_library(tarn_test_support
    SOURCES support/*.cpp
    PUBLIC tarn_io tarn_render fmt::fmt Qt6::Test Qt6::Widgets)
target_compile_definitions(tarn_test_support PUBLIC
    TARN_BUILD_DIR="${PROJECT_BINARY_DIR}" TARN_PROGRAM="${PROJECT_BINARY_DIR}/tarn" TARN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Public, since the precompiled header serves only what is compiled alike. Tests build faster unoptimised.
target_compile_options(tarn_test_support PUBLIC ${CMAKE_CXX_COMPILE_OPTIONS_PIC} -O0)
target_precompile_headers(tarn_test_support PRIVATE <QTest> <fmt/core.h> <glm/glm.hpp> <tl/expected.hpp> <random>)

function(tarn_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE tarn_test_support ${arg_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM tarn_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS model/*Test.cpp io/*Test.cpp render/*Test.cpp cli/*Test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    tarn_test(${name} SOURCES ${source})
endforeach()

tarn_test(RuntimeTest SOURCES runtime/RuntimeTest.cpp LIBRARIES Tarn::runtime PkgConfig::epoxy)
tarn_test(PackageTest SOURCES runtime/PackageTest.cpp)
set_tests_properties(PackageTest PROPERTIES RESOURCE_LOCK display)

# Few machines have these locales installed, so they are built from the system's sources.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
foreach(locale IN ITEMS de_DE tr_TR)
    add_test(NAME build-${locale} COMMAND localedef -i ${locale} -f UTF-8 ${locales}/${locale}.UTF-8)
    set_tests_properties(build-${locale} PROPERTIES FIXTURES_SETUP locales)
endforeach()
set_tests_properties(CommandLineTest PROPERTIES FIXTURES_REQUIRED locales)
target_compile_definitions(CommandLineTest PRIVATE TARN_LOCALES="${locales}")

add_subdirectory(fuzz)

# These drive the real window, so they need a display, and each needs the keyboard to itself.
tarn_library(tarn_test_driver SOURCES app/Driver.cpp PUBLIC tarn_test_support tarn_editor)
file(GLOB sources CONFIGURE_DEPENDS app/*Test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    tarn_test(${name} SOURCES ${source} LIBRARIES tarn_test_driver)
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(tarn_bench ${sources})
set_target_properties(tarn_bench PROPERTIES OUTPUT_NAME bench-editor UNITY_BUILD ON)
target_link_libraries(tarn_bench PRIVATE tarn_test_driver)
target_precompile_headers(tarn_bench REUSE_FROM tarn_test_support)
