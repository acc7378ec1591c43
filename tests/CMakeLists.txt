find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

include(core.cmake)
