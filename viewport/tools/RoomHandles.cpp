#include "viewport/tools/RoomHandles.h"

#include "model/scene/Walls.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr float leastOpening = 0.1F;

QString inMetres(float length) {
    return Text::tr("%1 m").arg(shortNumber(length));
}

/// Heights and doorways need finer steps than walls.
float fineStepFor(const ToolContext& context, const Pointer& pointer) {
    return std::min(context.roomStepFor(pointer), 0.1F);
}

void addArrow(std::vector<Handle>& handles, const Lens& lens, vec3 point, vec3 direction, const QString& name,
              decltype(Handle::begin) begin) {
    if (std::optional<Handle> arrow =
            arrowAt(lens, point, direction, direction.y == 0 ? ink::selected : ink::axes[1], name)) {
        arrow->begin = std::move(begin);
        handles.push_back(std::move(*arrow));
    }
}

void addPoint(std::vector<Handle>& handles, const Lens& lens, vec3 point, Handle handle) {
    if (const std::optional<QPointF> at = lens.project(point); at && lens.area().contains(*at)) {
        handle.tipAt = *at;
        handles.push_back(std::move(handle));
    }
}

std::optional<DragStep> stepOf(const SharedPart& part, vec2 way, const Pointer& pointer,
                               const QString& readout) {
    std::optional<Edit> edit = part.movedBy(way, !pointer.modifiers.testFlag(Qt::AltModifier));
    return edit ? std::optional(DragStep{{}, readout, std::move(*edit)}) : std::nullopt;
}

/// Where the pointer is on a floor, on the grid.
std::optional<vec2> onFloor(const ToolContext& context, const Pointer& pointer, float height) {
    const std::optional<vec3> point = context.lens.onGround(pointer.position, height);
    return point ? std::optional(groundOf(roundTo(*point, context.roomStepFor(pointer)))) : std::nullopt;
}

/// Drags a point of a floor, which find(scene) gives.
template <class Find>
decltype(Handle::begin) acrossFloor(vec3 start, const Find& find) {
    return [=](const ToolContext& first, const Pointer&) {
        return [=, part = find(first.document.scene())](const ToolContext& context, const Pointer& pointer) {
            const std::optional<vec2> to = onFloor(context, pointer, start.y);
            return to ? stepOf(part, *to - groundOf(start), pointer,
                               QString("%1,  %2").arg(shortNumber(to->x), shortNumber(to->y)))
                      : std::nullopt;
        };
    };
}

void addCorner(std::vector<Handle>& handles, const Lens& lens, const SceneObject& room, int corner, vec3 at) {
    const auto find = [corner, id = room.source->id](const Scene& scene) {
        return SharedPart::corner(scene, *scene.object(id), corner);
    };
    addPoint(handles, lens, at,
             {.tip = Handle::Tip::Square,
              .color = ink::selected,
              .name = Text::tr("Move the corner"),
              .begin = acrossFloor(at, find)});
}

void addSplit(std::vector<Handle>& handles, const Lens& lens, const SceneObject& room, int side, vec3 middle) {
    const auto find = [side, id = room.source->id](const Scene& scene) {
        return SharedPart::middle(scene, *scene.object(id), side);
    };
    const QString name = Text::tr("Split the wall");
    const auto click = [=](Document& document) {
        document.apply(name, find(document.scene()).movedBy(vec2(0), true).value_or(Edit()));
    };
    addPoint(handles, lens, middle,
             {.tip = Handle::Tip::Dot,
              .color = Qt::white,
              .name = name,
              .begin = acrossFloor(middle, find),
              .click = click});
}

void addWall(std::vector<Handle>& handles, const Lens& lens, const SceneObject& room, int side, vec3 middle,
             vec3 outward) {
    const auto begin = [=, &room](const ToolContext& first, const Pointer& press) {
        return alongLine(middle, outward,
                         [=, part = SharedPart::wall(first.document.scene(), room, side)](
                             float metres, const ToolContext& context, const Pointer& pointer) {
                             // A wall along the grid lands on its lines.
                             const float start = std::max(std::abs(outward.x), std::abs(outward.z)) > 0.9999F
                                                     ? glm::dot(middle, outward)
                                                     : 0;
                             const float way = roundTo(start + metres, context.roomStepFor(pointer)) - start;
                             return stepOf(part, groundOf(outward) * way, pointer, inMetres(way));
                         })(first, press);
    };
    addArrow(handles, lens, middle, outward, Text::tr("Move the wall"), begin);
}

