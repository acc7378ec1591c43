#pragma once

#include "app/Editor.h"
#include "app/definition/StandIns.h"

class QMimeData;

namespace tarn {

/// What can be done to the nodes of the definition that is being edited. Each is one undo step.
class NodeCommands : public QObject {
    Q_OBJECT

public:
    enum class Step { Up, Down, In, Out };

    NodeCommands(const Editor& editor, StandIns& standIns) : editor_(editor), standIns_(standIns) {}

    void addLight();
    void addShape(Shape shape);
    /// Asks for a model or an image.
    void chooseAndAdd(AssetKind kind);
    static bool canDrop(const QMimeData& data);
    /// A model becomes a mesh, an image a sprite, and a definition its nodes.
    void drop(const QMimeData& data, NodePlace place);

    /// Where a step takes the selection. Nothing if it cannot go that way.
    std::optional<NodePlace> placeAfter(Step step) const;
    void moveSelection(NodePlace place);
    void rename(size_t node, const std::string& name);
    void duplicate();
    void remove();
    void copy() const;
    void paste();
    void selectAll();

private:
    Box bounds() const;
    Node nodeOfShape(Mesh mesh) const;
    Node nodeOfLight() const;
    void addFiles(const std::vector<Path>& files, NodePlace place);
    void add(const std::vector<Node>& nodes, NodePlace place = {});
    void apply(const QString& name, NodeEdit change);

    const Editor& editor_;
    StandIns& standIns_;
};

} // namespace tarn
