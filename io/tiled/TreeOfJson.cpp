#include "io/tiled/Json.h"
#include "io/tiled/JsonKeys.h"
#include "io/tiled/Tree.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <map>
#include <span>

namespace tarn::tiled {
namespace {

XmlNode nodeOf(Json& json, std::string_view tag);

std::string memberText(Json& json, std::string_view name) {
    const Json* member = json.member(name);
    return member ? member->text : "";
}

XmlNode& childFor(XmlNode& node, std::string_view name, int line) {
    XmlNode* found = childOf(node, name);
    return found ? *found : node.children.emplace_back(element(name, {}, line));
}

/// An array's plain values, parted by commas.
std::string listed(Json& json) {
    std::string text = std::move(json.text);
    for (const Json& item : json.items) {
        text += (text.empty() ? "" : ",") + (item.isPlain() ? item.text : "?");
    }
    return text;
}

bool isAttributeName(std::string_view key) {
    return !key.empty() &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_") == key.npos;
}

/// For a member that cannot be an attribute.
void keepAsJson(XmlNode& node, const Json& member) {
    addText(node.children.emplace_back(element("json", {{"key", member.key}})), formatJson(member));
}

XmlNode propertyOf(Json& value, std::string_view tag, std::string type);

/// From a list of {name, type, value}.
XmlNode listedProperty(Json& item, std::string_view tag) {
    Json nothing{.line = item.line};
    XmlNode property =
        propertyOf(item.member("value") ? *item.member("value") : nothing, tag, memberText(item, "type"));
    for (const Json& member : item.items) {
        if (member.key != "value" && member.key != "type" && member.isPlain()) {
            isAttributeName(member.key) ? put(property, member.key, member.text) : keepAsJson(property, member);
        }
    }
    return property;
}

/// From an object of names and values, as a class is, and as all properties were before Tiled 1.2.
void addNamedProperties(XmlNode& owner, Json& values, Json* types) {
    for (Json& value : values.items) {
        XmlNode property = propertyOf(value, "property", types ? memberText(*types, value.key) : "");
        put(property, "name", value.key);
        childFor(owner, "properties", values.line).children.push_back(std::move(property));
    }
}

XmlNode propertyOf(Json& value, std::string_view tag, std::string type) {
    constexpr std::array<std::string_view, 7> typesByKind{"string", "bool", "int",  "float",
                                                          "string", "list", "class"};
    if (type.empty() || !value.isPlain()) {
        type = typesByKind[static_cast<size_t>(value.kind)];
    }
    XmlNode property = element(tag, {{"type", std::move(type)}}, value.line);
    if (value.kind == Json::Kind::Object) {
        addNamedProperties(property, value, nullptr);
    } else if (value.kind == Json::Kind::Array) {
        for (Json& item : value.items) {
            property.children.push_back(item.member("value") ? listedProperty(item, "item")
                                                             : propertyOf(item, "item", ""));
        }
    } else if (value.kind != Json::Kind::Null) {
        put(property, "value", value.text);
    }
    return property;
}

/// Before Tiled 1.2, tiles and their properties were objects by id.
void listOldTiles(Json& tileset) {
    const Json* tiles = tileset.member("tiles");
    if (tiles && tiles->kind == Json::Kind::Array) {
        return;
    }
    std::map<std::string, Json> byId;
    for (const std::string_view key : {"tiles", "tileproperties", "tilepropertytypes"}) {
        Json* old = tileset.member(key);
        for (Json& item : old ? std::move(old->items) : std::vector<Json>()) {
            const Json fresh{Json::Kind::Object, {}, {}, {{Json::Kind::Int, "id", item.key}}, item.line};
            std::vector<Json>& members = byId.try_emplace(item.key, fresh).first->second.items;
            if (key == "tiles") {
                std::ranges::move(item.items, std::back_inserter(members));
            } else {
                members.emplace_back(std::move(item)).key = key.substr(4);
            }
        }
        std::erase_if(tileset.items, [&](const Json& member) { return member.key == key; });
    }
    Json& list = tileset.items.emplace_back(Json{Json::Kind::Array, "tiles"});
    for (auto& [id, tile] : byId) {
        list.items.push_back(std::move(tile));
    }
}

bool addPart(XmlNode& node, Json& member) {
    const auto* const part = std::ranges::find_if(
        jsonParts, [&](const JsonPart& one) { return one.owner == node.text && one.key == member.key; });
    if (part == jsonParts.end() || member.kind != (part->isList ? Json::Kind::Array : Json::Kind::Object)) {
        return false;
    }
    XmlNode& holder = part->wrapper.empty() ? node : childFor(node, part->wrapper, member.line);
    for (Json& item : part->isList ? std::span(member.items) : std::span(&member, 1)) {
        holder.children.push_back(nodeOf(item, part->tag));
    }
    return true;
}

bool addTileData(XmlNode& node, Json& member) {
    if (!isAmong(member.key, {"data", "chunks", "encoding", "compression", "startx", "starty"})) {
        return false;
    }
    XmlNode& data = node.text == "chunk" ? node : childFor(node, "data", member.line);
    if (member.key == "data") {
        data.line = member.line;
        addText(data, listed(member), member.line);
    } else if (member.key == "chunks") {
        for (Json& chunk : member.items) {
            data.children.push_back(nodeOf(chunk, "chunk"));
        }
    } else if (!member.key.starts_with("start") && !member.text.empty()) {
        put(data, member.key, member.text);
    }
    if (node.text == "layer" && !lookUp(data, "encoding")) {
        put(data, "encoding", "csv");
    }
    return true;
}

bool addShape(XmlNode& object, Json& member) {
    if (isPlainShape(member.key)) {
        if (member.text == "true") {
            childFor(object, member.key, member.line);
        }
    } else if (member.key == "polygon" || member.key == "polyline") {
        std::string points;
        for (Json& point : member.items) {
            points += fmt::format("{}{},{}", points.empty() ? "" : " ", memberText(point, "x"),
                                  memberText(point, "y"));
        }
        put(childFor(object, member.key, member.line), "points", std::move(points));
    } else if (member.key == "text" && member.kind == Json::Kind::Object) {
        XmlNode& text = object.children.emplace_back(nodeOf(member, "text"));
        addText(text, take(text, "text").value_or(""));
    } else {
        return false;
    }
    return true;
}

bool addSpecial(XmlNode& node, Json& owner, Json& member) {
    const auto* const image =
        std::ranges::find(jsonImageKeys, member.key, [](const auto& key) { return key.first; });
    if (member.key == "properties" && member.kind == Json::Kind::Array) {
        for (Json& item : member.items) {
            childFor(node, "properties", member.line).children.push_back(listedProperty(item, "property"));
        }
    } else if (member.key == "properties") {
        addNamedProperties(node, member, owner.member("propertytypes"));
    } else if (member.key == "layers" && (node.text == "map" || node.text == "group")) {
        for (Json& layer : member.items) {
            const std::string type = lowerAscii(trimmed(memberText(layer, "type")));
            const bool hasTiles = type == "tilelayer" || (type.empty() && layer.member("data"));
            node.children.push_back(nodeOf(layer, hasTiles           ? "layer"
                                                  : isLayerTag(type) ? type
                                                                     : "unknownlayer"));
        }
    } else if (image != jsonImageKeys.end() && isAmong(node.text, {"tileset", "tile", "imagelayer"})) {
        put(childFor(node, "image", member.line), image->second, member.text);
    } else if (member.key == "wangid" || member.key == "terrain") {
        put(node, member.key, listed(member));
    } else {
        const bool namesItself = isLayerTag(node.text) || isAmong(node.text, {"map", "tileset", "template"});
        return member.key == "propertytypes" || (member.key == "type" && namesItself) ||
               addPart(node, member) ||
               ((node.text == "layer" || node.text == "chunk") && addTileData(node, member)) ||
               (node.text == "object" && addShape(node, member));
    }
    return true;
}

XmlNode nodeOf(Json& json, std::string_view tag) {
    if (tag == "tileset") {
        listOldTiles(json);
    }
    XmlNode node = element(tag, {}, json.line);
    for (Json& member : json.items) {
        if (member.kind == Json::Kind::Null || addSpecial(node, json, member)) {
            continue;
        }
        const bool isKnown = holdsNumber(member.key) || holdsBool(member.key) ||
                             isAmong(member.key, {"version", "name", "type", "class"});
        if (member.kind == Json::Kind::Bool && isKnown) {
            put(node, member.key, member.text == "true" ? "1" : "0");
        } else if (isKnown || (member.kind == Json::Kind::String && isAttributeName(member.key))) {
            put(node, member.key, member.isPlain() ? member.text : formatJson(member));
        } else {
            keepAsJson(node, member);
        }
    }
    return node;
}

bool hasOldForm(const Json& json) {
    return std::ranges::any_of(json.items, [](const Json& member) {
        return (member.kind == Json::Kind::Object &&
                isAmong(member.key, {"properties", "tiles", "tileproperties"})) ||
               (member.key != "value" && hasOldForm(member));
    });
}

} // namespace

Result<XmlNode> treeOfJson(Json json, std::string_view rootName) {
    // Old files do not say what they are.
    const std::string type = json.member("layers") && json.member("tilewidth") ? "map"
                             : json.member("type")                             ? memberText(json, "type")
                             : json.member("tilewidth")                        ? "tileset"
                             : json.member("object")                           ? "template"
                                                                               : "";
    if (type != rootName) {
        return failure(fmt::format("the wrong root: this JSON is not a Tiled {}", rootName), {}, json.line);
    }
    const bool isOld = hasOldForm(json) || isOldVersion(memberText(json, "version"));
    XmlNode root = nodeOf(json, rootName);
    if (isOld) {
        put(root, oldJsonNote, "1");
    }
    return root;
}

} // namespace tarn::tiled
