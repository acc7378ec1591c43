tarn_library(tarn_model
    SOURCES *.cpp */*.cpp
    PUBLIC glm::glm tl::expected tsl::robin_map
    PRIVATE fmt::fmt)
target_precompile_headers(tarn_model PRIVATE
    <glm/glm.hpp> <tl/expected.hpp> <tsl/robin_map.h> <algorithm> <filesystem> <functional> <map> <unordered_set> <variant>)
