include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(tl-expected)
include(${CMAKE_CURRENT_LIST_DIR}/TarnTargets.cmake)
