#include "io/native/ElementReader.h"
#include "io/native/ElementWriter.h"

#include <fmt/core.h>

#include <unordered_set>

namespace tarn {
namespace {

class DefinitionReader : public ElementReader {
public:
    using ElementReader::ElementReader;

    void read(const XMLElement& root, Definition& definition) {
        MeshTree& tree = definition.tree;
        std::unordered_set<std::string_view> seen;
        definition.source = readChildren(
            root, without(readAttributes(root, definition), {"version"}),
            [&](const XMLElement& element, std::string_view name) {
                if (name != "mtree" && name != "physics") {
                    return takeProperty(element, name, definition.properties) ||
                           takeCollider(element, name, definition.colliders);
                }
                if (!seen.insert(name).second) {
                    fail(fmt::format("a definition has only one <{}>", name), element.GetLineNum());
                } else if (name == "physics") {
                    readLeaf(element, definition.physics);
                } else {
                    readElement(element, tree, [&](const XMLElement& child, auto tag) {
                        return takeNode(child, tag, tree.nodes);
                    });
                }
                return true;
            });
    }

private:
    bool takeNode(const XMLElement& element, std::string_view name, std::vector<Node>& nodes) {
        for (Node node : {Node{.content = Mesh{}}, Node{.content = Sprite{}}, Node{.content = Light{}}}) {
            if (kindName(node) == name) {
                readElement(element, node, [&](const XMLElement& child, std::string_view tag) {
                    if (auto* sprite = std::get_if<Sprite>(&node.content); sprite && tag == "animation") {
                        readAnimation(child, sprite->animations.emplace_back());
                        return true;
                    }
                    return takeNode(child, tag, node.children);
                });
                nodes.push_back(std::move(node));
                return true;
            }
        }
        return false;
    }

    void readAnimation(const XMLElement& element, Animation& animation) {
        readElement(element, animation, [&](const XMLElement& child, std::string_view tag) {
            if (tag == "frame") {
                readLeaf(child, animation.frames.emplace_back());
            }
            return tag == "frame";
        });
    }
};

void writeNodes(ElementWriter& writer, Children& children, const std::vector<Node>& nodes) {
    for (const Node& node : nodes) {
        children.next();
        writer.writeElement(kindName(node), node, [&](Children& own) {
            if (const auto* sprite = std::get_if<Sprite>(&node.content)) {
                for (const Animation& animation : sprite->animations) {
                    own.next();
                    writer.writeElement("animation", animation, [&](Children& frames) {
                        writer.writeLeaves(frames, "frame", animation.frames);
                    });
                }
            }
            writeNodes(writer, own, node.children);
        });
    }
}

} // namespace

Result<Definition> parseDefinition(std::string_view text, const Path& file) {
    DefinitionReader reader(file);
    return reader.readDocument<Definition>(std::string(text), "edef",
                                           std::bind_front(&DefinitionReader::read, &reader));
}

std::string formatDefinition(const Definition& definition, const Path& file) {
    ElementWriter writer(file);
    return writer.writeDocument("edef", definition, definition, [&](Children& children) {
        children.next();
        writer.writeElement("mtree", definition.tree,
                            [&](Children& nodes) { writeNodes(writer, nodes, definition.tree.nodes); });
        if (definition.physics.type != Physics().type || definition.physics.source.foreign) {
            children.next();
            writer.writeElement("physics", definition.physics, ElementWriter::noChildren);
        }
        writer.writeWithProperties(children, "collision", definition.colliders);
        writer.writeProperties(children, definition.properties);
    });
}

} // namespace tarn