/// How far a room's floor may sink, and its ceiling rise, before they meet another storey.
vec2 clearanceOf(const Scene& scene, const SceneObject& room) {
    const vec3 stretch(-0.01F, 1000, -0.01F);
    vec2 clearance(infinity);
    scene.rooms().forEachMeeting(
        {room.bounds.min - stretch, room.bounds.max + stretch}, [&](const SceneObject& other) {
            const vec2 gaps(room.bounds.min.y - other.bounds.max.y, other.bounds.min.y - room.bounds.max.y);
            clearance =
                glm::min(clearance, glm::mix(vec2(infinity), gaps, glm::greaterThan(gaps, vec2(-cutReach))));
        });
    return clearance;
}

void addLevels(std::vector<Handle>& handles, const Lens& lens, const SceneObject& room, vec2 clearance) {
    const Room& own = *room.source->room();
    const float stretch = room.world[1].y;
    for (const int side : {floorSide, ceilingSide}) {
        const bool isFloor = side == floorSide;
        const vec3 point =
            onLevel(groundOf(room.bounds.centre()), isFloor ? room.bounds.min.y : room.bounds.max.y);
        const auto step = [=, floor = own.floor, top = own.floor + own.height](
                              float metres, const ToolContext& context, const Pointer& pointer) {
            const float way = pointer.modifiers.testFlag(Qt::AltModifier) ? metres
                              : isFloor                                   ? std::max(metres, -clearance.x)
                                                                          : std::min(metres, clearance.y);
            const float to = roundTo((isFloor ? floor : top) + way / stretch, fineStepFor(context, pointer));
            const float low = isFloor ? std::min(to, top - leastOpening) : floor;
            const float height = roundTo(std::max((isFloor ? top : to) - low, leastOpening), 1e-4F);
            const auto change = [=](Object& object) {
                std::get<Room>(object.content).floor = low;
                std::get<Room>(object.content).height = height;
            };
            return DragStep{change, Text::tr("Floor at %1, %2 high").arg(inMetres(low), inMetres(height))};
        };
        if (stretch > 0) {
            addArrow(handles, lens, point, {0, isFloor ? -1 : 1, 0},
                     isFloor ? Text::tr("Move the floor") : Text::tr("Move the ceiling"),
                     alongLine(point, {0, 1, 0}, step));
        }
    }
}

std::vector<Handle> handlesOfRoom(const ToolContext& context, const SceneObject& room) {
    const Lens& lens = context.lens;
    std::vector<Handle> handles;
    const Polygon floor = outlineOfSide(room, floorSide);
    Points ground(floor.size());
    std::ranges::transform(floor, ground.begin(), groundOf);
    for (int side = 0; side < std::ssize(floor); ++side) {
        const vec3 from = floor[side];
        const vec3 to = floor[(side + 1) % floor.size()];
        addCorner(handles, lens, room, side, from);
        // A wall that is short on the screen has no room for more.
        if (const vec3 middle = (from + to) / 2.0F;
            glm::distance(from, to) > 28 * lens.metresPerPoint(middle)) {
            const vec3 across = glm::normalize(vec3(to.z - from.z, 0, from.x - to.x));
            addSplit(handles, lens, room, side, middle);
            addWall(handles, lens, room, side, middle,
                    encloses(ground, groundOf(middle + across * 0.002F)) ? -across : across);
        }
    }
    addLevels(handles, lens, room, clearanceOf(context.document.scene(), room));
    return handles;
}

/// A portal in the world, and how far each end may go outward before it leaves a wall.
struct Doorway {
    Portal portal;
    vec3 along;
    vec2 leeway{infinity};
    mat4 toOwn;

