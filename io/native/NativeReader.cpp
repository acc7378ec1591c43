#include "io/native/NativeFormat.h"
#include "io/native/ValueText.h"
#include "io/native/XmlDocument.h"

#include <fmt/core.h>

#include <unordered_set>

namespace tarn {
namespace {

using tinyxml2::XMLAttribute;
using tinyxml2::XMLElement;
using tinyxml2::XMLNode;

/// Keeps the first error and reads no further, so that its callers need no check at each step.
class Reader {
public:
    explicit Reader(const Path& file) : file_(file), folder_(file.folder()) {}

    /// Reads the text's root element into a map or a definition.
    template <class Root>
    Result<Root> readDocument(std::string_view text, std::string_view rootName) {
        tinyxml2::XMLDocument document;
        const Result<const XMLElement*> root = parseXml(document, text, rootName);
        if (!root) {
            return failure(root.error().cause, file_.text(), root.error().line);
        }
        checkVersion(**root);
        Root result;
        result.document = readChildren(document, {}, [&](const XMLElement& element, std::string_view) {
            read(element, result);
            return true;
        });
        return error_ ? Result<Root>(failure(*error_)) : std::move(result);
    }

private:
    void fail(std::string cause, int line) {
        if (!error_) {
            error_ = {std::move(cause), file_.text(), line};
        }
    }

    void checkVersion(const XMLElement& root) {
        const char* text = root.Attribute("version");
        const std::optional<double> version = text ? parseNumber(text) : 1;
        if (!version || *version < 1) {
            fail(fmt::format("version takes a whole number from 1, not \"{}\"", text), root.GetLineNum());
        } else if (*version > formatVersion) {
            fail(fmt::format("a newer Tarn wrote this file: it is version {}, and this Tarn reads up to {}",
                             *version, formatVersion),
                 root.GetLineNum());
        }
    }

    std::optional<Value> readValue(const FieldInfo& field, const XMLAttribute& attribute) {
        // Most of a large map's paths are the same few, and resolving one is slow.
        const bool isFile = field.type == FieldType::File;
        if (const auto known = isFile ? paths_.find(attribute.Value()) : paths_.end(); known != paths_.end()) {
            return known->second;
        }
        Result<Value> value = parseValue(field, attribute.Value(), folder_);
        if (!value) {
            fail(value.error().cause, attribute.GetLineNum());
            return std::nullopt;
        }
        if (isFile) {
            paths_.emplace(attribute.Value(), *value);
        }
        return std::move(*value);
    }

    /// Sets the target's fields, and returns the attributes that are none of them.
    template <class Target>
    std::vector<XmlAttribute> readAttributes(const XMLElement& element, Target& target) {
        std::vector<XmlAttribute> unknown;
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute;
             attribute = attribute->Next()) {
            const std::string_view name = attribute->Name();
            bool known = false;
            forEachField(target, [&](const auto& field, auto& owner) {
                if (field.name == name) {
                    known = true;
                    if (const std::optional<Value> value = readValue(field, *attribute)) {
                        field.set(owner, *value);
                    }
                }
            });
            if (!known) {
                unknown.push_back({attribute->Name(), attribute->Value()});
            }
        }
        return unknown;
    }

    /// Offers each child element to take(element, name), and keeps whatever that declines.
    template <class Take>
    Source readChildren(const XMLNode& parent, std::vector<XmlAttribute> unknownAttributes, const Take& take) {
        ForeignXml foreign{std::move(unknownAttributes)};
        std::int64_t taken = 0;
        for (const XMLNode* child = parent.FirstChild(); child && !error_; child = child->NextSibling()) {
            const std::string_view name = child->Value();
            if (child->ToElement() && take(*child->ToElement(), name)) {
                ++taken;
            } else if (!child->ToDeclaration() || name.substr(0, name.find_first_of(" \t\n")) != "xml") {
                foreign.children.push_back(copyOf(*child));
                foreign.children.back().position = taken;
            }
        }
        const bool any = !foreign.attributes.empty() || !foreign.children.empty();
        return {parent.GetLineNum(), any ? std::make_shared<const ForeignXml>(std::move(foreign)) : nullptr};
    }

    static bool takeNothing(const XMLElement& /*element*/, std::string_view /*name*/) { return false; }

    template <class Target>
    void readLeaf(const XMLElement& element, Target& target) {
        target.source = readChildren(element, readAttributes(element, target), takeNothing);
    }

    static std::vector<XmlAttribute> withoutVersion(std::vector<XmlAttribute> attributes) {
        std::erase_if(attributes, [](const XmlAttribute& attribute) { return attribute.name == "version"; });
        return attributes;
    }

    bool takeProperty(const XMLElement& element, std::string_view name, std::vector<Property>& properties) {
        if (name != "property") {
            return false;
        }
        Property& property = properties.emplace_back();
        property.source =
            readChildren(element, readAttributes(element, property), [&](const XMLElement& child, auto tag) {
                return takeProperty(child, tag, property.members);
            });
        if (const Result<std::string> value = parsePropertyValue(property.type, property.value, folder_)) {
            property.value = *value;
        } else {
            fail(fmt::format("property \"{}\": {}", property.name, value.error().cause), element.GetLineNum());
        }
        return true;
    }

