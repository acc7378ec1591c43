#include "viewport/tools/TarnishTool.h"

#include "model/scene/Views.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// A mirror's glass as ground for a mask stroke, in metres from its top left.
class Glass {
public:
    explicit Glass(const SceneObject& mirror)
        : toGlass_(glassMatrix(mirror)), toWorld_(glm::inverse(toGlass_)), plane_(*mirrorPlaneOf(mirror)) {}

    vec2 size() const { return {glm::length(toWorld_[0]), glm::length(toWorld_[1])}; }

    std::optional<vec2> under(const Lens& lens, QPointF point) const {
        const std::optional<vec3> hit = lens.ray(point).hit(plane_);
        return hit ? std::optional(vec2(transformPoint(toGlass_, *hit)) * size()) : std::nullopt;
    }

    bool isWithin(float reach, const Lens& lens, QPointF point) const {
        const std::optional<vec2> place = under(lens, point);
        return place && glm::distance(*place, glm::clamp(*place, vec2(0), size())) <= reach;
    }

    void paintBrush(Overlay& overlay, const Brush& brush, vec2 place) const {
        const auto ring = [&](float radius) {
            return ringPoints(transformPoint(toWorld_, vec3(place / size(), 0)),
                              vec3(toWorld_[0]) * radius / size().x, vec3(toWorld_[1]) * radius / size().y);
        };
        const QColor color = brush.erases ? ink::axes[0] : QColor(Qt::white);
        overlay.path(ring(brush.size / 2), color, 1.25);
        overlay.path(ring(brush.size / 2 * brush.hardness), color, 1, Qt::DotLine);
    }

private:
    mat4 toGlass_;
    mat4 toWorld_;
    Plane plane_;
};

Layer canvasOf(const Entity& mirror, vec2 size) {
    constexpr float texelsPerMetre = 128;
    return {.size = size,
            .mask = mirror.tarnish ? mirror.tarnish
                                   : std::make_shared<const Mask>(
                                         ivec2(glm::clamp(size * texelsPerMetre, 32.0F, 1024.0F)))};
}

class TarnishDrag : public Drag {
public:
    /// It goes on from the last point if that is set, and leaves its own end there.
    TarnishDrag(const ToolContext& context, const SceneObject& mirror, const Brush& brush,
                std::optional<StrokePoint>& last)
        : id_(mirror.source->id), glass_(mirror), brush_(brush),
          start_(canvasOf(*mirror.source->entity(), glass_.size())),
          stroke_(start_, context.document.map().settings, brush), last_(last) {
        stroke_.stopGrowing();
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        const std::optional<vec2> place = glass_.under(context.lens, pointer.position);
        if (!place) {
            return;
        }
        const StrokePoint next{*place, pointer.pressure};
        stroke_.line(last_.value_or(next), next);
        last_ = next;
        if (const std::shared_ptr<const Mask> mask = stroke_.layer().mask; mask != start_.mask) {
            context.document.preview(changeObjects(context.document.map(), {id_}, [&](Object& object) {
                std::get<Entity>(object.content).tarnish = mask;
            }));
        }
    }

    void finish(const ToolContext& context) override {
        context.document.commitPreview(brush_.erases ? Text::tr("Erase tarnish") : Text::tr("Paint tarnish"));
    }

    void paint(const ToolContext& /*context*/, Overlay& overlay) const override {
        if (last_) {
            glass_.paintBrush(overlay, brush_, last_->position);
        }
    }

private:
    ObjectId id_;
    Glass glass_;
    Brush brush_;
    Layer start_;
    MaskStroke stroke_;
    std::optional<StrokePoint>& last_;
};

class TarnishTool : public Tool {
public:
    explicit TarnishTool(ToolKind kind) : kind_(kind) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        const SceneObject& mirror = *mirrorToPaint(context, pointer);
        if (!pointer.modifiers.testFlag(Qt::ShiftModifier) || &mirror != selectedMirror(context.document)) {
            last_.reset();
        }
        context.document.select({mirror.source->id});
        auto drag = std::make_unique<TarnishDrag>(context, mirror, brushFor(context, pointer), last_);
        drag->move(context, pointer);
        return drag;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const SceneObject& mirror = *mirrorToPaint(context, pointer);
        paintOutline(context, overlay, mirror, ink::selected);
        const Glass glass(mirror);
        if (const std::optional<vec2> place =
                pointer ? glass.under(context.lens, pointer->position) : std::nullopt) {
            glass.paintBrush(overlay, brushFor(context, *pointer), *place);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr("{brush} tarnishes the mirror, {eraser} cleans it  ·  {brush-smaller} and "
                        "{brush-larger} size  ·  Shift+click draws a line");
    }

private:
    Brush brushFor(const ToolContext& context, const Pointer& pointer) const {
        Brush brush = context.settings.brush;
        brush.size = context.settings.tarnishBrush;
        brush.erases = kind_ == ToolKind::Eraser || pointer.erases;
        return brush;
    }

    ToolKind kind_;
    std::optional<StrokePoint> last_;
};

bool takesTarnish(const Scene& scene, const SceneObject& object) {
    return object.reflective && object.shown && !scene.isLocked(object) && mirrorPlaneOf(object);
}

} // namespace

const SceneObject* selectedMirror(const Document& document) {
    const SceneObject* object =
        document.selection().size() == 1 ? document.scene().object(document.selection().front()) : nullptr;
    return object && takesTarnish(document.scene(), *object) ? object : nullptr;
}

const SceneObject* mirrorToPaint(const ToolContext& context, const std::optional<Pointer>& pointer) {
    const Scene& scene = context.document.scene();
    const bool mayHit = pointer && context.lens.isSpatial() && !scene.mirrors().empty();
    const std::vector<Hit> hits =
        mayHit ? meshesAlong(scene, context.lens.ray(pointer->position)) : std::vector<Hit>();
    const auto front = std::ranges::find_if(hits, [&](const Hit& hit) {
        return glm::distance(hit.point, hits.front().point) < 0.001F && takesTarnish(scene, *hit.object);
    });
    if (front != hits.end()) {
        return front->object;
    }
    const SceneObject* selected = selectedMirror(context.document);
    return selected && (!pointer || Glass(*selected).isWithin(context.settings.tarnishBrush / 2, context.lens,
                                                              pointer->position))
               ? selected
               : nullptr;
}

std::unique_ptr<Tool> makeTarnishTool(ToolKind kind) {
    return std::make_unique<TarnishTool>(kind);
}

} // namespace tarn
