#include "io/native/ValueText.h"
#include "io/tiled/Json.h"
#include "io/tiled/JsonKeys.h"
#include "io/tiled/Tree.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <sstream>

namespace tarn::tiled {
namespace {

/// The member of that name, which is made if there is none.
Json& memberFor(Json& owner, std::string_view key, Json::Kind kind) {
    Json* found = owner.member(key);
    return found ? *found : owner.items.emplace_back(Json{kind, std::string(key)});
}

Json numberOrText(std::string key, const std::string& text) {
    const std::optional<double> number = parseNumber(text);
    return {number ? Json::Kind::Float : Json::Kind::String, std::move(key),
            number ? fmt::to_string(*number) : text};
}

Json memberOf(std::string_view key, const std::string& text) {
    if (holdsBool(key)) {
        return {Json::Kind::Bool, std::string(key),
                text == "0" || lowerAscii(text) == "false" ? "false" : "true"};
    }
    return holdsNumber(key)
               ? numberOrText(std::string(key), text)
               : Json{key == "wangid" ? Json::Kind::Array : Json::Kind::String, std::string(key), text};
}

/// JSON spells out what TMX leaves to defaults, and games' readers count on that.
std::vector<XmlAttribute> spelledOut(const XmlNode& node) {
    std::vector<XmlAttribute> usual;
    if (isLayerTag(node.text)) {
        usual = {{"type", node.text == "layer" ? "tilelayer" : node.text},
                 {"name", ""},
                 {"opacity", "1"},
                 {"visible", "1"},
                 {"x", "0"},
                 {"y", "0"}};
    }
    if (node.text == "map") {
        usual = {{"type", "map"}, {"compressionlevel", "-1"}};
    } else if (node.text == "tileset" && !lookUp(node, "source")) {
        usual = {{"margin", "0"}, {"spacing", "0"}};
    } else if (node.text == "objectgroup") {
        usual.push_back({"draworder", "topdown"});
    } else if (node.text == "imagelayer") {
        usual.push_back({"image", ""});
    } else if (node.text == "object" && !lookUp(node, "template")) {
        usual = {{lookUp(node, "class") ? "class" : "type", ""},
                 {"name", ""},
                 {"width", "0"},
                 {"height", "0"},
                 {"rotation", "0"},
                 {"visible", "1"}};
    }
    return usual;
}

class JsonMaker {
public:
    JsonMaker(bool isInfinite, std::set<std::string>& losses) : isInfinite_(isInfinite), losses_(losses) {}

    Json objectOf(XmlNode& node) {
        Json json{Json::Kind::Object};
        for (const XmlAttribute& attribute : node.attributes) {
            json.items.push_back(memberOf(attribute.name, attribute.value));
        }
        if (node.text == "map" || node.text == "group") {
            memberFor(json, "layers", Json::Kind::Array);
        }
        if (node.text == "map" || node.text == "objectgroup") {
            memberFor(json, node.text == "map" ? "tilesets" : "objects", Json::Kind::Array);
        }
        for (XmlNode& child : node.children) {
            if (child.kind != XmlNode::Kind::Element ||
                (!addListed(json, node.text, child) && !addOwn(json, child))) {
                lose(child);
            }
        }
        for (const XmlAttribute& usual : spelledOut(node)) {
            if (!json.member(usual.name)) {
                json.items.push_back(memberOf(usual.name, usual.value));
            }
        }
        std::ranges::stable_sort(json.items, {}, &Json::key);
        return json;
    }

private:
    void lose(const XmlNode& node) {
        losses_.insert(node.kind == XmlNode::Kind::Element ? fmt::format("the unknown element <{}>", node.text)
                       : node.kind == XmlNode::Kind::Text  ? "stray text"
                                                           : "comments");
    }

    std::vector<XmlNode> only(XmlNode& holder, std::string_view tag) {
        std::vector<XmlNode> wanted = takeChildren(holder, {tag});
        for (const XmlNode& other : holder.children) {
            lose(other);
        }
        return wanted;
    }

    bool addListed(Json& json, std::string_view owner, XmlNode& child) {
        const auto* const part = std::ranges::find_if(jsonParts, [&](const JsonPart& one) {
            return one.owner == owner && (one.wrapper.empty() ? one.tag : one.wrapper) == child.text;
        });
        if (part == jsonParts.end()) {
            return false;
        }
        if (!part->isList) {
            json.items.emplace_back(objectOf(child)).key = part->key;
        } else if (part->wrapper.empty()) {
            memberFor(json, part->key, Json::Kind::Array).items.push_back(objectOf(child));
        } else {
            for (XmlNode& item : only(child, part->tag)) {
                memberFor(json, part->key, Json::Kind::Array).items.push_back(objectOf(item));
            }
        }
        return true;
    }

    bool addOwn(Json& json, XmlNode& child) {
        const std::string& tag = child.text;
        if (isLayerTag(tag) || tag == "unknownlayer") {
            memberFor(json, "layers", Json::Kind::Array).items.push_back(objectOf(child));
        } else if (tag == "properties") {
            memberFor(json, tag, Json::Kind::Array).items = listOf(child, "property");
        } else if (tag == "data") {
            addData(json, child);
        } else if (tag == "image") {
            addImage(json, child);
        } else if (isPlainShape(tag)) {
            memberFor(json, tag, Json::Kind::Bool).text = "true";
        } else if (tag == "polygon" || tag == "polyline") {
            addPoints(memberFor(json, tag, Json::Kind::Array), valueOr(child, "points"));
        } else if (tag == "text") {
            put(child, "text", takeText(child));
            json.items.emplace_back(objectOf(child)).key = tag;
        } else if (Result<Json> kept = parseJson(tag == "json" ? takeText(child) : "")) {
            json.items.emplace_back(std::move(*kept)).key = valueOr(child, "key");
        } else {
            return false;
        }
        return true;
    }

