tarn_library(tarn_native
    SOURCES native/*.cpp
    PUBLIC tarn_model
    PRIVATE fmt::fmt tinyxml2::tinyxml2)

tarn_library(tarn_assets
    SOURCES assets/*.cpp emergence/*.cpp
    PUBLIC tarn_native
    PRIVATE assimp::assimp fmt::fmt PkgConfig::deflate PkgConfig::spng tinyxml2::tinyxml2)

if(NOT TARN_EDITOR)
    return()
endif()

tarn_library(tarn_io
    SOURCES *.cpp export/*.cpp tiled/*.cpp
    PUBLIC tarn_assets Qt6::Core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::deflate PkgConfig::zstd Qt6::Gui Qt6::Sql tinyxml2::tinyxml2)
target_precompile_headers(tarn_io PRIVATE
    <filesystem> <fmt/format.h> <functional> <glm/glm.hpp> <map> <set> <tl/expected.hpp> <unordered_map> <variant>)
