#include "viewport/tools/Gizmos.h"

#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr float armLength = 72; // In points.
constexpr float fine = 1e-4F;

vec3 unit(int axis) {
    return mat3(1)[axis];
}

QString letter(int axis) {
    return {QChar("XYZ"[axis])};
}

DragStep moveStep(vec3 from, vec3 to) {
    return {[=](Object& object) { object.transform.position = moved(object.transform.position, to - from); },
            QString("%1,  %2,  %3").arg(shortNumber(to.x), shortNumber(to.y), shortNumber(to.z))};
}

/// Rooms move by whole steps of the grid, wherever the point is that they are held by.
vec3 snappedMove(const ToolContext& context, const Pointer& pointer, vec3 from, vec3 to) {
    const std::vector<ObjectId>& selection = context.document.selection();
    const bool movesRoom = std::ranges::any_of(
        std::span(selection).first(std::min<size_t>(selection.size(), 256)), [&](const ObjectId& id) {
            const Object& object = *context.document.map().object(id);
            return object.room() || object.hatch();
        });
    return movesRoom ? from + roundTo(to - from, context.roomStepFor(pointer))
                     : roundTo(to, context.stepFor(pointer));
}

/// How far along a line the point is that comes nearest to a ray.
std::optional<float> nearestAlong(vec3 origin, vec3 direction, const Ray& ray) {
    const vec3 normal = glm::cross(glm::cross(direction, ray.direction), ray.direction);
    const float slope = glm::dot(direction, normal);
    return std::abs(slope) > 1e-3F ? std::optional(glm::dot(ray.origin - origin, normal) / slope)
                                   : std::nullopt;
}

/// An arm from near the centre, unless it points so nearly at the eye that it could not be dragged.
std::optional<Handle> arm(const Lens& lens, vec3 centre, vec3 direction, int axis, Handle::Tip tip) {
    const vec3 full = direction * armLength * lens.metresPerPoint(centre);
    const auto from = lens.project(centre + full * 0.25F);
    const auto to = lens.project(centre + full);
    if (!from || !to || QLineF(*from, *to).length() < 10) {
        return std::nullopt;
    }
    return Handle{{{*from, *to}}, tip, *to, ink::axes[axis]};
}

/// In the 2D camera a lift looks like a move up the ground, so its handle must not lie where sprites are
/// grabbed.
void raiseOverSelection(Handle& handle, const ToolContext& context, QPointF middle) {
    const float top = context.document.selectionExtent().height /
                      context.lens.metresPerPoint(selectionCentre(context.document));
    handle.tipAt = middle - QPointF(0, std::clamp(top + 28, armLength, 4 * armLength));
    handle.lines = {{handle.tipAt + QPointF(0, 16), handle.tipAt}};
}

void addMoveHandles(std::vector<Handle>& handles, const ToolContext& view, vec3 centre, QPointF middle) {
    const Lens& lens = view.lens;
    handles.push_back(
        {{},
         Handle::Tip::Square,
         middle,
         Qt::white,
         Text::tr("Move along the ground"),
         [=](const ToolContext& context, const Pointer& press) { return slideRule(context, press, centre); }});
    for (int axis = 0; axis < 3; ++axis) {
        std::optional<Handle> handle = arm(lens, centre, unit(axis), axis, Handle::Tip::Arrow);
        if (!handle) {
            continue;
        }
        if (axis == 1 && !lens.isSpatial()) {
            raiseOverSelection(*handle, view, middle);
        }
        handle->name = axis == 1 ? Text::tr("Lift") : Text::tr("Move along %1").arg(letter(axis));
        handle->begin = alongLine(
            centre, unit(axis), [=](float metres, const ToolContext& context, const Pointer& pointer) {
                vec3 to = centre;
                to[axis] = snappedMove(context, pointer, centre, centre + unit(axis) * metres)[axis];
                return moveStep(centre, to);
            });
        handles.push_back(std::move(*handle));
    }
}

/// Turns about an axis through a centre.
Transform turned(Transform transform, vec3 centre, int axis, float degrees) {
    const mat3 turn = rotationMatrix(unit(axis) * degrees);
    const vec3 offset = transform.position - centre;
    transform.position = moved(transform.position, turn * offset - offset);
    // Where one angle alone gives the turn, the others keep the numbers that the designer gave them.
    vec3& angles = transform.rotation;
    if (axis == 1 || (angles.y == 0 && (axis == 0 || angles.x == 0))) {
        angles[axis] = roundTo(std::remainder(angles[axis] + degrees, 360.0F), 0.001F);
    } else {
        angles = rotationAngles(turn * rotationMatrix(angles));
    }
    return transform;
}

