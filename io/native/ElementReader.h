#pragma once

#include "io/native/XmlDocument.h"
#include "model/Fields.h"

#include <utility>

namespace tarn {

/// What reading a map, a definition and a tileset have in common. It keeps the first error and reads no
/// further, so that its callers need no check at each step.
class ElementReader {
public:
    using XMLAttribute = tinyxml2::XMLAttribute;
    using XMLElement = tinyxml2::XMLElement;
    using XMLNode = tinyxml2::XMLNode;

    explicit ElementReader(const Path& file) : file_(file), folder_(file.folder()) {}

    /// Has read(element, root) read the text's root element.
    template <class Root, class Read>
    Result<Root> readDocument(std::string text, std::string_view rootName, const Read& read) {
        XmlDocument document;
        const Result<const XMLElement*> root = parseXml(document, text, rootName);
        std::string().swap(text); // The document has its own copy, and a map may be large.
        if (!root) {
            return failure(root.error().cause, file_.text(), root.error().line);
        }
        if (document.unread) {
            warn(document.unread->cause, document.unread->line);
        }
        checkVersion(**root);
        Root result;
        result.document = readChildren(document, {}, [&](const XMLElement& element, std::string_view) {
            read(element, result);
            return true;
        });
        return error_ ? Result<Root>(failure(*error_)) : std::move(result);
    }

    void fail(std::string cause, int line);
    void warn(std::string cause, int line) { warnings.push_back({std::move(cause), file_.text(), line}); }
    std::optional<Value> readValue(const FieldInfo& field, const XMLAttribute& attribute);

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
                for (XmlNode& rest : std::exchange(rest_, {})) {
                    foreign.children.emplace_back(std::move(rest)).position = taken;
                }
                ++taken;
            } else if (!child->ToDeclaration() || name.substr(0, name.find_first_of(" \t\n")) != "xml") {
                if (child->ToText() && name.find(">>>>>>> ") != std::string_view::npos) {
                    warn("part of a git conflict is left here, so both of its sides are read",
                         child->GetLineNum());
                }
                foreign.children.push_back(copyOf(*child));
                foreign.children.back().position = taken;
            }
        }
        const bool any = !foreign.attributes.empty() || !foreign.children.empty();
        return {parent.GetLineNum(), any ? std::make_shared<const ForeignXml>(std::move(foreign)) : nullptr};
    }

    template <class Target, class Take>
    void readElement(const XMLElement& element, Target& target, const Take& take) {
        target.source = readChildren(element, readAttributes(element, target), take);
    }

    template <class Target>
    void readLeaf(const XMLElement& element, Target& target) {
        readElement(element, target, takeNothing);
    }

    /// One whose only children are properties.
    template <class Target>
    void readWithProperties(const XMLElement& element, Target& target) {
        readElement(element, target, [&](const XMLElement& child, auto tag) {
            return takeProperty(child, tag, target.properties);
        });
    }

    /// For a row or marks, which have no Source. Their values are in that attribute or else in their text.
    /// Their comments and stray text are kept before them, and whatever else is unknown in a twin that has
    /// their place and no values.
    void keepRestOf(const XMLElement& element, std::string_view valuesAttribute = {});
    /// Whether it has anything but its place and text.
    static bool holdsMore(const XMLElement& element);

    /// An attribute that no table lists, which must be there.
    std::optional<Value> readRequired(const XMLElement& element, const FieldInfo& field);

    static std::vector<XmlAttribute> without(std::vector<XmlAttribute> attributes,
                                             std::initializer_list<std::string_view> names);

    // Each says whether the element is one of its own.
    static bool takeNothing(const XMLElement& /*element*/, std::string_view /*name*/) { return false; }
    bool takeProperty(const XMLElement& element, std::string_view name, Properties& properties);
    bool takeCollider(const XMLElement& element, std::string_view name, std::vector<Collider>& colliders);

    /// What reading mended or passed over.
    std::vector<Error> warnings;

private:
    void checkVersion(const XMLElement& root);

    Path file_;
    Path folder_;
    std::optional<Error> error_;
    std::vector<XmlNode> rest_;
    std::unordered_map<std::string_view, Value> paths_;
};

} // namespace tarn
