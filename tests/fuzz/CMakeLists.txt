# Every build compiles the targets, so that they keep up with the code. Only the fuzz preset links them.
add_library(tarn_fuzz OBJECT LibFuzzer.cpp Targets.cpp)
target_link_libraries(tarn_fuzz PUBLIC tarn_io fmt::fmt)

if(TARN_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE tarn_fuzz -fsanitize=fuzzer)
else()
    target_compile_options(tarn_fuzz PRIVATE -O0)
endif()
