#include "viewport/tools/SelectTool.h"

#include "model/scene/Picking.h"
#include "viewport/tools/GameShapes.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/LayerHandles.h"
#include "viewport/tools/LightTool.h"
#include "viewport/tools/MarkerTool.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/RoomHandles.h"
#include "viewport/tools/Translation.h"

#include <set>

namespace tarn {
namespace {

std::vector<ObjectId> toggled(const Document& document, const ObjectId& id) {
    std::vector<ObjectId> selection = document.selection();
    for (const ObjectId& member : withGroups(document.scene(), {id})) {
        if (document.isSelected(id)) {
            std::erase(selection, member);
        } else {
            selection.push_back(member);
        }
    }
    return selection;
}

/// If the one selected object is a room, the side of it that is at a point.
void selectSideAt(Document& document, const Lens& lens, QPointF point) {
    for (const Hit& hit : document.selection().size() == 1 ? meshesAlong(document.scene(), lens.ray(point))
                                                           : std::vector<Hit>()) {
        if (hit.object->shell && document.isSelected(hit.object->source->id)) {
            document.selectSide(
                hit.object->shell->sideAt(transformPoint(glm::inverse(hit.object->world), hit.point)));
        }
    }
}

/// What a drag on an object's body does.
ObjectDrag::Rule bodyRule(const ToolContext& context, const Pointer& press, const SceneObject& object) {
    const Object& source = *object.source;
    const bool isAlone = context.document.selection().size() == 1;
    if (isAlone && source.portal() && source.portal()->from != source.portal()->to) {
        return slidingDoorway(context.document.scene(), object)(context, press);
    }
    if (isAlone && source.entity() && context.settings.sticksToSurfaces && context.lens.sight.isPerspective() &&
        !object.prefab->surfaces.empty()) {
        return stickRule(context, press, object);
    }
    // The origin of one that is made of points may be anywhere, even behind the eye.
    const vec3 under = spotAt(context, press).point;
    return slideRule(context, press,
                     source.room() || source.cuts()
                         ? context.lens.onGround(press.position, under.y).value_or(under)
                         : source.transform.position);
}

/// Draws a box. If the pointer never moves, it selects what the click would.
class BoxDrag : public Drag {
public:
    BoxDrag(QPointF press, std::vector<ObjectId> kept, std::vector<ObjectId> onClick)
        : press_(press), latest_(press), kept_(std::move(kept)), onClick_(std::move(onClick)) {}

    void move(const ToolContext& /*context*/, const Pointer& pointer) override { latest_ = pointer.position; }

    void finish(const ToolContext& context) override {
        if (!isDrag(press_, latest_)) {
            context.document.select(onClick_);
            selectSideAt(context.document, context.lens, press_);
            return;
        }
        const Lens& lens = context.lens;
        const PixelRect rect =
            PixelRect::between(lens.toPixel(box().topLeft()), lens.toPixel(box().bottomRight()) + 1.0F);
        for (const SceneObject* object : objectsIn(context.document.scene(), lens.sight, rect)) {
            if (!context.document.scene().isLocked(*object)) {
                kept_.push_back(object->source->id);
            }
        }
        context.document.select(withGroups(context.document.scene(), kept_));
    }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        paintSelection(context, overlay);
        if (isDrag(press_, latest_)) {
            overlay.box(box(), ink::selected);
        }
    }

private:
    QRectF box() const { return QRectF(press_, latest_).normalized(); }

