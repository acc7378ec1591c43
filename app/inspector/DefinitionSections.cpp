#include "app/dialogs/Messages.h"
#include "app/inspector/PropertyDialog.h"
#include "app/inspector/Sections.h"
#include "app/inspector/SpriteRows.h"
#include "io/QtText.h"

namespace tarn {
namespace {

void removeNode(std::vector<Node>& nodes, const Node* doomed) {
    const auto found = std::ranges::find(nodes, doomed, [](const Node& node) { return &node; });
    if (found != nodes.end()) {
        nodes.erase(found);
        return;
    }
    for (Node& node : nodes) {
        removeNode(node.children, doomed);
    }
}

/// Instances' overrides follow the node to its new name.
Edit renameNode(const Document& document, const Path& path, size_t index, const Revise& revise) {
    std::string before;
    std::string after;
    Edit edit = changeDefinition(document.assets(), path, [&](Definition& definition) {
        Node& node = *flattenedNodes(definition.tree).at(index);
        before = std::exchange(node.name, {});
        const std::string wish = std::get<std::string>(revise(before));
        after = node.name = unusedNodeName(definition.tree, wish.empty() ? std::string(kindName(node)) : wish);
    });
    std::vector<ObjectId> overriders = document.scene().instancesOf(path);
    std::erase_if(overriders, [&](const ObjectId& id) {
        return std::ranges::count(document.map().object(id)->entity()->overrides, before, &Override::node) == 0;
    });
    edit.fillFrom(changeObjects(document.map(), overriders, [&](Object& object) {
        for (Override& override : std::get<Entity>(object.content).overrides) {
            override.node = override.node == before ? after : override.node;
        }
    }));
    return edit;
}

/// Instances' overrides follow a property to its new name and type.
Edit followProperty(const Document& document, const Path& path, const PropertyPath& before,
                    const Property& after) {
    std::vector<ObjectId> overriders = document.scene().instancesOf(path);
    std::erase_if(overriders, [&](const ObjectId& id) {
        return !findProperty(document.map().object(id)->properties, before);
    });
    return changeObjects(document.map(), overriders, [&](Object& object) {
        redeclare(*findProperty(object.properties, before),
                  {.name = after.name, .type = after.type, .typeName = after.typeName});
    });
}

Section ownNodeSection(Document& document, const Path& path, const Node& node, size_t index, QWidget* parent) {
    const Changer<Node> change = [&document, path, index](const auto& changeNode) {
        return changeDefinition(document.assets(), path, [&](Definition& definition) {
            changeNode(*flattenedNodes(definition.tree).at(index));
        });
    };
    Section section = nodeSection(document, {node}, change);
    if (std::holds_alternative<Sprite>(node.content)) {
        section.buttons.push_back(sheetButton(document, path, index, parent));
    }
    Row name = rowsOf<Node>({&node}, change).front();
    name.edit = [&document, path, index](const Revise& revise) {
        return renameNode(document, path, index, revise);
    };
    section.rows.insert(section.rows.begin(), std::move(name));
    section.buttons.push_back(
        {Text::tr("Remove"), Text::tr("Removes this node and those under it."), [&document, path, index] {
             document.apply(Text::tr("Remove node"),
                            changeDefinition(document.assets(), path, [&](Definition& definition) {
                                removeNode(definition.tree.nodes, flattenedNodes(definition.tree).at(index));
                            }));
         }});
    return section;
}

std::vector<Button> addNodeButtons(Document& document, const Path& path, QWidget* parent) {
    const auto add = [&document, path](Node node) {
        document.apply(
            Text::tr("Add node"), changeDefinition(document.assets(), path, [&](Definition& definition) {
                const Box bounds =
                    boundsOf(flatten(definition.tree, {}, document.map().settings, document.assets()), mat4(1));
                if (std::holds_alternative<Light>(node.content) && !bounds.empty()) { // Where a flame would be.
                    node.transform.position =
                        roundTo({bounds.centre().x, bounds.max.y, bounds.centre().z}, 0.01F);
                }
                node.name = unusedNodeName(definition.tree, std::string(kindName(node)));
                definition.tree.nodes.push_back(node);
            }));
    };
    const auto addSprite = [=] {
        if (const Path image = chooseAsset(parent, Text::tr("Add a Sprite"), AssetKind::Image, path.folder());
            !image.empty()) {
            add({.content = Sprite{.src = image}});
        }
    };
    return {{Text::tr("Add Light"), {}, [=] { add({.content = Light{.color = {0xff, 0xb0, 0x60}}}); }},
            {Text::tr("Add Mesh"), {}, [=] { add({.content = Mesh{.shape = Shape::Box}}); }},
            {Text::tr("Add Sprite…"), {}, addSprite}};
}

} // namespace

Section nodeSection(const Document& document, std::vector<Node> nodes, const Changer<Node>& change) {
    std::vector<const Node*> shown;
    for (Node& node : nodes) {
        if (auto* sprite = std::get_if<Sprite>(&node.content)) { // The numbers that a blank stands for.
            sprite->rect = sprite->rect.value_or(
                document.assets().image(sprite->src).value_or(placeholderImage())->rect());
            sprite->pivot = sprite->pivot.value_or(defaultPivot(*sprite->rect));
        }
        shown.push_back(&node);
    }
    const Node& first = nodes.front();
    const QString kind =
        std::array{Text::tr("Mesh"), Text::tr("Sprite"), Text::tr("Light")}[first.content.index()];
    Section section{first.name.empty() || first.name == kindName(first)
                        ? kind
                        : Text::tr("%1: %2").arg(kind, toQt(first.name)),
                    true, contentRowsOf(shown, change)};
    append(section.rows, transformRowsOf(shown, change));
    if (std::holds_alternative<Light>(first.content) && first.children.empty()) { // Only its position counts.
        section.rows.resize(section.rows.size() - 2);
    }
    if (std::holds_alternative<Sprite>(first.content)) {
        showAnimations(section, shown, change);
    }
    return section;
}

std::vector<Section> definitionSections(Document& document, const Path& path, QWidget* parent) {
    const Loaded<Definition> loaded = document.assets().definition(path);
    if (!loaded) {
        return {{Text::tr("Definition"), true, {}, {{toQt(loaded.error().text())}}}};
    }
    const Definition& definition = **loaded;
    const Changer<Definition> change = [&document, path](const auto& how) {
        return changeDefinition(document.assets(), path, how);
    };
    Section main{
        Text::tr("Definition"), true,
        rowsOf<MeshTree, Definition>({&definition}, change, [](auto& whole) -> auto& { return whole.tree; })};
    append(main.rows, rowsOf<Physics, Definition>({&definition}, change,
                                                  [](auto& whole) -> auto& { return whole.physics; }));
    main.buttons = addNodeButtons(document, path, parent);

    std::vector<Section> sections{std::move(main)};
    const auto nodes = flattenedNodes(definition.tree);
    const std::vector<int> depths = nodeDepths(definition.tree.nodes);
    for (size_t index = 0; index < nodes.size(); ++index) {
        sections.push_back(ownNodeSection(document, path, *nodes[index], index, parent));
        sections.back().depth = depths[index];
        sections.back().startsOpen = nodes.size() == 1 || std::holds_alternative<Light>(nodes[index]->content);
    }
    const auto changeList = [change](const auto& how) {
        return change([&](Definition& whole) { how(whole.properties); });
    };
    const auto follow = [&document, path](const PropertyPath& before, const Property& after) {
        return followProperty(document, path, before, after);
    };
    sections.push_back(collisionSection(document, path, parent));
    sections.push_back(propertySection(document, {&definition.properties}, {}, changeList, parent, follow));
    return sections;
}

} // namespace tarn
