#include "io/assets/GltfText.h"

#include "io/native/MapLimits.h"
#include "io/native/XmlDocument.h"
#include "model/Limits.h"
#include "model/Text.h"

#include <nlohmann/json.hpp>

namespace tarn {
namespace {

/// assimp parses JSON by recursion, and would overflow the stack.
Result<> checkGltfNesting(std::string_view json) {
    constexpr int deepest = 256;
    int depth = 0;
    for (size_t at = 0; at < json.size() && depth >= 0; ++at) {
        const char sign = json[at];
        at = sign == '"' ? closingQuote(json, at) : at;
        depth += (sign == '[' || sign == '{') - (sign == ']' || sign == '}');
        if (depth > deepest) {
            return failure(tooDeep(deepest, lineAt(json, at)));
        }
    }
    return {};
}

/// assimp reads every mesh, shown or not.
double trianglesClaimedBy(const nlohmann::json& gltf) {
    constexpr int triangleList = 4; // Strips and fans come after it, points and lines before.
    double count = 0;
    for (const nlohmann::json& mesh : gltf.at("meshes")) {
        for (const nlohmann::json& primitive : mesh.at("primitives")) {
            const size_t accessor =
                primitive.value("indices", primitive.at("attributes").value("POSITION", size_t{0}));
            const double corners = gltf.at("accessors").at(accessor).at("count");
            const int mode = primitive.value("mode", triangleList);
            count += mode == triangleList ? corners / 3 : mode > triangleList ? corners - 2 : 0;
        }
    }
    return count;
}

} // namespace

Result<> checkGltfLimits(std::string_view json) {
    return checkGltfNesting(json).and_then([&]() -> Result<> {
        try {
            if (trianglesClaimedBy(nlohmann::json::parse(json)) > limits::modelTriangles) {
                return failure(tooManyTriangles());
            }
        } catch (const nlohmann::json::exception&) {
            return {}; // assimp says what is wrong with it.
        }
        return {};
    });
}

Result<std::string> tidyGltfText(const std::string& text) {
    if (const std::optional<Error> conflict = findGitConflict(text)) {
        return failure(*conflict);
    }
    if (!trimmed(text).ends_with('}')) {
        return failure("the file is cut short, or is not JSON", {}, lineAt(text, text.size()));
    }
    return checkGltfLimits(text).map([&] { return std::string(withoutByteOrderMark(text)); });
}

} // namespace tarn
