#include "viewport/tools/MarkerTool.h"

#include "viewport/tools/GameShapes.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"

#include <QKeyEvent>

namespace tarn {
namespace {

/// From points of the ground: one, two opposite corners, or a path.
Object markerThrough(MarkerShape shape, const Points& points) {
    Marker marker{shape};
    vec2 origin = points.front();
    if (hasPoints(shape)) {
        std::ranges::transform(points, std::back_inserter(marker.points),
                               [&](vec2 point) { return tidied(point - origin); });
    } else if (shape != MarkerShape::Point) {
        origin = glm::min(points.front(), points.back());
        marker.size = tidied(glm::abs(points.back() - points.front()));
    }
    return {.content = std::move(marker), .transform = {onLevel(origin)}};
}

Points cornersWithin(const Object& marker) {
    Points points = outlineOf(*marker.marker());
    points.pop_back();
    for (vec2& point : points) {
        point = tidied(point + groundOf(marker.transform.position));
    }
    return points;
}

/// Of a hatch or a marker, const or not.
template <class ObjectType>
auto& knobPointsOf(ObjectType& object) {
    return object.hatch() ? std::get<Hatch>(object.content).points : std::get<Marker>(object.content).points;
}

class MarkerTool : public Tool {
public:
    MarkerTool(MarkerShape shape, Outlined outlined) : shape_(shape), outlined_(std::move(outlined)) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        const ToolContext local = whereObjectsGo(context);
        const auto isAt = [&](vec2 point) {
            return QLineF(local.lens.project(onLevel(point, context.level())).value_or(QPointF(-99, -99)),
                          pointer.position)
                       .length() < 7;
        };
        if (pointer.erases || (!points_.empty() && (isAt(points_.back()) ||
                                                    (shape_ == MarkerShape::Area && isAt(points_.front()))))) {
            finish(context);
            return nullptr;
        }
        points_.push_back(pointAt(context, pointer));
        if (!hasPoints(shape_) && points_.size() == leastPoints(shape_)) {
            finish(context);
        }
        return points_.empty() || hasPoints(shape_) ? nullptr : std::make_unique<Stretch>(*this, pointer);
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const ToolContext local = whereObjectsGo(context);
        Points points = points_;
        if (pointer) {
            points.push_back(pointAt(context, *pointer));
        }
        if (points.empty()) {
            return;
        }
        const Object object = markerThrough(shape_, points);
        std::vector<vec3> path;
        for (const vec2 point : outlineOf(*object.marker())) {
            path.push_back(object.transform.position + onLevel(point, context.level()));
        }
        overlay.lines(projectPath(local.lens, path), markerInk);
        for (const vec2 point : points) {
            if (const auto at = local.lens.project(onLevel(point, context.level()))) {
                overlay.dot(*at, 3.5, markerInk);
            }
        }
        if (outlined_.make && pointer && points.size() > 1) {
            const vec2 span = glm::abs(points.back() - points[points.size() - 2]);
            overlay.label(pointer->position + QPointF(0, 34),
                          hasPoints(shape_)
                              ? Text::tr("%1 m").arg(shortNumber(glm::length(span)))
                              : Text::tr("%1 × %2 m").arg(shortNumber(span.x), shortNumber(span.y)));
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return hasPoints(shape_) ? Text::tr("Click each corner  ·  Double-click, right-click or Enter ends it  "
                                            "·  Backspace takes one back  ·  Esc cancels")
               : shape_ == MarkerShape::Point
                   ? Text::tr("Click to place the point  ·  Ctrl toggles snapping  ·  Esc cancels")
                   : Text::tr("Drag from corner to corner  ·  Ctrl toggles snapping  ·  Esc cancels");
    }

    bool claims(const QKeyEvent& event) const override { return event.key() == Qt::Key_Backspace; }

    bool key(const ToolContext& context, const QKeyEvent& event) override {
        const bool ends = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        if (event.type() == QEvent::KeyPress && ends) {
            finish(context);
        } else if (event.type() == QEvent::KeyPress && claims(event) && !points_.empty()) {
            points_.pop_back();
        }
        return ends || claims(event);
    }

    bool isDone() const override { return done_; }

private:
    /// If it is only a click, a second click gives the other corner.
    class Stretch : public Drag {
    public:
        Stretch(MarkerTool& tool, const Pointer& press) : tool_(tool), press_(press.position), latest_(press) {}

        void move(const ToolContext& /*context*/, const Pointer& pointer) override { latest_ = pointer; }

        void finish(const ToolContext& context) override {
            if (isDrag(press_, latest_.position)) {
                tool_.points_.push_back(tool_.pointAt(context, latest_));
                tool_.finish(context);
            }
        }

        void paint(const ToolContext& context, Overlay& overlay) const override {
            tool_.paint(context, overlay, latest_);
        }

    private:
        MarkerTool& tool_;
        QPointF press_;
        Pointer latest_;
    };

    vec2 pointAt(const ToolContext& context, Pointer pointer) const {
        if (outlined_.make && !context.settings.snap) { // On the grid unless Ctrl is held.
            pointer.modifiers ^= Qt::ControlModifier;
        }
        return groundOf(groundAt(whereObjectsGo(context), pointer));
    }

