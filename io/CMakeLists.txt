tarn_library(tarn_native
    SOURCES native/NativeReader.cpp native/NativeWriter.cpp native/ValueText.cpp native/XmlDocument.cpp
        native/XmlWriter.cpp
    PUBLIC tarn_model
    PRIVATE fmt::fmt tinyxml2::tinyxml2)

tarn_library(tarn_assets
    SOURCES assets/Files.cpp assets/FileSource.cpp assets/MaterialImport.cpp assets/ModelImport.cpp assets/Png.cpp
    PUBLIC tarn_native
    PRIVATE assimp::assimp fmt::fmt PkgConfig::spng)

tarn_library(tarn_io
    SOURCES MapFile.cpp Opening.cpp ProjectCopy.cpp QtDecoders.cpp SaveTransaction.cpp
    PUBLIC tarn_assets Qt6::Core
    PRIVATE Qt6::Gui)