    Doorway(const Scene& scene, const SceneObject& object)
        : portal(transformed(*object.source->portal(), object.world)),
          along(onLevel(glm::normalize(portal.to - portal.from))), toOwn(glm::inverse(object.world)) {
        scene.rooms().forEachMeeting(object.bounds.grown(0.01F), [&](const SceneObject& room) {
            if (const std::optional<int> side =
                    sideCutBy(*object.source, *room.source, glm::inverse(room.world) * object.world)) {
                const Polygon wall = outlineOfSide(room, *side);
                const auto [first, last] = std::minmax({glm::dot(wall[0], along), glm::dot(wall[1], along)});
                const vec2 own(glm::dot(onLevel(portal.from), along) - first,
                               last - glm::dot(onLevel(portal.to), along));
                leeway =
                    glm::min(leeway, glm::mix(vec2(infinity), own, glm::greaterThan(own, vec2(-cutReach))));
            }
        });
    }

    /// Its two ends move along the wall, and its bottom and top up, by these.
    DragStep changedBy(vec2 ends, vec2 heights) const {
        Portal changed = portal;
        changed.from += groundOf(along) * ends.x;
        changed.to += groundOf(along) * ends.y;
        changed.bottom += heights.x;
        changed.top += heights.y;
        return {[own = tidied(transformed(changed, toOwn))](Object& object) { object.content = own; },
                Text::tr("%1 × %2").arg(shortNumber(glm::distance(changed.from, changed.to)),
                                        inMetres(changed.top - changed.bottom))};
    }

    vec3 middle() const { return onLevel(portal.from + portal.to, portal.bottom + portal.top) / 2.0F; }
};

std::vector<Handle> handlesOfDoorway(const ToolContext& context, const SceneObject& object) {
    const Doorway door(context.document.scene(), object);
    const Portal& portal = door.portal;
    const vec2 slack =
        glm::max(vec2(glm::distance(portal.from, portal.to), portal.top - portal.bottom) - leastOpening, 0.0F);
    std::vector<Handle> handles;
    addPoint(handles, context.lens, door.middle(),
             {.tip = Handle::Tip::Square,
              .color = Qt::white,
              .name = Text::tr("Slide along the wall"),
              .begin = slidingDoorway(context.document.scene(), object)});
    for (const int end : {0, 1}) {
        const vec2 sign = end == 0 ? vec2(-1, 0) : vec2(0, 1);
        const vec3 side = onLevel(end == 0 ? portal.from : portal.to, door.middle().y);
        const vec3 outward = door.along * sign[end];
        addArrow(handles, context.lens, side, outward, Text::tr("Set the width"),
                 alongLine(side, outward, [=](float metres, const ToolContext& now, const Pointer& pointer) {
                     return door.changedBy(
                         sign * std::max(std::min(roundTo(metres, fineStepFor(now, pointer)), door.leeway[end]),
                                         -slack.x),
                         vec2(0));
                 }));
        const vec3 edge = onLevel(groundOf(door.middle()), end == 0 ? portal.bottom : portal.top);
        const vec3 upward(0, sign[end], 0);
        addArrow(handles, context.lens, edge, upward, Text::tr("Set the height"),
                 alongLine(edge, upward, [=](float metres, const ToolContext& now, const Pointer& pointer) {
                     return door.changedBy(
                         vec2(0), sign * std::max(roundTo(metres, fineStepFor(now, pointer)), -slack.y));
                 }));
    }
    return handles;
}

} // namespace

decltype(Handle::begin) slidingDoorway(const Scene& scene, const SceneObject& portal) {
    const Doorway door(scene, portal);
    return alongLine(
        door.middle(), door.along, [=](float metres, const ToolContext& context, const Pointer& pointer) {
            return door.changedBy(
                vec2(std::max(std::min(roundTo(metres, fineStepFor(context, pointer)), door.leeway.y),
                              -door.leeway.x)),
                vec2(0));
        });
}

std::vector<Handle> roomHandles(const ToolContext& context) {
    const std::vector<ObjectId>& selection = context.document.selection();
    const SceneObject* object =
        selection.size() == 1 ? context.document.scene().object(selection.front()) : nullptr;
    if (!object || glm::determinant(object->world) == 0) {
        return {};
    }
    const Portal* portal = object->source->portal();
    return object->shell                          ? handlesOfRoom(context, *object)
           : portal && portal->from != portal->to ? handlesOfDoorway(context, *object)
                                                  : std::vector<Handle>();
}

} // namespace tarn
