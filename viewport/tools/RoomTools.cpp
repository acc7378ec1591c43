#include "viewport/tools/RoomTools.h"

#include "model/Text.h"
#include "model/scene/Fittings.h"
#include "viewport/tools/MarkerTool.h"
#include "viewport/tools/Translation.h"

#include <set>

namespace tarn {
namespace {

Box areaOf(const Points& points, float low, float high) {
    Box area;
    for (const vec2 point : points) {
        area.add({onLevel(point, low), onLevel(point, high)});
    }
    return area;
}

/// It looks like the room that was selected, which is usually the last one drawn, or else like one that it
/// touches.
Object roomOn(const ToolContext& context, Points points) {
    Room room{
        .floorColor = {0x9c, 0x90, 0x80}, .wallColor = {0xc8, 0xc0, 0xb0}, .ceilingColor = {0xe0, 0xdc, 0xd4}};
    const Document& document = context.document;
    const Room* last =
        document.selection().empty() ? nullptr : document.map().object(document.selection().front())->room();
    document.scene().rooms().forEachMeeting(
        areaOf(points, context.level() + 0.1F, context.level() + 0.1F).grown(0.01F),
        [&](const SceneObject& other) { last = last ? last : other.source->room(); });
    if (last) {
        room = *last;
        room.faces.clear();
        room.hasCeiling = true;
    }
    room.points = std::move(points);
    room.floor = context.level();
    const std::set<std::string> names = roomNamesIn(document.scene());
    return {.name = unusedName("room", [&](const std::string& wish) { return names.contains(wish); }),
            .content = std::move(room)};
}

Object hatchOn(const ToolContext& context, const Points& points, int side) {
    constexpr float thickestSlab = 1;
    const SpatialIndex<SceneObject>& rooms = context.document.scene().rooms();
    const vec3 inset(0.01F, 0, 0.01F);
    const auto over = [&](float low, float high) {
        const Box area = areaOf(points, low, high);
        return Box{area.min + inset, area.max - inset};
    };
    float height = context.level();
    if (side == ceilingSide) {
        rooms.forEachMeeting(over(height + 0.01F, height + 0.01F),
                             [&](const SceneObject& room) { height = room.bounds.max.y; });
    }
    Hatch hatch{points, height, height, {0xc8, 0xc0, 0xb0}};
    rooms.forEachMeeting(over(height - thickestSlab, height + thickestSlab), [&](const SceneObject& room) {
        if (side == ceilingSide && room.bounds.min.y > height) {
            hatch.top = room.bounds.min.y;
        } else if (side == floorSide && room.bounds.max.y < height) {
            hatch.bottom = room.bounds.max.y;
        }
    });
    return {.content = tidied(std::move(hatch))};
}

} // namespace

std::set<std::string> roomNamesIn(const Scene& scene) {
    std::set<std::string> names;
    scene.rooms().forEach([&](const SceneObject& room) { names.insert(displayName(*room.source)); });
    return names;
}

std::unique_ptr<Tool> makeRoomTool(MarkerShape shape) {
    return makeOutlineTool(shape, {Text::tr("Add room"), true, roomOn});
}

std::unique_ptr<Tool> makeHatchTool(int side) {
    return makeOutlineTool(MarkerShape::Rectangle, {Text::tr("Cut opening"), false,
                                                    [side](const ToolContext& context, const Points& points) {
                                                        return hatchOn(context, points, side);
                                                    }});
}

} // namespace tarn
