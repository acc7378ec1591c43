#include "viewport/tools/MaskTool.h"

#include "viewport/tools/ObjectDrag.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// Why the layer cannot be painted, or nothing.
QString obstacleTo(const Document& document) {
    const Layer* layer = layerForPainting(document);
    if (layer && !layer->maskError.empty()) {
        return Text::tr("This layer's mask cannot be read: see Problems");
    }
    const LayerLook look = layer ? document.scene().look(document.scene().layerIndex(layer->id)) : LayerLook();
    return !look.shown   ? Text::tr("The reflection layer is hidden")
           : look.locked ? Text::tr("The reflection layer is locked")
                         : QString();
}

/// The ground behind it would be painted unseen.
bool isOnAWall(const ToolContext& context, const Pointer& pointer) {
    const std::vector<Hit> hits =
        context.lens.sight.isPerspective()
            ? meshesAlong(context.document.scene(), context.lens.ray(pointer.position))
            : std::vector<Hit>();
    const Layer* water = layerForPainting(context.document);
    return !hits.empty() && hits.front().object->shell && Spot::of(hits.front()).isOnWall() &&
           hits.front().point.y > (water ? water->elevation : 0);
}

/// The layer that a stroke starts from, which has a mask.
Layer preparedLayer(Document& document, bool erases) {
    const Map& map = document.map();
    const Layer* layer = layerForPainting(document);
    if (!layer) {
        Edit edit;
        Layer added = addFlatLayer(edit, document, LayerKind::Reflection);
        document.preview(std::move(edit));
        return added;
    }
    if (layer->mask) {
        return *layer;
    }
    // With no mask it reflects everywhere: the eraser takes from that, and the brush starts afresh.
    const Box all = document.scene().bounds();
    const bool fills = erases && !all.empty();
    const float margin = fills ? all.size().y + 1 : 0;
    return withPlainMask(*layer, map.settings, fills ? groundOf(all.min) - margin : vec2(0),
                         fills ? groundOf(all.max) + margin : vec2(0), fills ? 255 : 0);
}

void paintBrush(Overlay& overlay, const Brush& brush, vec3 centre) {
    const QColor color = brush.erases ? ink::axes[0] : QColor(Qt::white);
    overlay.path(levelRing(centre, brush.size / 2), color, 1.25);
    overlay.path(levelRing(centre, brush.size / 2 * brush.hardness), color, 1, Qt::DotLine);
}

class MaskDrag : public Drag {
public:
    MaskDrag(const ToolContext& context, const Brush& held)
        : start(preparedLayer(context.document, held.erases)), brush(held),
          stroke(start, context.document.map().settings, brush) {
        context.document.setCurrentLayer(start.id);
    }

    void finish(const ToolContext& context) override {
        if (stroke.layer().mask == start.mask) {
            context.document.cancelPreview();
        }
        context.document.commitPreview(brush.erases ? Text::tr("Erase mask") : Text::tr("Paint mask"));
    }

protected:
    void show(const ToolContext& context) const {
        Edit edit;
        edit.put(context.document.map(), stroke.layer());
        context.document.preview(std::move(edit));
    }

    vec3 inWorld(vec2 ground) const { return {ground.x, start.elevation, ground.y}; }

    void paintLimit(const ToolContext& context, Overlay& overlay, vec2 place) const {
        if (const auto at = context.lens.project(inWorld(place)); at && stroke.reachedLimit()) {
            overlay.label(*at + QPointF(0, 34),
                          Text::tr("The mask is at its limit of %1 texels a side").arg(limits::imageSide));
        }
    }

    Layer start;
    Brush brush;
    MaskStroke stroke;
};

class BrushDrag : public MaskDrag {
public:
    /// It goes on from the last point if that is set, and leaves its own end there.
    BrushDrag(const ToolContext& context, const Brush& held, std::optional<StrokePoint>& last)
        : MaskDrag(context, held), last_(last) {}

    void move(const ToolContext& context, const Pointer& pointer) override {
        if (isOnAWall(context, pointer)) {
            last_.reset();
            return;
        }
        if (const std::optional<vec3> point = context.lens.onGround(pointer.position, start.elevation)) {
            const StrokePoint next{groundOf(*point), pointer.pressure};
            stroke.line(last_.value_or(next), next);
            last_ = next;
            show(context);
        }
    }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        if (last_) {
            paintBrush(overlay, brush, inWorld(last_->position));
            paintLimit(context, overlay, last_->position);
        }
    }

private:
    std::optional<StrokePoint>& last_;
};

