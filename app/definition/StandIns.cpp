#include "app/definition/StandIns.h"

#include "model/Overloaded.h"

#include <QScopedValueRollback>

namespace tarn {
namespace {

ObjectId standInId(size_t node) {
    return std::to_string(node);
}

Map mapOfOneLayer() {
    Map map;
    map.layers.emplace_back();
    return map;
}

/// Takes over only what was changed, since a stand-in under a stretched parent is not exact.
void followStandIn(Transform& local, const mat4& frame, const Transform& before, const Transform& after) {
    if (frame == mat4(1)) {
        local = after;
        return;
    }
    if (glm::determinant(frame) == 0) {
        return;
    }
    const Transform inParent = reframed(after, glm::inverse(frame));
    local.position = after.position == before.position ? local.position : inParent.position;
    local.rotation = after.rotation == before.rotation ? local.rotation : inParent.rotation;
    for (int axis = 0; axis < 3; ++axis) {
        if (after.scale[axis] != before.scale[axis]) {
            local.scale[axis] = roundTo(local.scale[axis] * after.scale[axis] / before.scale[axis], 1e-5F);
        }
    }
}

} // namespace

StandIns::StandIns(Workspace& workspace)
    : workspace_(workspace), assets_(workspace.source()), document_(mapOfOneLayer(), assets_) {
    document_.undoStack().setUndoLimit(1); // Steps are undone in the real map.
    connect(&document_, &Document::changed, this, &StandIns::forward);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &StandIns::commit);
    connect(&document_, &Document::selectionChanged, this, [this] {
        if (!following_) {
            emit chosen();
        }
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (const Path next = successorAfter(change); !next.empty()) {
            show(next);
            emit renamed();
        } else if (!path_.empty() && (change.files || change.settings || !change.shared.empty())) {
            follow();
        }
    });
    connect(&workspace, &Workspace::stateChanged, this, &StandIns::findInstance);
    connect(&workspace, &Workspace::interrupted, &document_, &Document::interrupt);
}

void StandIns::show(const Path& path) {
    document_.interrupt();
    path_ = path;
    if (path.empty()) {
        assets_ = Assets(workspace_.source());
    }
    findInstance();
    follow();
}

void StandIns::findInstance() {
    const std::vector<ObjectId> all =
        path_.empty() ? std::vector<ObjectId>() : workspace_.document().scene().instancesOf(path_);
    instance_ = all.empty() ? ObjectId() : all.front();
}

/// The file that has taken the place of this one, if any has.
Path StandIns::successorAfter(const Change& change) const {
    if (std::set<Path> pair(change.shared.begin(), change.shared.end());
        renames_.contains(pair) && pair.erase(path_) > 0) {
        return *pair.begin();
    }
    // As when saving copies a file that Tarn does not write.
    const Object* instance = change.shared.empty() ? nullptr : workspace_.document().map().object(instance_);
    const Path used =
        instance && instance->entity() ? workspace_.assets().locate(instance->entity()->def) : Path();
    return used == path_ ? Path() : used;
}

NodeIndices StandIns::selection() const {
    NodeIndices nodes;
    for (const Object* object : document_.selectedObjects()) {
        nodes.push_back(static_cast<size_t>(object->order));
    }
    return nodes;
}

void StandIns::select(const NodeIndices& nodes) {
    std::vector<ObjectId> ids;
    std::ranges::transform(nodes, std::back_inserter(ids), standInId);
    document_.select(ids);
}

NodeIndices StandIns::selectionIn(const Definition& next) const {
    const std::vector<const Node*> now = flattenedNodes(next.tree);
    NodeIndices kept;
    for (const size_t index : selection()) {
        const std::string& name = resting_[index]->name;
        const bool stayed = index < now.size() && now[index]->name == name;
        const auto namesake = name.empty() ? now.end() : std::ranges::find(now, name, &Node::name);
        if (!stayed && namesake != now.end()) {
            kept.push_back(namesake - now.begin());
        } else if (stayed || now.size() == resting_.size()) { // It may have been renamed.
            kept.push_back(index);
        }
    }
    return kept;
}