    static void addPoints(Json& list, const std::string& points) {
        std::istringstream pairs(points);
        for (std::string x, y; std::getline(pairs, x, ',') && pairs >> y;) {
            list.items.push_back(
                {.kind = Json::Kind::Object, .items = {numberOrText("x", x), numberOrText("y", y)}});
        }
    }

    void addImage(Json& json, XmlNode& image) {
        for (const auto& [key, attribute] : jsonImageKeys) {
            if (const std::optional<std::string> value = take(image, attribute)) {
                json.items.push_back(memberOf(key, attribute == "trans" ? '#' + *value : *value));
            }
        }
        if (!image.attributes.empty() || !image.children.empty()) {
            losses_.insert("an image's format, or an image within the file");
        }
    }

    void addData(Json& layer, XmlNode& data) {
        const bool isPacked = valueOr(data, "encoding") == "base64";
        const auto addCells = [&](Json& owner, XmlNode& holder) {
            std::string text = takeText(holder);
            for (const XmlNode& tile : only(holder, "tile")) {
                text += (text.empty() ? "" : ",") + valueOr(tile, "gid", "0");
            }
            memberFor(owner, "data", isPacked ? Json::Kind::String : Json::Kind::Array).text =
                isPacked ? std::string(trimmed(text)) : std::move(text);
        };
        if (isPacked) {
            layer.items.push_back(memberOf("encoding", "base64"));
            layer.items.push_back(memberOf("compression", valueOr(data, "compression")));
        }
        if (!isInfinite_) {
            addCells(layer, data);
            return;
        }
        PixelRect area;
        Json& chunks = memberFor(layer, "chunks", Json::Kind::Array);
        for (XmlNode& chunk : only(data, "chunk")) {
            const auto whole = [&](const char* name) { return std::stoi(valueOr(chunk, name)); };
            area = area.united({whole("x"), whole("y"), whole("width"), whole("height")});
            XmlNode bare = element("chunk", chunk.attributes);
            addCells(chunks.items.emplace_back(objectOf(bare)), chunk);
        }
        for (const auto& [key, value] : {std::pair("startx", area.x), std::pair("starty", area.y),
                                         std::pair("width", area.width), std::pair("height", area.height)}) {
            memberFor(layer, key, Json::Kind::Int).text = std::to_string(value);
        }
    }

    std::vector<Json> listOf(XmlNode& holder, std::string_view tag) {
        std::vector<Json> list;
        for (XmlNode& property : only(holder, tag)) {
            Json value = valueOf(property);
            put(property, "type", valueOr(property, "type", "string"));
            list.emplace_back(objectOf(property)).items.push_back(std::move(value));
        }
        return list;
    }

    Json valueOf(XmlNode& property) {
        const std::string type = valueOr(property, "type");
        const std::string text = take(property, "value").value_or("");
        if (type == "list") {
            Json list{Json::Kind::Array, "value", {}, listOf(property, "item")};
            property.children.clear();
            return list;
        }
        if (type == "class") {
            return classOf(property);
        }
        if (type == "bool") {
            return {Json::Kind::Bool, "value", text == "true" ? text : "false"};
        }
        // The text of a number is in its clean form already, and a large one would not survive a double.
        const bool isNumber = type == "int" || type == "float" || type == "object";
        return {isNumber && parseJson(text)
                                .map([](const Json& read) {
                                    return read.kind == Json::Kind::Int || read.kind == Json::Kind::Float;
                                })
                                .value_or(false)
                    ? Json::Kind::Float
                    : Json::Kind::String,
                "value", text};
    }

    Json classOf(XmlNode& property) {
        Json members{Json::Kind::Object, "value"};
        for (XmlNode& holder : takeChildren(property, {"properties"})) {
            for (XmlNode& member : only(holder, "property")) {
                const std::string type = valueOr(member, "type");
                Json& value = members.items.emplace_back(valueOf(member));
                value.key = valueOr(member, "name");
                if (type == "float" && !value.text.empty() &&
                    value.text.find_first_of(".e") == std::string::npos) {
                    value.text += ".0";
                }
                if (isAmong(type, {"color", "file", "object"}) || lookUp(member, "propertytype")) {
                    losses_.insert(
                        fmt::format("the type of the class member \"{}\", only its value", value.key));
                }
            }
        }
        return members;
    }

    bool isInfinite_;
    std::set<std::string>& losses_;
};

} // namespace

Json jsonOfTree(XmlNode root, std::set<std::string>& losses) {
    if (root.text == "tileset") {
        put(root, "type", "tileset");
    }
    // Readers tell by the version that properties and tiles are lists.
    if (isOldVersion(valueOr(root, "version"))) {
        put(root, "version", "1.2");
    }
    return JsonMaker(valueOr(root, "infinite") == "1", losses).objectOf(root);
}

} // namespace tarn::tiled
