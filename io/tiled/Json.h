#pragma once

#include "model/Foreign.h"
#include "model/Limits.h"
#include "model/Result.h"

#include <set>
#include <string_view>

namespace tarn::tiled {

/// Of elements, in the shape of TMX. It leaves room for those that a .tarn file puts around what it keeps.
constexpr int deepestNesting = limits::nesting - 4;

/// A JSON value that knows its line.
struct Json {
    enum class Kind { Null, Bool, Int, Float, String, Array, Object };

    Kind kind = Kind::Null;
    std::string key; ///< In the object that holds it.
    /// A plain value. An array of tile data holds its numbers here too, parted by commas.
    std::string text;
    std::vector<Json> items;
    int line = 0;

    /// Null if it has no such member.
    Json* member(std::string_view name);
    bool isPlain() const { return kind != Kind::Array && kind != Kind::Object; }
};

enum class RepeatedKeys { LaterHolds, Kept };

/// By default it reads as Tiled does.
Result<Json> parseJson(std::string_view text, RepeatedKeys repeats = RepeatedKeys::LaterHolds);
std::string formatJson(const Json& json);

// Between Tiled's JSON and the shape of TMX. What TMX has no place for goes in <json key="...">.
Result<XmlNode> treeOfJson(Json json, std::string_view rootName);
/// Names what JSON has no place for.
Json jsonOfTree(XmlNode root, std::set<std::string>& losses);

} // namespace tarn::tiled