    void finish(const ToolContext& context) {
        if (points_.size() < leastPoints(shape_)) {
            return;
        }
        Object drawn = markerThrough(shape_, points_);
        drawn.transform.position.y = context.level();
        if (outlined_.make && !isSimple(tidiedFootprint(cornersWithin(drawn)))) {
            points_.resize(hasPoints(shape_) ? points_.size() : 0);
            return;
        }
        Edit edit;
        const std::vector<ObjectId> ids = placeObjects(
            edit, context.document, {outlined_.make ? outlined_.make(context, cornersWithin(drawn)) : drawn});
        context.document.apply(outlined_.make ? outlined_.name : Text::tr("Add marker"), std::move(edit));
        context.document.select(ids);
        points_.clear();
        done_ = !outlined_.repeats;
    }

    MarkerShape shape_;
    Outlined outlined_;
    Points points_;
    bool done_ = false;
};

/// A knob on a point of a marker, which calls change(object, where it is dragged, within reach) in the marker's
/// own coordinates.
template <class Change>
void addKnob(std::vector<Handle>& handles, const ToolContext& context, const Object& object, vec2 point,
             const QString& name, Handle::Tip tip, const Change& change) {
    const mat4 world =
        object.transform.matrix() * Transform{{0, object.hatch() ? object.hatch()->top : 0, 0}}.matrix();
    const auto at = context.inLayer(object.layer).lens.project(transformPoint(world, onLevel(point)));
    if (!at || glm::determinant(world) == 0) {
        return;
    }
    const auto rule = [=, layer = object.layer, isHatch = object.hatch() != nullptr](
                          const ToolContext& now, const Pointer& pointer) -> std::optional<DragStep> {
        const Lens lens = now.inLayer(layer).lens;
        const std::optional<vec3> ground = lens.onGround(pointer.position, world[3].y);
        if (!ground) {
            return std::nullopt;
        }
        const float step = isHatch ? now.roomStepFor(pointer) / 2 : now.stepFor(pointer);
        const vec2 own = tidied(groundOf(transformPoint(glm::inverse(world), roundTo(*ground, step))));
        return DragStep{
            [=, reach = 6 * lens.metresPerPoint(*ground)](Object& changed) { change(changed, own, reach); }};
    };
    handles.push_back(
        {{}, tip, *at, markerInk, name, [=](const ToolContext&, const Pointer&) { return rule; }});
}

void addPointKnobs(std::vector<Handle>& handles, const ToolContext& context, const Object& object) {
    const Marker marker{object.hatch() ? MarkerShape::Area : object.marker()->shape, {}, knobPointsOf(object)};
    const size_t count = marker.points.size();
    const size_t least = leastPoints(marker.shape);
    for (size_t i = 0; i < count; ++i) {
        const size_t next = (i + 1) % count;
        const bool isOpenEnd = marker.shape == MarkerShape::Line && next == 0;
        addKnob(handles, context, object, marker.points[i],
                Text::tr("Move the point, or drop it on the next to remove it"), Handle::Tip::Square,
                [=](Object& changed, vec2 to, float reach) {
                    Points& points = knobPointsOf(changed);
                    points[i] = to;
                    const float gap = std::min(glm::distance(to, points[next]),
                                               glm::distance(to, points[(i + count - 1) % count]));
                    if (gap < reach && count > least) {
                        points.erase(points.begin() + i);
                    }
                });
        if (!isOpenEnd) {
            addKnob(handles, context, object, (marker.points[i] + marker.points[next]) / 2.0F,
                    Text::tr("Add a point"), Handle::Tip::Dot, [=](Object& changed, vec2 to, float) {
                        Points& points = knobPointsOf(changed);
                        points.insert(points.begin() + i + 1, to);
                    });
        }
    }
}

} // namespace

std::unique_ptr<Tool> makeMarkerTool(MarkerShape shape) {
    return std::make_unique<MarkerTool>(shape, Outlined());
}

std::unique_ptr<Tool> makeOutlineTool(MarkerShape shape, Outlined outlined) {
    return std::make_unique<MarkerTool>(shape, std::move(outlined));
}

std::vector<Handle> markerHandles(const ToolContext& context) {
    const std::vector<ObjectId>& selection = context.document.selection();
    const Object* object = selection.size() == 1 ? context.document.map().object(selection.front()) : nullptr;
    std::vector<Handle> handles;
    if (!object || (!object->hatch() && (!object->marker() || object->marker()->shape == MarkerShape::Point))) {
        return handles;
    }
    if (object->hatch() || hasPoints(object->marker()->shape)) {
        addPointKnobs(handles, context, *object);
        return handles;
    }
    const vec2 size = object->marker()->size;
    for (const vec2 corner : {vec2(0), vec2(1, 0), vec2(1), vec2(0, 1)}) {
        addKnob(handles, context, *object, corner * size, Text::tr("Resize"), Handle::Tip::Square,
                [fixed = (1.0F - corner) * size](Object& changed, vec2 to, float) {
                    changed.transform.position = roundTo(
                        transformPoint(changed.transform.matrix(), onLevel(glm::min(to, fixed))), 1e-4F);
                    std::get<Marker>(changed.content).size = tidied(glm::abs(to - fixed));
                });
    }
    return handles;
}

} // namespace tarn
