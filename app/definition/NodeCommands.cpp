#include "app/definition/NodeCommands.h"

#include "app/DroppedFiles.h"
#include "app/commands/BuiltIns.h"
#include "app/dialogs/Messages.h"
#include "io/Opening.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/native/NativeFormat.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

#include <numeric>

namespace tarn {
namespace {

std::vector<Path> filesForNodes(const QMimeData& data) {
    return droppedFiles(data, [](const Path& file) {
        const AssetKind kind = assetKindOf(file);
        return kind == AssetKind::Model || kind == AssetKind::Image || kind == AssetKind::Definition;
    });
}

std::optional<Object> builtInForNode(const QMimeData& data) {
    const auto known = std::ranges::find(builtIns(), QString(data.data(builtInMimeType)), &BuiltIn::id);
    const auto made = known != builtIns().end() && known->make ? std::optional(known->make()) : std::nullopt;
    return made && (std::holds_alternative<Mesh>(made->content) || std::holds_alternative<Light>(made->content))
               ? made
               : std::nullopt;
}

} // namespace

Box NodeCommands::bounds() const {
    const Document& document = editor_.document();
    return boundsOf(flatten(standIns_.definition()->tree, {}, document.map().settings, document.assets()),
                    mat4(1));
}

/// Where a flame would be.
Node NodeCommands::nodeOfLight() const {
    const Box box = bounds();
    const vec3 top = box.empty() ? vec3(0, 1, 0) : onLevel(groundOf(box.centre()), box.max.y);
    return {.content = Light{.color = {0xff, 0xb0, 0x60}}, .transform = {roundTo(top, 0.01F)}};
}

/// Beside what is there and smaller than it, so that neither hides the other.
Node NodeCommands::nodeOfShape(Mesh mesh) const {
    const Box box = bounds();
    const float side = box.empty() ? 1 : std::clamp(roundTo(glm::length(box.size()) / 3, 0.05F), 0.05F, 1.0F);
    Node node{.content = std::move(mesh)};
    node.name = findField(node, "shape")->choices[static_cast<size_t>(std::get<Mesh>(node.content).shape)];
    node.transform = {
        {box.empty() ? 0 : roundTo(box.max.x + side * 0.75F, 0.05F), side / 2, 0}, vec3(0), vec3(side)};
    return node;
}

void NodeCommands::addLight() {
    add({nodeOfLight()});
}

void NodeCommands::addShape(Shape shape) {
    add({nodeOfShape({.shape = shape})});
}

void NodeCommands::chooseAndAdd(AssetKind kind) {
    const QString title = kind == AssetKind::Model ? tr("Add a Model") : tr("Add a Sprite");
    if (const Path file = chooseAsset(&editor_.window, title, kind, standIns_.path().folder()); !file.empty()) {
        addFiles({file}, {});
    }
}

bool NodeCommands::canDrop(const QMimeData& data) {
    return !filesForNodes(data).empty() || builtInForNode(data);
}

void NodeCommands::drop(const QMimeData& data, NodePlace place) {
    // Later, so that a dialog does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, place, files = filesForNodes(data), builtIn = builtInForNode(data)] {
        if (!standIns_.definition()) {
            return;
        }
        editor_.window.activateWindow();
        if (builtIn) {
            const Mesh* mesh = std::get_if<Mesh>(&builtIn->content);
            add({mesh ? nodeOfShape(*mesh) : nodeOfLight()}, place);
        } else {
            addFiles(files, place);
        }
    });
}

