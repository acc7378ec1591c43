# Shaders are compiled in as text, without Qt, so that a game can link the renderer.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.vert shaders/*.frag)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(entries "")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    file(READ ${shader} text)
    string(APPEND entries "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/Shaders.inc CONTENT "@entries@" @ONLY)

if(NOT TARN_EDITOR)
    return()
endif()

# An object library, since a linker would leave out a static one that nothing calls.
add_library(tarn_resources OBJECT)
target_link_libraries(tarn_resources PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:tarn_resources>)
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS icons/*.svg templates/* style.qss)
qt_add_resources(tarn_resources editor PREFIX / FILES ${files})
