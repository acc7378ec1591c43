#include "io/native/NativeFormat.h"
#include "io/native/ValueText.h"
#include "io/native/XmlWriter.h"

#include <span>

namespace tarn {
namespace {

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
    void upTo(std::int64_t position) {
        for (; !waiting_.empty() && waiting_.front().position <= position; waiting_ = waiting_.subspan(1)) {
            xml_.write(waiting_.front());
        }
    }
    void finish() { upTo(std::numeric_limits<std::int64_t>::max()); }

private:
    XmlWriter& xml_;
    std::span<const XmlNode> waiting_;
    std::int64_t written_ = 0;
};

class Writer {
public:
    explicit Writer(const Path& file) : folder_(file.folder()) {}

    template <class Root>
    std::string writeDocument(const Root& root, std::string_view name) {
        Children around(xml_, root.document);
        around.next();
        xml_.open(name);
        xml_.attribute("version", std::to_string(formatVersion));
        writeRoot(root);
        around.finish();
        return xml_.finish();
    }

private:
    void writeValue(const FieldInfo& field, const Value& value) {
        const Path* path = std::get_if<Path>(&value);
        if (!path) {
            xml_.attribute(field.name, formatValue(field, value, folder_));
            return;
        }
        // Most of a large map's paths are the same few, and making one relative is slow.
        const auto [known, isNew] = paths_.try_emplace(*path);
        if (isNew) {
            known->second = formatValue(field, value, folder_);
        }
        xml_.attribute(field.name, known->second);
    }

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
                xml_.attribute(attribute.name, attribute.value);
            }
        }
        Children children(xml_, source);
        writeChildren(children);
        children.finish();
        xml_.close();
    }

    template <class Element, class WriteChildren>
    void writeElement(std::string_view name, const Element& element, const WriteChildren& writeChildren) {
        xml_.open(name);
        writeFields(element);
        finishElement(element.source, writeChildren);
    }

    template <class Element>
    void writeAll(Children& children, const std::vector<Element>& elements) {
        for (const Element& element : elements) {
            children.next();
            write(element);
        }
    }

    static void noChildren(Children& /*children*/) {}

    void write(Property property) {
        if (property.type == PropertyType::File) {
            property.value = Path::fromUtf8(property.value).relativeTo(folder_);
        }
        writeElement("property", property, [&](Children& children) { writeAll(children, property.members); });
    }

    void write(const Node& node) {
        writeElement(kindName(node), node, [&](Children& children) { writeAll(children, node.children); });
    }

    void write(const Camera& camera) { writeElement("camera", camera, noChildren); }

    void write(const Override& override) {
        xml_.open("override");
        xml_.attribute("node", override.node);
        for (const auto& [name, value] : override.values) {
            writeValue(*findNodeField(name), value);
        }
        finishElement(override.source, noChildren);
    }

    void write(const Object& object) {
        writeElement(kindName(object), object, [&](Children& children) {
            writeAll(children, object.properties);
            if (const Entity* entity = object.entity()) {
                writeAll(children, entity->overrides);
            }
        });
    }

    void writeRoot(const Definition& definition) {
        finishElement(definition.source, [&](Children& children) {
            children.next();
            writeElement("mtree", definition.tree,
                         [&](Children& nodes) { writeAll(nodes, definition.tree.nodes); });
            if (definition.physics.type != Physics().type || definition.physics.source.foreign) {
                children.next();
                writeElement("physics", definition.physics, noChildren);
            }
            writeAll(children, definition.properties);
        });
    }

    void writeRoot(const Map& map) {
        writeFields(map.settings);
        const auto objects = map.objectsByLayer();
        finishElement(map.source, [&](Children& children) {
            writeAll(children, map.cameras);
            for (size_t i = 0; i < map.layers.size(); ++i) {
                children.next();
                writeElement("layer", map.layers[i], [&](Children& members) {
                    for (const Object* object : objects[i]) {
                        members.upTo(object->order);
                        write(*object);
                    }
                });
            }
        });
    }

    XmlWriter xml_;
    Path folder_;
    std::unordered_map<Path, std::string> paths_;
};

} // namespace

std::string formatMap(const Map& map, const Path& file) {
    return Writer(file).writeDocument(map, "map");
}

std::string formatDefinition(const Definition& definition, const Path& file) {
    return Writer(file).writeDocument(definition, "edef");
}

} // namespace tarn
