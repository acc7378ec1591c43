#include "viewport/tools/DoorwayTool.h"

#include "model/Authoring.h"
#include "model/scene/Fittings.h"
#include "model/scene/Picking.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// The room that is under the pointer or just beside it, and the point that is meant.
std::optional<Hit> roomAt(const ToolContext& context, const Pointer& pointer) {
    const Scene& scene = context.document.scene();
    for (const QPointF aside :
         {QPointF(0, 0), QPointF(12, 0), QPointF(-12, 0), QPointF(0, 12), QPointF(0, -12)}) {
        for (const Hit& hit :
             objectsAt(scene, context.lens.sight, context.lens.toPixel(pointer.position + aside))) {
            if (hit.object->shell && hit.object->shell->isSound) {
                return hit;
            }
        }
    }
    return std::nullopt;
}

/// The higher of its own floor and that of the room next door, in its own space.
float thresholdAt(const Scene& scene, const SceneObject& room, vec2 outside) {
    constexpr float headroom = 1.5F;
    const Box column = Box{onLevel(outside, room.shell->floor + 0.1F),
                           onLevel(outside, std::max(room.shell->top - headroom, room.shell->floor + 0.1F))}
                           .transformed(room.world);
    float lowest = infinity;
    scene.rooms().forEachMeeting(column, [&](const SceneObject& other) {
        if (&other != &room) {
            lowest = std::min(lowest, transformPoint(glm::inverse(room.world), other.bounds.min).y);
        }
    });
    return lowest == infinity ? room.shell->floor : std::max(lowest, room.shell->floor);
}

/// On the wall that is under the pointer or, where that is a floor, the nearest one. It goes in its room's
/// layer.
std::optional<Object> doorwayAt(const ToolContext& context, const Pointer& pointer, bool isWindow) {
    const std::optional<Hit> hit = roomAt(context, pointer);
    if (!hit) {
        return std::nullopt;
    }
    const SceneObject& room = *hit->object;
    const RoomShell& shell = *room.shell;
    const vec2 point = groundOf(transformPoint(glm::inverse(room.world), hit->point));
    const size_t wall = shell.nearestWall(point);

    const vec2 start = shell.footprint[wall];
    const float length = glm::distance(start, shell.endOf(wall));
    const vec2 along = (shell.endOf(wall) - start) / length;

    Portal portal{.frameWidth = 0.12F, .hasSill = isWindow, .frameColor = {0x78, 0x5c, 0x44}};
    const float margin = std::min(portal.frameWidth, length / 4);
    const float width = std::min(isWindow ? 1.2F : 1.6F, length - 2 * margin);
    const float middle = roundTo(glm::dot(point - start, along), std::max(context.stepFor(pointer), 0.1F));
    const float first = std::max(std::min(middle - width / 2, length - margin - width), margin);
    portal.from = start + along * first;
    portal.to = start + along * (first + width);
    const float floor = thresholdAt(context.document.scene(), room,
                                    (portal.from + portal.to) / 2.0F + vec2(along.y, -along.x) * 0.1F);
    portal.top = std::min(floor + portal.top, shell.top);
    portal.bottom = isWindow ? glm::mix(floor, portal.top, 1 / 2.4F) : floor;
    const auto overlaps = [&](const Opening& other) {
        return other.wall == wall && glm::dot(other.to - portal.from, along) > 0 &&
               glm::dot(portal.to - other.from, along) > 0 && other.bottom < portal.top &&
               other.top > portal.bottom;
    };
    if (std::ranges::any_of(shell.openings, overlaps)) { // A wall that is left out is one too.
        return std::nullopt;
    }
    return Object{.layer = room.layer, .content = tidied(transformed(portal, room.source->transform.matrix()))};
}

class DoorwayTool : public Tool {
public:
    explicit DoorwayTool(bool cutsWindows) : cutsWindows_(cutsWindows) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        if (const std::optional<Object> doorway =
                pointer.erases ? std::nullopt : doorwayAt(context, pointer, isWindow(pointer))) {
            Edit edit;
            const std::vector<ObjectId> ids =
                addObjects(edit, context.document.map(), {*doorway}, std::nullopt);
            context.document.apply(isWindow(pointer) ? Text::tr("Cut window") : Text::tr("Cut doorway"),
                                   std::move(edit));
            context.document.select(ids);
        }
        return nullptr;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        if (const std::optional<Object> doorway =
                pointer ? doorwayAt(context, *pointer, isWindow(*pointer)) : std::nullopt) {
            const auto [a, b, c, d] = doorway->portal()->corners();
            overlay.lines(projectPath(context.inLayer(doorway->layer).lens, std::array{a, b, c, d, a}),
                          ink::selected, 2);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return cutsWindows_
                   ? Text::tr("Click a room's wall to cut a window  ·  Shift makes a doorway  ·  Esc ends")
                   : Text::tr("Click a room's wall to cut a doorway  ·  Shift makes a window  ·  Esc ends");
    }

private:
    bool isWindow(const Pointer& pointer) const {
        return cutsWindows_ != pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    bool cutsWindows_;
};

} // namespace

std::unique_ptr<Tool> makeDoorwayTool(bool cutsWindows) {
    return std::make_unique<DoorwayTool>(cutsWindows);
}

} // namespace tarn