void addRing(std::vector<Handle>& handles, const Lens& lens, vec3 centre, QPointF middle, int axis,
             float size) {
    const float radius = size * armLength * lens.metresPerPoint(centre);
    const auto ring = ringPoints(centre, unit((axis + 1) % 3) * radius, unit((axis + 2) % 3) * radius);
    // The pointer's angle about the centre works even for a ring that is seen edge on.
    const float sense = lens.sight.towardsEye(centre)[axis] < 0 ? -1 : 1;
    const auto begin = [=](const ToolContext&, const Pointer& press) {
        return [=](const ToolContext& context, const Pointer& pointer) {
            const qreal swept = QLineF(middle, press.position).angleTo(QLineF(middle, pointer.position));
            const float degrees = roundTo(sense * static_cast<float>(std::remainder(swept, 360)),
                                          context.snaps(pointer) ? 15 : 1);
            return DragStep{
                [=](Object& object) { object.transform = turned(object.transform, centre, axis, degrees); },
                shortNumber(degrees) + QChar(u'°')};
        };
    };
    const QString flatName =
        axis == 2 ? Text::tr("Turn in the screen's plane") : Text::tr("Turn on the ground");
    handles.push_back({projectPath(lens, ring),
                       Handle::Tip::None,
                       {},
                       ink::axes[axis],
                       lens.sight.isPerspective() ? Text::tr("Rotate about %1").arg(letter(axis)) : flatName,
                       begin});
}

/// Scales the chosen local axes by how far the pointer has gone along a direction of the screen.
auto scaleRule(vec3 centre, QPointF direction, vec3 axes, const mat3& frame) {
    return [=](const ToolContext&, const Pointer& press) {
        return [=](const ToolContext& context, const Pointer& pointer) {
            const qreal along = QPointF::dotProduct(pointer.position - press.position, direction) /
                                QPointF::dotProduct(direction, direction);
            const float step = context.snaps(pointer) ? 0.25F : 0.01F;
            const float factor = std::max(roundTo(1 + static_cast<float>(along), step), step);
            const vec3 factors = glm::mix(vec3(1), vec3(factor), axes);
            const auto change = [=](Object& object) {
                Transform& transform = object.transform;
                const vec3 offset = transform.position - centre;
                transform.position = moved(transform.position, frame * (offset * frame * (factors - 1.0F)));
                // Each of its own axes grows by as much as that axis lies along the handle.
                const mat3 own = rotationMatrix(transform.rotation);
                for (int axis = 0; axis < 3; ++axis) {
                    const float scaled = transform.scale[axis] * glm::length(own[axis] * frame * factors);
                    transform.scale[axis] = std::abs(scaled) > 0.01F ? roundTo(scaled, fine) : scaled;
                }
            };
            return DragStep{change, QChar(u'×') + shortNumber(factor)};
        };
    };
}

void addScaleHandles(std::vector<Handle>& handles, const ToolContext& context, vec3 centre, QPointF middle) {
    const Document& document = context.document;
    const bool single = document.selection().size() == 1;
    const mat3 frame = rotationMatrix(
        single ? document.map().object(document.selection().front())->transform.rotation : vec3(0));
    handles.push_back({{},
                       Handle::Tip::Square,
                       middle,
                       Qt::white,
                       Text::tr("Scale"),
                       scaleRule(centre, QPointF(armLength, -armLength) / 2, vec3(1), frame)});
    for (int axis = 0; axis < 3; ++axis) {
        if (std::optional<Handle> handle = arm(context.lens, centre, frame[axis], axis, Handle::Tip::Square)) {
            handle->name = Text::tr("Scale along %1").arg(letter(axis));
            handle->begin = scaleRule(centre, handle->tipAt - middle, unit(axis), frame);
            handles.push_back(std::move(*handle));
        }
    }
}

} // namespace

vec3 moved(vec3 position, vec3 by) {
    return glm::mix(position, roundTo(position + by, fine), glm::notEqual(by, vec3(0)));
}