    bool takeNode(const XMLElement& element, std::string_view name, std::vector<Node>& nodes) {
        for (Node node : {Node{.content = Mesh{}}, Node{.content = Sprite{}}, Node{.content = Light{}}}) {
            if (kindName(node) == name) {
                node.source = readChildren(
                    element, readAttributes(element, node),
                    [&](const XMLElement& child, auto tag) { return takeNode(child, tag, node.children); });
                nodes.push_back(std::move(node));
                return true;
            }
        }
        return false;
    }

    void read(const XMLElement& root, Definition& definition) {
        MeshTree& tree = definition.tree;
        std::unordered_set<std::string_view> seen;
        definition.source = readChildren(
            root, withoutVersion(attributesOf(root)), [&](const XMLElement& element, std::string_view name) {
                if (name != "mtree" && name != "physics") {
                    return takeProperty(element, name, definition.properties);
                }
                if (!seen.insert(name).second) {
                    fail(fmt::format("a definition has only one <{}>", name), element.GetLineNum());
                } else if (name == "physics") {
                    readLeaf(element, definition.physics);
                } else {
                    tree.source = readChildren(
                        element, readAttributes(element, tree),
                        [&](const XMLElement& child, auto tag) { return takeNode(child, tag, tree.nodes); });
                }
                return true;
            });
    }

    Override readOverride(const XMLElement& element) {
        Override override;
        std::vector<XmlAttribute> unknown;
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute;
             attribute = attribute->Next()) {
            if (attribute->Name() == std::string_view("node")) {
                override.node = attribute->Value();
            } else if (const FieldInfo* field = findNodeField(attribute->Name())) {
                override.values[attribute->Name()] = readValue(*field, *attribute).value_or(Value());
            } else {
                unknown.push_back({attribute->Name(), attribute->Value()});
            }
        }
        override.source = readChildren(element, std::move(unknown), takeNothing);
        return override;
    }

    bool takeObject(const XMLElement& element, std::string_view name, Object object) {
        if (name == "light") {
            object.content = Light{};
        } else if (name == "geometry") {
            object.content = Mesh{};
        } else if (name != "entity") {
            return false;
        }
        if (objects_.size() == limits::objects) {
            fail(fmt::format("the map is past the limit of {} objects", limits::objects), element.GetLineNum());
        }
        object.source = readChildren(
            element, readAttributes(element, object), [&](const XMLElement& child, std::string_view tag) {
                if (auto* entity = std::get_if<Entity>(&object.content); entity && tag == "override") {
                    entity->overrides.push_back(readOverride(child));
                    return true;
                }
                return takeProperty(child, tag, object.properties);
            });
        objects_.push_back(std::make_shared<Object>(std::move(object)));
        return true;
    }

    void read(const XMLElement& root, Map& map) {
        map.source = readChildren(
            root, withoutVersion(readAttributes(root, map.settings)),
            [&](const XMLElement& element, std::string_view name) {
                if (name == "camera") {
                    readLeaf(element, map.cameras.emplace_back());
                } else if (name == "layer") {
                    Layer& layer =
                        map.layers.emplace_back(Layer{.id = static_cast<LayerId>(map.layers.size())});
                    std::int64_t count = 0;
                    layer.source = readChildren(
                        element, readAttributes(element, layer), [&](const XMLElement& child, auto tag) {
                            const bool taken = takeObject(child, tag, {.layer = layer.id, .order = count});
                            count += taken ? 1 : 0;
                            return taken;
                        });
                    map.nextOrder = std::max(map.nextOrder, count);
                }
                return name == "camera" || name == "layer";
            });
        settleIds(map);
    }

    /// An id goes to the first object that claims it. The others get theirs from their places in the file.
    void settleIds(Map& map) const {
        map.objects.reserve(objects_.size());
        std::vector<std::shared_ptr<Object>> nameless;
        for (const std::shared_ptr<Object>& object : objects_) {
            if (object->id.empty() || !map.objects.emplace(object->id, object).second) {
                nameless.push_back(object);
            }
        }
        for (const std::shared_ptr<Object>& object : nameless) {
            const ObjectId claimed = object->id;
            std::uint64_t number = static_cast<std::uint64_t>(object->layer) << 24U | object->order;
            do {
                object->id = idFromNumber(number);
                number += std::uint64_t{1} << 48U;
            } while (!map.objects.emplace(object->id, object).second);
            if (!claimed.empty()) {
                map.repaired.push_back(
                    {fmt::format(R"(duplicate id "{}"; this object is now "{}")", claimed, object->id),
                     file_.text(), object->source.line});
            }
        }
    }

    Path file_;
    Path folder_;
    std::optional<Error> error_;
    std::unordered_map<std::string_view, Value> paths_;
    std::vector<std::shared_ptr<Object>> objects_;
};

} // namespace

Result<Map> parseMap(std::string_view text, const Path& file) {
    return Reader(file).readDocument<Map>(text, "map");
}

Result<Definition> parseDefinition(std::string_view text, const Path& file) {
    return Reader(file).readDocument<Definition>(text, "edef");
}

} // namespace tarn
