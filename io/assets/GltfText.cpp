#include "io/assets/GltfText.h"

#include "io/assets/ModelImport.h"
#include "io/native/ValueText.h"
#include "io/native/XmlDocument.h"
#include "model/Limits.h"
#include "model/Text.h"

#include <utility>

namespace tarn {

Result<> checkGltfLimits(std::string_view json) {
    constexpr int deepest = 256; // assimp parses JSON by recursion, and would overflow the stack.
    constexpr int accessorDepth = 3;
    int depth = 0;
    // Nearly all of the scalars in a file that has so many are indices.
    double scalars = 0;
    double count = 0;
    bool isScalar = false;
    std::string_view word;
    for (size_t at = 0; at < json.size() && depth >= 0; ++at) {
        if (const char sign = json[at]; sign == '"') {
            const size_t start = std::exchange(at, closingQuote(json, at)) + 1;
            word = json.substr(start, at - start);
            isScalar = isScalar || word == "SCALAR";
        } else if (sign == ':' && std::exchange(word, {}) == "count" && depth == accessorDepth) {
            count = parseNumber(json.substr(at + 1, json.find_first_of(",}", at) - at - 1)).value_or(0);
        } else if ((sign == '[' || sign == '{') && ++depth > deepest) {
            return failure(tooDeep(deepest, lineAt(json, at)));
        } else if ((sign == ']' || sign == '}') && depth-- == accessorDepth) {
            scalars += std::exchange(isScalar, false) ? count : 0;
            count = 0;
        }
    }
    return scalars / 3 > limits::modelTriangles ? failure(tooManyTriangles()) : Result<>();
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