std::vector<Object> shiftedCopies(const std::vector<const Object*>& objects, vec3 by) {
    std::vector<Object> copies;
    copies.reserve(objects.size());
    forEachFetched(objects, [&](const Object* object) {
        copies.push_back(*object);
        copies.back().transform.position = moved(object->transform.position, by);
    });
    return copies;
}

vec3 selectionCentre(const Document& document) {
    return document.selectionExtent().pivots.centre();
}

ObjectDrag::Rule slideRule(const ToolContext& context, const Pointer& press, vec3 anchor) {
    const QPointF grip = context.lens.project(anchor).value_or(press.position) - press.position;
    return [=](const ToolContext& now, const Pointer& pointer) -> std::optional<DragStep> {
        const std::optional<vec3> under = now.lens.onGround(pointer.position + grip, anchor.y);
        if (!under) {
            return std::nullopt;
        }
        const vec3 to = snappedMove(now, pointer, anchor, *under);
        return moveStep(anchor, {to.x, anchor.y, to.z});
    };
}

decltype(Handle::begin) alongLine(vec3 origin, vec3 direction, AlongStep step) {
    return [=, take = std::move(step)](const ToolContext& first, const Pointer& press) {
        const float start = nearestAlong(origin, direction, first.lens.ray(press.position)).value_or(0);
        return [=](const ToolContext& context, const Pointer& pointer) {
            const auto now = nearestAlong(origin, direction, context.lens.ray(pointer.position));
            return now ? take(*now - start, context, pointer) : std::nullopt;
        };
    };
}

std::optional<Handle> arrowAt(const Lens& lens, vec3 point, vec3 direction, QColor color, const QString& name) {
    const std::optional<QPointF> from = lens.project(point);
    const std::optional<QPointF> to = lens.project(point + direction * 40.0F * lens.metresPerPoint(point));
    if (!from || !to || !lens.area().contains(*from) || QLineF(*from, *to).length() < 3) {
        return std::nullopt;
    }
    QLineF line(*from, *to);
    line.setLength(28);
    return Handle{{{line.pointAt(0.55), line.p2()}}, Handle::Tip::Arrow, line.p2(), color, name};
}

ObjectDrag::Rule stickRule(const ToolContext& context, const Pointer& press, const SceneObject& object) {
    // What it is held by: the foot of one that stands, and the middle of the back of one that hangs.
    const auto isOwn = [&](const ObjectId& id) { return id == object.source->id; };
    const vec3 back = -rotationMatrix({0, object.source->transform.rotation.y, 0})[2];
    const std::optional<Spot> wall = spotToward(context.document.scene(), object, back, isOwn);
    const bool hangs = wall && wall->isOnWall() && object.bounds.grown(0.02F).meets({wall->point, wall->point});
    const vec3 held = hangs ? wall->point : onLevel(groundOf(object.origin()), object.bounds.min.y);
    const QPointF grip = context.lens.project(held).value_or(press.position) - press.position;
    const vec3 shift = context.shiftOf(object.layer);
    return [=, prefab = object.prefab, source = object.source](const ToolContext& now, Pointer pointer) {
        pointer.position += grip;
        Transform resting = restingAt(spotAt(now, pointer, true), *source, *prefab);
        resting.position = moved(resting.position, -shift);
        DragStep step = moveStep(vec3(0), resting.position);
        step.change = [=](Object& changed) { changed.transform = resting; };
        return step;
    };
}

std::vector<Handle> transformHandles(const ToolContext& context, ToolKind kind) {
    std::vector<Handle> handles;
    if (context.document.selection().empty()) {
        return handles;
    }
    const Lens& lens = context.lens;
    const vec3 centre = selectionCentre(context.document);
    const std::optional<QPointF> middle = lens.project(centre);
    if (middle && kind == ToolKind::Move) {
        addMoveHandles(handles, context, centre, *middle);
    } else if (middle && kind == ToolKind::Scale) {
        addScaleHandles(handles, context, centre, *middle);
    } else if (middle && lens.sight.isPerspective()) {
        for (int axis = 0; axis < 3; ++axis) {
            addRing(handles, lens, centre, *middle, axis, 1);
        }
    } else if (middle && lens.sight.isOverhead()) {
        addRing(handles, lens, centre, *middle, 1, 1);
    } else if (middle) { // The 2D camera shows both of these as circles.
        addRing(handles, lens, centre, *middle, 2, 1);
        addRing(handles, lens, centre, *middle, 1, 0.65F);
    }
    return handles;
}

} // namespace tarn
