#pragma once

#include "io/native/NativeFormat.h"
#include "io/native/XmlWriter.h"
#include "model/Fields.h"

#include <span>

namespace tarn {

/// Puts the unknown children of one element back where they stood among the known ones.
class Children {
public:
    Children(XmlWriter& xml, const Source& source) : xml_(xml) {
        if (source.foreign) {
            waiting_ = source.foreign->children;
        }
    }

    /// Call before writing each known child.
    void next() { upTo(written_++); }
    /// In place of that, for a child that knows where it stood.
    void nextAt(std::int64_t position) {
        upTo(position);
        written_ = position + 1;
    }

    void finish() { upTo(std::numeric_limits<std::int64_t>::max()); }

private:
    void upTo(std::int64_t position) {
        for (; !waiting_.empty() && waiting_.front().position <= position; waiting_ = waiting_.subspan(1)) {
            xml_.write(waiting_.front());
        }
    }
    XmlWriter& xml_;
    std::span<const XmlNode> waiting_;
    std::int64_t written_ = 0;
};

/// What writing a map, a definition and a tileset have in common.
class ElementWriter {
public:
    explicit ElementWriter(const Path& file) : folder_(file.folder()) {}

    /// The root element takes its attributes from fields, and has writeChildren(children) fill it.
    template <class Root, class Fields, class WriteChildren>
    std::string writeDocument(std::string_view name, const Root& root, const Fields& fields,
                              const WriteChildren& writeChildren) {
        Children around(xml, root.document);
        around.next();
        xml.open(name);
        xml.attribute("version", std::to_string(formatVersion));
        writeFields(fields);
        finishElement(root.source, writeChildren);
        around.finish();
        return xml.finish();
    }

    void writeValue(const FieldInfo& field, const Value& value);

    template <class Element>
    void writeFields(const Element& element) {
        forEachField(element, [&](const auto& field, const auto& owner) {
            if (const Value value = field.get(owner); field.alwaysWritten || value != field.defaultValue) {
                writeValue(field, value);
            }
        });
    }

    /// Ends the open element with its unknown attributes, then its children.
    template <class WriteChildren>
    void finishElement(const Source& source, const WriteChildren& writeChildren) {
        if (source.foreign) {
            for (const XmlAttribute& attribute : source.foreign->attributes) {
                xml.attribute(attribute.name, attribute.value);
            }
        }
        Children children(xml, source);
        writeChildren(children);
        children.finish();
        xml.close();
    }

    template <class Element, class WriteChildren>
    void writeElement(std::string_view name, const Element& element, const WriteChildren& writeChildren) {
        xml.open(name);
        writeFields(element);
        finishElement(element.source, writeChildren);
    }

    template <class Element>
    void writeLeaves(Children& children, std::string_view name, const std::vector<Element>& elements) {
        for (const Element& element : elements) {
            children.next();
            writeElement(name, element, noChildren);
        }
    }

    /// Elements whose only children are properties.
    template <class Element>
    void writeWithProperties(Children& children, std::string_view name, const std::vector<Element>& elements) {
        for (const Element& element : elements) {
            children.next();
            writeElement(name, element, [&](Children& own) { writeProperties(own, element.properties); });
        }
    }

    void writeProperties(Children& children, const Properties& properties);

    static void noChildren(Children& /*children*/) {}

    XmlWriter xml;

private:
    Path folder_;
    std::unordered_map<Path, std::string> paths_;
};

} // namespace tarn
