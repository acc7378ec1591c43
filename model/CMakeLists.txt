tarn_library(tarn_model
    SOURCES
        Assets.cpp Authoring.cpp Definition.cpp Edit.cpp Fields.cpp Image.cpp Map.cpp Mask.cpp MaskStroke.cpp
        Math.cpp Merging.cpp Overrides.cpp Path.cpp References.cpp Shapes.cpp Text.cpp Value.cpp
        check/AssetValidators.cpp check/BudgetValidators.cpp check/Checker.cpp check/ContentValidators.cpp
        check/FlagValidators.cpp
        scene/Framing.cpp scene/Picking.cpp scene/Prefab.cpp scene/Scene.cpp scene/Sight.cpp scene/Views.cpp
    PUBLIC glm::glm tl::expected
    PRIVATE fmt::fmt)
target_precompile_headers(tarn_model PRIVATE
    <glm/glm.hpp> <tl/expected.hpp> <algorithm> <filesystem> <functional> <map> <unordered_set> <variant>)
