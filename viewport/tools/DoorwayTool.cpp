#include "viewport/tools/DoorwayTool.h"

#include "model/Authoring.h"
#include "model/scene/Picking.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// On the wall that is under the pointer or, where that is a floor, the nearest one. It goes in its room's
/// layer.
std::optional<Object> doorwayAt(const ToolContext& context, const Pointer& pointer) {
    constexpr float width = 1.6F;
    constexpr float step = 0.1F;
    const std::vector<Hit> hits =
        objectsAt(context.document.scene(), context.lens.sight, context.lens.toPixel(pointer.position));
    const auto hit = std::ranges::find_if(hits, [](const Hit& one) { return one.object->shell != nullptr; });
    if (hit == hits.end()) {
        return std::nullopt;
    }
    const SceneObject& room = *hit->object;
    const RoomShell& shell = *room.shell;
    const vec2 point = groundOf(transformPoint(glm::inverse(room.world), hit->point));
    const bool isWindow = pointer.modifiers.testFlag(Qt::ShiftModifier);
    Portal best{.bottom = shell.floor + (isWindow ? 1.0F : 0.0F),
                .top = std::min(shell.floor + Portal().top, shell.top)};
    float leastGap = infinity;
    for (size_t wall = 0; wall < shell.footprint.size(); ++wall) {
        const vec2 start = shell.footprint[wall];
        const vec2 side = shell.footprint[(wall + 1) % shell.footprint.size()] - start;
        const float length = glm::length(side);
        const float along = std::clamp(glm::dot(point - start, side) / length, 0.0F, length);
        if (const float gap = glm::distance(point, start + side * (along / length)); gap < leastGap) {
            leastGap = gap;
            const float first = std::max(
                std::min(roundTo(along, std::max(context.stepFor(pointer), step)) - width / 2, length - width),
                0.0F);
            const auto at = [&](float distance) {
                return groundOf(roundTo(onLevel(start + side * (distance / length)), 1e-4F));
            };
            best.from = at(first);
            best.to = at(std::min(first + width, length));
        }
    }
    return Object{.layer = room.layer, .content = transformed(best, room.source->transform.matrix())};
}

class DoorwayTool : public Tool {
public:
    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        if (const std::optional<Object> doorway = pointer.erases ? std::nullopt : doorwayAt(context, pointer)) {
            Edit edit;
            const std::vector<ObjectId> ids =
                addObjects(edit, context.document.map(), {*doorway}, std::nullopt);
            context.document.apply(Text::tr("Cut doorway"), std::move(edit));
            context.document.select(ids);
        }
        return nullptr;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        if (const std::optional<Object> doorway = pointer ? doorwayAt(context, *pointer) : std::nullopt) {
            const auto [a, b, c, d] = doorway->portal()->corners();
            overlay.lines(projectPath(context.inLayer(doorway->layer).lens, std::array{a, b, c, d, a}),
                          ink::selected, 2);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr("Click a room's wall to cut a doorway  ·  Shift makes a window  ·  Esc ends");
    }
};

} // namespace

std::unique_ptr<Tool> makeDoorwayTool() {
    return std::make_unique<DoorwayTool>();
}

} // namespace tarn
