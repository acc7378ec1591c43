tarn_library(tarn_native
    SOURCES native/*.cpp
    PUBLIC tarn_model
    PRIVATE fmt::fmt tinyxml2::tinyxml2)

tarn_library(tarn_assets
    SOURCES assets/*.cpp
    PUBLIC tarn_native
    PRIVATE assimp::assimp fmt::fmt PkgConfig::spng)

tarn_library(tarn_io
    SOURCES *.cpp
    PUBLIC tarn_assets Qt6::Core
    PRIVATE Qt6::Gui)
