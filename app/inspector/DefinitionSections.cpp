#include "app/inspector/PropertyDialog.h"
#include "app/inspector/Sections.h"
#include "app/inspector/SpriteRows.h"
#include "io/QtText.h"

namespace tarn {
namespace {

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

/// The nodes are all of one kind.
Section ownNodeSection(Document& document, const Path& path, const MeshTree& tree, const NodeIndices& indices,
                       QWidget* parent) {
    const Changer<Node> change = [&document, path, indices](const auto& changeNode) {
        return changeDefinition(document.assets(), path, [&](Definition& definition) {
            const std::vector<Node*> all = flattenedNodes(definition.tree);
            for (const size_t index : indices) {
                changeNode(*all.at(index));
            }
        });
    };
    const std::vector<const Node*> all = flattenedNodes(tree);
    std::vector<Node> nodes;
    for (const size_t index : indices) {
        nodes.push_back(*all[index]);
    }
    Section section = nodeSection(document, nodes, change);
    if (nodes.size() > 1) {
        section.title = Text::tr("%1 and %L2 more").arg(section.title).arg(nodes.size() - 1);
        return section;
    }
    const size_t index = indices.front();
    if (std::holds_alternative<Sprite>(all[index]->content)) {
        section.buttons.push_back(sheetButton(document, path, index, parent));
    }
    Row name = rowsOf<Node>({all[index]}, change).front();
    name.edit = [&document, path, index, before = all[index]->name](const Revise& revise) {
        return renameNode(document.scene(), path, index, std::get<std::string>(revise(before)));
    };
    section.rows.insert(section.rows.begin(), std::move(name));
    return section;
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

std::vector<Section> definitionSections(Document& document, const Path& path, const NodeIndices& selected,
                                        QWidget* parent) {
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

    std::vector<Section> sections{std::move(main)};
    const auto nodes = flattenedNodes(definition.tree);
    std::map<size_t, NodeIndices> byKind;
    for (const size_t index : selected) {
        if (index < nodes.size()) {
            byKind[nodes[index]->content.index()].push_back(index);
        }
    }
    for (const auto& [kind, indices] : byKind) {
        sections.push_back(ownNodeSection(document, path, definition.tree, indices, parent));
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