Edit StandIns::standInsFor(const Definition& definition) {
    Edit edit;
    for (size_t index = 0; const PlacedNode& placed : placedNodes(definition.tree)) {
        Object object{.id = standInId(index),
                      .order = static_cast<std::int64_t>(index),
                      .name = placed.node->name,
                      .transform = reframed(placed.node->transform, placed.frame)};
        // No object is a sprite, so each gets a definition of its own, which is never saved.
        const auto holdSprite = [&](const Sprite& sprite) {
            const Path holder = path_ / object.id;
            edit.put(holder, Definition{{.flags = Flags().with(Flag::Unlit), .nodes = {{.content = sprite}}}});
            object.content = Entity{holder};
        };
        std::visit(Overloaded{holdSprite, [&](const auto& content) { object.content = content; }},
                   placed.node->content);
        edit.put(std::move(object));
        ++index;
    }
    return edit;
}

void StandIns::follow() {
    const DefinitionPtr next = path_.empty() ? nullptr : workspace_.assets().findDefinition(path_);
    const Definition shown = next ? *next : Definition();
    Edit edit = standInsFor(shown);
    if (const QScopedValueRollback guard(following_, true); dragging_) {
        // What hangs from the dragged ones goes with them.
        for (const ObjectId& id : document_.selection()) {
            edit.objects.erase(id);
        }
        document_.preview({.objects = std::move(edit.objects)});
    } else {
        const NodeIndices kept = selectionIn(shown);
        const size_t count = edit.objects.size();
        for (size_t gone = count; gone < resting_.size(); ++gone) {
            edit.objects[standInId(gone)] = nullptr;
        }
        if (next) {
            // The workspace reads what is new, so that nothing is read twice.
            flatten(shown.tree, {}, workspace_.document().map().settings, workspace_.assets());
            assets_.adopt(Assets(workspace_.assets()));
        }
        edit.settings = workspace_.document().map().settings;
        edit.settings->bounds.reset();
        document_.apply({}, std::move(edit));
        definition_ = next;
        resting_.clear();
        for (size_t index = 0; index < count; ++index) {
            resting_.push_back(document_.map().objects.at(standInId(index)));
        }
        select(kept);
    }
    emit changed();
}

/// Empty if every stand-in is as it was.
Edit StandIns::editOfDefinition() const {
    NodeIndices moved = selection();
    std::erase_if(
        moved, [&](size_t index) { return document_.map().object(standInId(index)) == resting_[index].get(); });
    if (moved.empty()) {
        return {};
    }
    Definition changed = *definition_;
    const std::vector<Node*> nodes = flattenedNodes(changed.tree);
    const std::vector<PlacedNode> placed = placedNodes(definition_->tree);
    for (const size_t index : topmost(changed.tree, moved)) {
        followStandIn(nodes[index]->transform, placed[index].frame, resting_[index]->transform,
                      document_.map().object(standInId(index))->transform);
    }
    for (const size_t index : moved) {
        if (const auto* light = std::get_if<Light>(&document_.map().object(standInId(index))->content)) {
            nodes[index]->content = *light;
        }
    }
    Edit edit;
    edit.put(path_, std::move(changed));
    return edit;
}

void StandIns::forward() {
    if (following_) {
        return;
    }
    Edit edit = editOfDefinition();
    const bool wasDragging = std::exchange(dragging_, !edit.empty());
    if (dragging_) {
        workspace_.document().preview(std::move(edit));
    } else if (wasDragging) {
        workspace_.document().cancelPreview();
    }
}

void StandIns::commit() {
    if (following_ || !std::exchange(dragging_, false)) {
        return;
    }
    const QString name = document_.undoStack().undoText();
    Edit edit = editOfDefinition();
    workspace_.document().cancelPreview();
    workspace_.document().apply(name, std::move(edit), repeating_);
}

} // namespace tarn