void NodeCommands::addFiles(const std::vector<Path>& files, NodePlace place) {
    // A definition that is only being looked at has no project to copy them into.
    const std::vector<Path> brought =
        editor_.workspace.active().isPreview() ? files : editor_.placer.intake().bringIn(files);
    const DefinitionPtr definition = standIns_.definition();
    if (!definition || (place.parent && *place.parent >= nodeDepths(definition->tree.nodes).size())) {
        return; // It was read again meanwhile.
    }
    const Transform atParent{place.parent ? vec3(placedNodes(definition->tree)[*place.parent].matrix()[3])
                                          : vec3(0)};
    std::vector<Node> nodes;
    for (const Path& file : brought) {
        if (const DefinitionPtr other = assetKindOf(file) == AssetKind::Definition
                                            ? editor_.workspace.assets().findDefinition(file)
                                            : nullptr) {
            for (Node node : other->tree.nodes) {
                node.transform = reframed(node.transform, atParent.matrix());
                nodes.push_back(std::move(node));
            }
        } else if (assetKindOf(file) == AssetKind::Model) {
            nodes.push_back({baseName(file), Mesh{.src = file}, atParent});
        } else if (assetKindOf(file) == AssetKind::Image) {
            nodes.push_back({baseName(file), Sprite{.src = file}, atParent});
        }
    }
    add(nodes, place);
}

void NodeCommands::add(const std::vector<Node>& nodes, NodePlace place) {
    apply(tr("Add node"), addNodes(editor_.workspace.assets(), standIns_.path(), nodes, place));
}

void NodeCommands::apply(const QString& name, NodeEdit change) {
    if (change.edit.empty()) {
        return;
    }
    editor_.document().apply(name, std::move(change.edit));
    standIns_.select(change.nodes);
    if (change.bent) {
        emit editor_.files.reported(tr("A turned node cannot keep its exact shape under a stretched one."));
    }
}

std::optional<NodePlace> NodeCommands::placeAfter(Step step) const {
    if (standIns_.selection().empty()) {
        return std::nullopt;
    }
    const MeshTree& tree = standIns_.definition()->tree;
    const std::vector<PlacedNode> placed = placedNodes(tree);
    const NodeIndices tops = topmost(tree, standIns_.selection());
    const NodePlace from = placed[step == Step::Down ? tops.back() : tops.front()].place;
    if (step == Step::Out) {
        const NodePlace* above = from.parent ? &placed[*from.parent].place : nullptr;
        return above ? std::optional(NodePlace{above->parent, above->row + 1}) : std::nullopt;
    }
    const size_t row = step == Step::Down ? from.row + 1 : from.row - 1;
    const auto neighbour = std::ranges::find_if(
        placed, [&](const PlacedNode& one) { return one.place.parent == from.parent && one.place.row == row; });
    if (neighbour == placed.end()) {
        return std::nullopt;
    }
    return step == Step::In ? NodePlace{static_cast<size_t>(neighbour - placed.begin())}
                            : NodePlace{from.parent, step == Step::Down ? row + 1 : row};
}

void NodeCommands::moveSelection(NodePlace place) {
    apply(tr("Move node"),
          moveNodes(editor_.document().scene(), standIns_.path(), standIns_.selection(), place));
}

void NodeCommands::rename(size_t node, const std::string& name) {
    apply(tr("Rename node"), {renameNode(editor_.document().scene(), standIns_.path(), node, name), {node}});
}

void NodeCommands::duplicate() {
    apply(tr("Duplicate node"),
          duplicateNodes(editor_.workspace.assets(), standIns_.path(), standIns_.selection()));
}

void NodeCommands::remove() {
    apply(tr("Delete node"), removeNodes(editor_.workspace.assets(), standIns_.path(), standIns_.selection()));
}

void NodeCommands::copy() const {
    const Definition fragment{{.nodes = copiesOfNodes(standIns_.definition()->tree, standIns_.selection())}};
    QGuiApplication::clipboard()->setText(toQt(formatDefinition(fragment, {})));
}

void NodeCommands::paste() {
    if (const auto fragment = parseDefinition(QGuiApplication::clipboard()->text().toStdString(), {})) {
        add(fragment->tree.nodes);
    }
}

void NodeCommands::selectAll() {
    NodeIndices all(nodeDepths(standIns_.definition()->tree.nodes).size());
    std::iota(all.begin(), all.end(), 0);
    standIns_.select(all);
}

} // namespace tarn