class ShapeDrag : public MaskDrag {
public:
    ShapeDrag(const ToolContext& context, const Brush& held, MaskShape shape)
        : MaskDrag(context, held), shape_(shape) {}

    void move(const ToolContext& context, const Pointer& pointer) override {
        const std::optional<vec3> point = context.lens.onGround(pointer.position, start.elevation);
        if (!point) {
            return;
        }
        to_ = groundOf(roundTo(*point, context.stepFor(pointer)));
        from_ = from_.value_or(to_);
        if (const vec2 span = to_ - *from_; pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            to_ = *from_ + glm::sign(span) * std::max(std::abs(span.x), std::abs(span.y));
        }
        stroke = MaskStroke(start, context.document.map().settings, brush);
        stroke.shape(shape_, *from_, to_);
        show(context);
    }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        if (!from_) {
            return;
        }
        const vec3 a = inWorld(*from_);
        const vec3 b = inWorld(to_);
        const vec3 half = (b - a) / 2.0F;
        overlay.path(shape_ == MaskShape::Ellipse
                         ? ringPoints(a + half, {half.x, 0, 0}, {0, 0, half.z})
                         : std::vector{a, inWorld({b.x, a.z}), b, inWorld({a.x, b.z}), a},
                     Qt::white, 1.25);
        if (const auto at = context.lens.project(b)) {
            overlay.label(*at + QPointF(0, -20),
                          Text::tr("%1 × %2 m")
                              .arg(shortNumber(std::abs(2 * half.x)), shortNumber(std::abs(2 * half.z))));
        }
        paintLimit(context, overlay, to_);
    }

private:
    MaskShape shape_;
    std::optional<vec2> from_;
    vec2 to_{0};
};

class MaskTool : public Tool {
public:
    explicit MaskTool(ToolKind kind) : kind_(kind) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        if (!obstacleTo(context.document).isEmpty() || isOnAWall(context, pointer)) {
            return nullptr;
        }
        std::unique_ptr<Drag> drag;
        if (drawsShapes()) {
            drag = std::make_unique<ShapeDrag>(context, brushFor(context, pointer),
                                               kind_ == ToolKind::Ellipse ? MaskShape::Ellipse
                                                                          : MaskShape::Rectangle);
        } else {
            if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) {
                last_.reset();
            }
            drag = std::make_unique<BrushDrag>(context, brushFor(context, pointer), last_);
        }
        drag->move(context, pointer);
        return drag;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const Layer* layer = layerForPainting(context.document);
        const auto point =
            pointer ? context.lens.onGround(pointer->position, layer ? layer->elevation : 0) : std::nullopt;
        if (pointer && isOnAWall(context, *pointer)) {
            overlay.label(pointer->position + QPointF(0, 34),
                          Text::tr("Paint water on a floor, or tarnish on a mirror"));
            return;
        }
        if (!point) {
            return;
        }
        if (const QString obstacle = obstacleTo(context.document); !obstacle.isEmpty()) {
            overlay.label(pointer->position + QPointF(0, 34), obstacle);
        } else if (!drawsShapes()) {
            paintBrush(overlay, brushFor(context, *pointer), *point);
            if (last_ && pointer->modifiers.testFlag(Qt::ShiftModifier)) {
                overlay.path(std::array{vec3(last_->position.x, point->y, last_->position.y), *point},
                             Qt::white, 1, Qt::DashLine);
            }
        }
    }

    QString hint(const ToolContext& context) const override {
        QString keys = drawsShapes() ? Text::tr("Drag from corner to corner  ·  Shift makes the sides equal")
                                     : Text::tr("{brush} brush, {eraser} eraser  ·  {brush-smaller} and "
                                                "{brush-larger} size  ·  Shift+click draws a line");
        const Layer* layer = layerForPainting(context.document);
        keys.prepend(!layer || layer->kind == LayerKind::Reflection ? Text::tr("Water  ·  ")
                                                                    : Text::tr("Mask  ·  "));
        return context.lens.sight.isPerspective() ? keys : Text::tr("%1  ·  Right button erases").arg(keys);
    }

private:
    bool drawsShapes() const { return kind_ == ToolKind::Ellipse || kind_ == ToolKind::Rectangle; }

    Brush brushFor(const ToolContext& context, const Pointer& pointer) const {
        Brush brush = context.settings.brush;
        brush.erases = kind_ == ToolKind::Eraser || pointer.erases;
        return brush;
    }

    ToolKind kind_;
    std::optional<StrokePoint> last_;
};

} // namespace

std::unique_ptr<Tool> makeMaskTool(ToolKind kind) {
    return std::make_unique<MaskTool>(kind);
}

} // namespace tarn