    QPointF press_;
    QPointF latest_;
    std::vector<ObjectId> kept_;
    std::vector<ObjectId> onClick_;
};

class SelectTool : public Tool {
public:
    explicit SelectTool(ToolKind kind) : kind_(kind) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const std::vector<ObjectId> stack = stackAt(context, pointer.position);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const std::vector<ObjectId>& kept = document.selection();
            return std::make_unique<BoxDrag>(pointer.position, kept,
                                             stack.empty() ? kept : toggled(document, stack.front()));
        }
        const std::vector<Handle> all = handles(context);
        if (const Handle* handle = handleAt(all, pointer.position)) {
            auto drag = std::make_unique<ObjectDrag>(
                context, handle->objects.empty() ? document.selection() : handle->objects, pointer,
                handle->name, handle->begin(context, pointer));
            drag->onClick(handle->click ? handle->click : cycling(context, pointer, stack));
            drag->onPaint([this, name = handle->name](const ToolContext& now, Overlay& overlay) {
                for (const Handle& one : handles(now)) {
                    if (one.name == name) {
                        one.paint(overlay, true);
                    }
                }
            });
            return drag;
        }
        if (stack.empty()) {
            return std::make_unique<BoxDrag>(pointer.position, stack, stack);
        }
        // A room is all around, so it must be chosen before a drag moves it.
        if (document.map().object(stack.front())->room() && !document.isSelected(stack.front())) {
            return std::make_unique<BoxDrag>(pointer.position, std::vector<ObjectId>(),
                                             withGroups(document.scene(), {stack.front()}));
        }
        // Something that was reached by cycling can be dragged from under what covers it. The ground that lies
        // behind everything is not meant, though, when the press is on something new.
        const auto selected =
            std::ranges::find_if(stack, [&](const ObjectId& id) { return document.isSelected(id); });
        const bool holdsSelection =
            selected == stack.begin() || (selected != stack.end() && !isDrag(lastPress_, pointer.position));
        lastPress_ = pointer.position;
        const ObjectId& held = holdsSelection ? *selected : stack.front();
        if (!holdsSelection) {
            document.select(withGroups(document.scene(), {held}));
        }
        auto drag = std::make_unique<ObjectDrag>(context, document.selection(), pointer, Text::tr("Move"),
                                                 bodyRule(context, pointer, *document.scene().object(held)));
        if (holdsSelection) {
            drag->onClick(cycling(context, pointer, stack));
        }
        return drag;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const std::vector<Handle> all = handles(context);
        const Handle* hot = pointer ? handleAt(all, pointer->position) : nullptr;
        if (pointer && !hot) {
            if (const auto stack = stackAt(context, pointer->position);
                !stack.empty() && !context.document.isSelected(stack.front())) {
                paintOutline(context, overlay, *context.document.scene().object(stack.front()), ink::hovered);
            }
        }
        paintSelection(context, overlay);
        for (const Handle& handle : all) {
            handle.paint(overlay, &handle == hot);
        }
        if (hot) {
            overlay.label(pointer->position + QPointF(0, 34), hot->name);
        }
    }

    QString hint(const ToolContext& context) const override {
        if (context.document.selection().empty()) {
            return Text::tr("Click or drag a box to select  ·  Shift adds");
        }
        if (const std::vector<ObjectId>& selection = context.document.selection();
            selection.size() == 1 && context.document.map().object(selection.front())->room()) {
            return Text::tr("Drag corners and arrows  ·  A dot splits its wall  ·  Alt leaves the next room be "
                            " ·  Ctrl leaves the grid");
        }
        return Text::tr("{move} move, {rotate} rotate, {scale} scale  ·  Ctrl toggles snapping  ·  Arrows "
                        "nudge  ·  {frame} frames");
    }

private:
    std::vector<Handle> handles(const ToolContext& context) const {
        if (context.document.focus() == Document::Focus::Layer || context.document.selection().empty()) {
            if (std::vector<Handle> own = layerHandles(context); !own.empty()) {
                return own;
            }
        }
        // Corners take the place of the gizmo, which would lie on one of them.
        std::vector<Handle> all;
        if (kind_ == ToolKind::Move) {
            all = markerHandles(context);
            std::ranges::move(roomHandles(context), std::back_inserter(all));
        }
        if (const std::vector<ObjectId>& selection = context.document.selection();
            all.empty() && !selection.empty()) {
            all = transformHandles(context.inLayer(context.document.map().object(selection.front())->layer),
                                   kind_);
        }
        std::ranges::move(rangeHandles(context), std::back_inserter(all));
        return all;
    }

    /// A click on the one selected object goes on to the next behind it; any other takes the front one alone.
    static std::function<void(Document&)> cycling(const ToolContext& context, const Pointer& pointer,
                                                  const std::vector<ObjectId>& stack) {
        const Document& document = context.document;
        if (stack.empty()) {
            return {};
        }
        const auto current = document.selection().size() == 1
                                 ? std::ranges::find(stack, document.selection().front())
                                 : stack.end();
        // Behind a room there is only what its walls hide.
        const bool goesOn =
            current != stack.end() && current + 1 != stack.end() && !document.map().object(*current)->room();
        return [next = goesOn ? *(current + 1) : stack.front(), lens = context.lens,
                point = pointer.position](Document& clicked) {
            clicked.select({next});
            selectSideAt(clicked, lens, point);
        };
    }

    ToolKind kind_;
    QPointF lastPress_;
};

} // namespace

std::vector<ObjectId> withGroups(const Scene& scene, std::vector<ObjectId> ids) {
    std::set<std::string> groups;
    for (const ObjectId& id : ids) {
        groups.insert(scene.map().object(id)->group);
    }
    for (const std::string& group : groups) {
        std::ranges::copy_if(scene.membersOf(group), std::back_inserter(ids),
                             [&](const ObjectId& id) { return !scene.isLocked(*scene.object(id)); });
    }
    return ids;
}

std::vector<ObjectId> stackAt(const ToolContext& context, QPointF point) {
    std::vector<const SceneObject*> objects = lightMarkersAt(context, point);
    std::ranges::copy(markersAt(context, point), std::back_inserter(objects));
    for (const Hit& hit :
         objectsAt(context.document.scene(), context.lens.sight, context.lens.toPixel(point) + 0.5F)) {
        objects.push_back(hit.object);
    }
    std::vector<ObjectId> ids;
    for (const SceneObject* object : objects) {
        if (!context.document.scene().isLocked(*object)) {
            ids.push_back(object->source->id);
        }
    }
    return ids;
}

std::unique_ptr<Tool> makeSelectTool(ToolKind kind) {
    return std::make_unique<SelectTool>(kind);
}

} // namespace tarn
